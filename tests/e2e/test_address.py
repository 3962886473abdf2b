"""The address is the game, and the tab keeps the rest, however the game is served."""

import re
from contextlib import suppress
from functools import partial

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from support.exports import file_server
from support.game_page import GamePage
from support.long_games import nearly_full
from support.servers import wait_until

GAME = "v1/3x3/a1,b2,3x4,d3,b1/at3/X/rules"
SHORT_GAME = "v1/3x3/b2,a1/at2/X/rules"


@pytest.fixture
def open_link(visit, served):
    return lambda link="", **options: visit(served.url + (link and f"#{link}"), **options)


def test_the_address_follows_the_game_without_filling_the_browsers_history(open_link):
    game = open_link(permissions=["clipboard-read", "clipboard-write"])
    entries = game.page.evaluate("history.length")
    game.choose("Rules")
    game.play((1, 1))
    game.button("Add a column").click()
    game.play((3, 4))
    game.button("Undo").click()
    game.expect_link("v1/3x3/a1,b2,3x4,d3,c2/at3/X/rules")
    assert game.page.evaluate("history.length") == entries
    game.button("Copy link").click()
    expect(game.page.get_by_text("Link copied")).to_be_visible()
    assert game.page.evaluate("navigator.clipboard.readText()") == game.page.url


def test_a_reload_a_duplicate_and_another_browser_each_go_their_own_way(open_link, visit):
    first = open_link(GAME)
    first.page.reload()
    with first.page.expect_popup() as popup:  # which copies the tab's storage, as duplicating does
        first.page.evaluate("void window.open(location.href)")
    duplicate, other = GamePage(popup.value).ready(), visit(first.page.url)
    expect(other.field("Computer")).to_have_value("rules")
    duplicate.button("Redo").click()
    other.button("Go to move #1").click()
    first.ready().button("Reset").click()
    duplicate.expect_board("XO--/-O--/---X")
    other.expect_board("X--/---/---")
    first.expect_board("----/----/----")


def test_a_link_pasted_into_the_same_tab_opens(open_link, served):
    game = open_link("v1/3x3/b2/at1/O/off")
    game.page.goto(f"{served.url}#{GAME}")
    expect(game.square(3, 4)).to_be_enabled()
    game.expect_board("X---/-O--/----")


def test_the_same_link_opens_again_after_a_move_and_the_address_follows_on(open_link, served):
    game = open_link()
    for _ in range(3):
        game.page.evaluate("link => void (location.hash = link)", SHORT_GAME)
        game.expect_board("O--/-X-/---")
        game.ready().play((1, 2))
        game.expect_link("v1/3x3/b2,a1,b1,b3/at4/X/rules")
    game.page.reload()
    game.expect_board("OX-/-X-/-O-")


def test_a_course_pages_link_into_its_frame_opens_every_time(visit, served, tmp_path):
    link = f'<a href="{served.url}#{SHORT_GAME}" target="game">Exercise</a>'
    frame = f'<iframe name="game" src="{served.url}" width="900" height="650"></iframe>'
    (tmp_path / "course.html").write_text(f'<link rel="icon" href="data:,">{link}{frame}')
    with file_server(tmp_path) as course:
        page = visit(f"http://localhost:{course.server_port}/course.html", is_game=False)
    game = GamePage(page.frame("game")).ready()
    for _ in range(2):
        page.get_by_role("link", name="Exercise").click()
        game.expect_board("O--/-X-/---")
        game.ready().play((1, 2))
        game.expect_step(4)


def test_each_page_opens_by_its_files_name(visit, served):
    game = visit(f"{served.url}index.html#{SHORT_GAME}")
    game.play((1, 2))
    game.page.reload()
    game.expect_board("OX-/-X-/-O-")
    page = visit(f"{served.url}tree/index.html#{SHORT_GAME}", is_game=False)
    score = page.get_by_role("button", name=re.compile("^Row 1, column 2: score"))
    expect(score.first).to_be_visible(timeout=60_000)
    page.get_by_role("link", name="Back to the game").click()
    GamePage(page).expect_board("O--/-X-/---")


