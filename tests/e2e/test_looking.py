"""Looking changes nothing, however fast the keys or slow the line."""

import pytest
from playwright.sync_api import expect

from support.servers import searches_held

LOST = "v1/3x3/a1,b2,b1,c1,c3,a3/at6/X/minimax"


def test_a_look_at_the_computers_turn_keeps_the_side(open_link):
    game = open_link(LOST)
    game.button("Go to move #5").click()
    game.expect_status("Next player: O looking back")
    game.expect_link(LOST.replace("at6", "at5"))
    game.button("Go to move #6").click()
    game.expect_link(LOST)


def test_undo_and_redo_while_the_computer_thinks_still_give_its_reply(open_link, production):
    game = open_link("v1/6x6k4/-/at0/X/minimax")
    with searches_held(production):
        game.play((1, 1))
        game.button("Undo").click()
        game.expect_status("looking back")
        game.button("Redo").click()
        game.expect_status("thinking")
    game.expect_step(2)
    expect(game.page.get_by_text("You are X")).to_be_visible()


@pytest.mark.parametrize(("name", "step"), [("Undo", 0), ("Redo", 6)])
def test_a_key_pressed_too_often_plays_nothing(open_link, name, step):
    game = open_link(LOST.replace("at6", "at2"))
    game.button(name).focus()
    game.press("Enter", "Enter")
    expect(game.button(name)).to_be_disabled()
    game.press("Enter", "Space", "Enter")
    expect(game.button(name)).to_be_focused()
    game.choose("Rules")
    game.expect_link(f"v1/3x3/a1,b2,b1,c1,c3,a3/at{step}/X/rules")


def test_the_end_of_self_play_gives_the_user_no_side(open_link):
    game = open_link("v1/3x3/a1,a2,b1,b2/at4/X/minimax")
    game.button("Self-play").press("Enter")
    game.expect_status("Winner: X")
    expect(game.page.get_by_text("Self-play · 3 in a row wins")).to_be_visible()
    expect(game.button("Self-play")).to_be_focused()


def test_the_users_mark_comes_at_once_and_a_second_click_waits_for_the_reply(open_link):
    game = open_link("v1/3x3/a1,b2/at2/X/rules")
    with game.lagging():
        game.button("Undo").click()
        game.square(1, 3).click()
        game.square(3, 3).click()
        game.expect_board("X-X/-O-/---")
    game.choose("Easy")
    game.expect_link("v1/3x3/c1,b2/at2/X/easy")
    game.expect_board("--X/-O-/---")


def test_a_mark_that_the_server_refuses_is_taken_back(open_link):
    game = open_link("v1/3x3/a1,b2/at2/X/rules")
    with game.lagging():
        game.button("Switch to Player O").click()
        game.square(3, 2).click()
        game.expect_board("X--/-O-/-X-")
    game.expect_board("X-X/-O-/---")


def test_two_players_quick_clicks_are_all_shown_and_played(open_link):
    game = open_link("v1/3x3/-/at0/X/off")
    with game.lagging():
        for place in [(1, 1), (1, 1), (1, 2), (1, 3)]:
            game.square(*place).click()
        game.expect_board("XOX/---/---")
    game.expect_link("v1/3x3/a1,b1,c1/at3/O/off")


def test_fields_lose_no_key_on_a_slow_line(open_link):
    game = open_link()
    with game.lagging():
        game.field("Rows").focus()
        game.press("ArrowUp", "Enter", "ArrowUp", "Tab")
        game.field("Computer").focus()
        game.press("ArrowUp", "ArrowUp", "ArrowUp")
        expect(game.field("Computer")).to_have_value("easy")
        game.field("Show values").check()
    game.expect_link("v1/5x3/-/at0/X/easy")
    expect(game.field("Rows")).to_have_value("5")


def test_an_arrow_counts_from_what_was_typed(open_link):
    game = open_link()
    game.field("Rows").fill("10")
    game.press("ArrowUp")
    game.expect_link("v1/11x3/-/at0/X/minimax")


def test_a_slow_click_that_leaves_a_size_field_is_played(open_link):
    game = open_link("v1/3x3/-/at0/X/rules")
    game.field("Columns").fill("9")
    game.square(1, 3).click(delay=400)
    game.expect_link("v1/3x9/c1,e2/at2/X/rules")


def test_in_a_row_takes_the_number_that_it_shows_and_finds_its_way_back_to_auto(open_link):
    game = open_link("v1/3x3k5/-/at0/X/off")
    game.enter("In a row", 3)
    game.expect_link("v1/3x3k3/-/at0/X/off")
    game.button("Shorten the line").click()
    game.expect_link("v1/3x3k2/-/at0/X/off")
    game.button("Lengthen the line").click()
    game.expect_link("v1/3x3/-/at0/X/off")
    expect(game.field("In a row")).to_have_value("")


def test_self_play_pressed_twice_on_a_slow_line_is_paused(open_link):
    game = open_link("v1/9x9/-/at0/X/rules")
    with game.lagging():
        game.button("Self-play").click()
        game.button("Pause").click()
    game.choose("Easy")
    game.expect_link("v1/9x9/-/at0/X/easy")
    expect(game.button("Self-play")).to_be_visible()


def test_a_copied_link_has_the_move_that_is_on_the_screen(open_link):
    game = open_link("v1/3x3/-/at0/X/off", permissions=["clipboard-read", "clipboard-write"])
    with game.lagging():
        game.square(1, 1).click()
        game.button("Copy link").click()
    expect(game.page.get_by_text("Link copied")).to_be_visible()
    assert game.page.evaluate("navigator.clipboard.readText()").endswith("/#v1/3x3/a1/at1/O/off")
