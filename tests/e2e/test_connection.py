"""The page either answers or says that it can't, and loses nothing meanwhile."""

import socket

from playwright.sync_api import expect

from support.game_page import GamePage
from support.servers import searches_held

GAME = "v1/3x3/a1,b2,3x4,d3,b1/at3/X/rules"


def test_the_page_plays_on_after_a_navigation_that_does_not_happen(open_link):
    game = open_link()
    game.page.route("**/nothing", lambda route: route.fulfill(status=204))
    with game.page.expect_response("**/nothing"):
        game.page.evaluate("location.href = '/nothing'")
    game.play((1, 1))
    game.expect_board("X--/-O-/---")


def test_a_silent_server_is_reported_and_the_link_is_still_copied(open_link):
    game = open_link("v1/3x3/a1/at1/O/off", permissions=["clipboard-read", "clipboard-write"])
    game.page.clock.install()
    with game.lagging():
        game.square(2, 2).click()
        game.expect_board("X--/-O-/---")
        game.button("Copy link").click()
        expect(game.button("Copy link")).to_have_text("Copying…")
        game.page.clock.fast_forward(5000)
        expect(game.button("Copy link")).to_have_text("Link copied")
        assert game.page.evaluate("navigator.clipboard.readText()") == game.page.url
        expect(game.page.get_by_text("The server is not answering")).to_be_visible()
    expect(game.page.get_by_text("The server is not answering")).to_have_count(0)


# Sends the page's next connections to `detour`, if that is set.
DETOUR = """window.WebSocket = class extends WebSocket {
    constructor(url, protocols) { super(window.detour ?? url, protocols); window.socket = this; }
}"""


def test_an_attempt_to_reconnect_that_gets_no_answer_is_hung_up_and_tried_again(open_link):
    game = open_link("v1/3x3/a1/at1/O/off", may_lose_connection=True)
    page = game.page
    page.clock.install()
    page.add_init_script(DETOUR)
    page.reload()
    game.ready()
    with socket.create_server(("127.0.0.1", 0)) as mute:
        page.evaluate(f"detour = 'ws://127.0.0.1:{mute.getsockname()[1]}'; socket.close()")
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        page.evaluate("detour = null; void (window.attempt = socket)")
        page.clock.fast_forward(10_000)
        assert page.evaluate("attempt.readyState !== WebSocket.CONNECTING")
        expect(page.get_by_text("Reconnecting")).to_have_count(0)
    game.play((2, 2))
    game.expect_link("v1/3x3/a1,b2/at2/X/off")


def test_a_link_that_is_loading_shows_no_board(visit, production):
    page, sockets = visit("about:blank", is_game=False), []
    page.route_web_socket("**/_event/**", lambda held: sockets.append(held))
    page.goto(f"{production.url}#v1/4x4/a1/at1/O/off")
    game = GamePage(page)
    game.expect_status("Loading")
    expect(game.squares).to_have_count(0)
    expect(game.field("Rows")).to_be_hidden()
    expect(page.get_by_role("link")).to_have_text(["Check your code"])


def test_settings_self_play_and_typed_text_outlive_the_server(open_link, production):
    game = open_link("v1/15x15k5/-/at0/X/minimax", may_lose_connection=True)
    game.field("Speed").select_option("Slow")
    game.field("Show values").check()
    game.button("Newest first").click()
    with searches_held(production):
        game.button("Self-play").click()
        expect(game.button("Pause")).to_be_visible()
        game.button("Set up").click()
        text = game.page.get_by_role("textbox", name="Board")
        text.fill("XO/--")
        production.kill()
    try:
        expect(game.page.locator(".connection")).to_contain_text("Reconnecting")
        stopped_at = game.page.url
    finally:
        production.start()
    expect(game.page).not_to_have_url(stopped_at, timeout=60_000)
    expect(text).to_have_value("XO/--")
    expect(game.button("Mark at row 1, column 2: O")).to_be_visible()
    game.press("Escape")
    expect(game.button("Pause")).to_be_visible()
    expect(game.field("Speed")).to_have_value("slow")
    expect(game.field("Show values")).to_be_checked()
    expect(game.button("Newest first")).to_have_attribute("aria-pressed", "true")


def test_board_sizes_leads_back_to_the_game_as_it_is_now(open_link):
    game = open_link("v1/3x3/a1/at1/O/off")
    page = game.page
    page.get_by_role("link", name="Board sizes").click()
    way_back = page.get_by_role("link", name="Back to the game")
    expect(way_back).to_have_attribute("href", "/#v1/3x3/a1/at1/O/off")
    page.go_back()
    game.ready().play((2, 2))
    page.go_forward()
    expect(way_back).to_have_attribute("href", "/#v1/3x3/a1,b2/at2/X/off")
    page.get_by_role("link", name="1×1: X wins", exact=True).click()
    game.expect_status("Winner: X")
    page.go_back()
    expect(way_back).to_have_attribute("href", "/#v1/3x3/a1,b2/at2/X/off")


def test_a_link_survives_a_chat_program(browser, production):
    with browser.new_page() as page:  # not `visit`, since the console reports the 404 on the way
        game = GamePage(page).open(f"{production.url}%23v1/3x3/a1,b2/at2/X/rules).")
        game.expect_link("v1/3x3/a1,b2/at2/X/rules")


def test_the_game_outlives_the_server(open_link, production):
    game = open_link(GAME, may_lose_connection=True)
    production.kill()
    try:
        expect(game.page.get_by_text("Reconnecting")).to_be_visible()
        game.square(3, 1).click()
    finally:
        production.start()
    expect(game.page.get_by_text("Reconnecting")).to_have_count(0)
    game.play((1, 2))
    game.expect_link("v1/3x3/a1,b2,3x4,b1,c1/at5/X/rules")


def test_clicks_during_a_dropped_connection_are_not_replayed(open_link):
    game, line = open_link(GAME), {"is_up": True, "held": []}

    def connect(socket):
        if line["is_up"]:
            line["ends"] = (socket, socket.connect_to_server())
        else:
            line["held"].append(socket)

    game.page.route_web_socket("**/_event/**", connect)
    game.page.reload()
    game.ready()
    line["is_up"] = False
    for end in line["ends"]:
        end.close()
    expect(game.page.get_by_text("Reconnecting")).to_be_visible()
    game.square(3, 1).click()
    game.button("Reset").click()
    game.choose("Off")
    line["is_up"] = True
    for held in line["held"]:
        held.connect_to_server()
    expect(game.page.get_by_text("Reconnecting")).to_have_count(0)
    game.button("Redo").click()
    game.expect_link(GAME.replace("at3", "at5"))
    expect(game.field("Computer")).to_have_value("rules")


def test_a_reload_while_the_computer_thinks_gives_one_reply(open_link, production):
    game = open_link("v1/6x6k4/-/at0/X/minimax")
    with searches_held(production):
        game.play((1, 1))
        game.page.reload()
        game.ready().expect_status("thinking")
    game.expect_status("your turn")
    game.expect_step(2)


def test_a_shared_link_opens_with_self_play_paused(open_link, production, visit):
    game = open_link("v1/6x6k4/a1/at1/O/minimax")
    with searches_held(production):
        game.button("Self-play").click()
        game.expect_status("thinking")
        visit(game.page.url).expect_status("your turn")