def test_the_tabs_settings_and_bring_back_outlast_a_reload_and_another_page(open_link):
    game = open_link(SHORT_GAME)
    game.field("Speed").select_option("Slow")
    game.field("Show values").check()
    game.button("Newest first").click()
    game.button("Reset").click()
    expect(game.button("Bring back")).to_be_visible()
    game.page.reload()
    game.ready().page.get_by_role("link", name="Board sizes").click()
    game.page.get_by_role("link", name="Back to the game").click()
    game.ready().button("Bring back").click()
    game.expect_link(SHORT_GAME)
    expect(game.field("Speed")).to_have_value("slow")
    expect(game.field("Show values")).to_be_checked()
    expect(game.button("Newest first")).to_have_attribute("aria-pressed", "true")


def reset(game, step_number):
    game.expect_step(step_number)
    game.ready().button("Reset").click()
    expect(game.page).to_have_url(re.compile("/-/at0/X/rules$"))


def bring_back(game, link):
    game.ready().button("Bring back").click()
    game.expect_link(link)


@pytest.mark.parametrize(
    "other", ["v1/4x4/a1,b1,c1,d1/at4/X/rules", "v1/3x3/a1,b1,c1,a2/at4/X/rules"]
)
def test_each_entry_of_the_browsers_history_has_its_own_bring_back(open_link, served, other):
    game = open_link(SHORT_GAME)
    reset(game, 2)
    game.page.goto(f"{served.url}#{other}")
    game.expect_step(4)
    expect(game.button("Bring back")).to_have_count(0)
    reset(game, 4)  # With the second link, both entries now have the same address.
    for travel, link in ((game.page.go_back, SHORT_GAME), (game.page.go_forward, other)):
        left = game.square(1, 1).element_handle()
        travel()
        wait_until(partial(is_gone, left), "the other entry has opened")
        bring_back(game, link)


def is_gone(element):
    with suppress(PlaywrightError):  # after a reload
        return not element.evaluate("element => element.isConnected")
    return True


def test_the_way_back_has_the_offer_of_its_own_game_after_a_visit_to_another(open_link, served):
    game = open_link(SHORT_GAME)
    reset(game, 2)
    game.page.get_by_role("link", name="Board sizes").click()
    way_back = game.page.get_by_role("link", name="Back to the game")
    expect(way_back).to_be_visible()
    game.open(f"{served.url}#{GAME}").expect_step(3)
    game.page.go_back()
    way_back.click()
    bring_back(game, SHORT_GAME)


# A busy browser lets the page run on between a change of address and the event that reports it.
HOLD_HASHCHANGE = """addEventListener(
    "hashchange", event => window.isBusy && event.stopImmediatePropagation(), {capture: true})"""


@pytest.mark.parametrize(
    "way", ["history.back()", f"location.hash = '{GAME}'"], ids=["back", "paste"]
)
def test_self_play_does_not_write_over_another_games_address(open_link, served, way):
    game = open_link(GAME)
    game.page.add_init_script(HOLD_HASHCHANGE)
    game.page.goto(f"{served.url}#v1/4x5/-/at0/X/rules")
    expect(game.square(4, 5)).to_be_enabled()
    with game.lagging():
        game.button("Self-play").click()
        game.page.evaluate(f"isBusy = true; {way}")
        game.expect_link(GAME)
    expect(game.button("Go to move #2")).to_be_attached()
    game.page.evaluate("isBusy = false; dispatchEvent(new Event('hashchange'))")
    game.expect_board("X---/-O--/----")


@pytest.mark.parametrize(
    "link",
    ["v1/3x3/a1,a1/at2/X/off", "v1/3x3/<img src=x onerror=alert(1)>/at0/X/off", "a1," * 500_000],
    ids=["illegal", "markup", "oversized"],
)
def test_a_bad_link_gets_a_message_and_a_new_game(open_link, link):
    game = open_link(link)
    expect(game.alert).to_contain_text("This link could not be opened")
    expect(game.page.locator("main img")).to_have_count(0)
    game.play((1, 1))
    game.expect_link("v1/3x3/a1,b2/at2/X/minimax")
    expect(game.alert).to_have_count(0)


def test_a_full_history_says_so(open_link):
    game = open_link(nearly_full())
    game.play((1, 1))
    expect(game.page.get_by_text("The history is full at 1,000 steps")).to_be_visible()
    game.square(2, 2).click()
    game.button("Add a column").click()
    expect(game.alert).to_contain_text("full")
    game.expect_step(999)
