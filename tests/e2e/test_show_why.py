import re

from playwright.sync_api import expect

from support.servers import searches_held
from tictactoe_app.ai.experiment import published


def test_values_follow_the_position_and_mistakes_are_marked(open_link):
    game = open_link("v1/3x3/a1,b2,c3,a3,b1/at4/X/off")
    game.expect_name((1, 3), "empty$")
    game.field("Show values").check()
    game.expect_name((1, 3), "empty, better move, win in 3 moves, best$")
    game.expect_name((1, 2), "empty, loss in 2 moves$")
    expect(game.square(1, 3)).to_have_text("Win in 3")
    mistakes = game.page.get_by_role("listitem").filter(has_text="threw away")
    expect(mistakes).to_have_text([re.compile("#4.* a draw"), re.compile("#5.* a win")])
    game.button("Go to move #1").click()
    game.expect_name((2, 2), "empty, draw, best$")
    game.field("Show values").uncheck()
    game.expect_name((2, 2), "empty$")
    expect(mistakes).to_have_count(0)


def test_values_never_hold_up_a_click_or_outlive_their_position(open_link, production):
    game = open_link("v1/9x9k5/-/at0/X/off")
    game.field("Show values").check()
    game.expect_name((1, 1), "empty, unknown$")
    with searches_held(production):
        game.play((5, 5))
        expect(game.page.locator(".value")).to_have_count(0)
        game.button("Undo").click()
        game.expect_name((5, 5), "empty, unknown$")
        game.resize(3, 3)
        game.expect_name((1, 1), "empty, draw, best$")


def test_the_computer_explains_its_move(open_link):
    game = open_link("v1/3x3/a1,b2/at2/X/rules")
    game.play((1, 2))
    expect(game.page.get_by_text("Rules blocked X's line.")).to_be_visible()
    game.choose("Easy")
    game.play((3, 3))
    expect(game.page.get_by_text("Easy took the win.")).to_be_visible()


def test_self_play_has_a_single_step_and_a_speed(open_link):
    game = open_link()
    game.button("Step").click()
    game.expect_link("v1/3x3/b2/at1/O/minimax")
    game.field("Speed").select_option("Fast")
    game.button("Self-play").click()
    game.expect_status("Draw")
    expect(game.button("Switch to Player")).to_be_disabled()


def test_board_sizes_shows_the_experiment_and_starts_self_play(open_link):
    game = open_link("v1/3x3/a1,b2/at2/X/rules")
    page = game.page
    page.get_by_role("link", name="Board sizes").click()
    expect(page.get_by_role("table").get_by_role("link")).to_have_count(144)
    expect(page.get_by_role("link", name="3×3: draw")).to_have_text("draw")
    unproven = sum(2 - (f["rows"] == f["columns"]) for f in published()["sizes"] if not f["proven"])
    expect(page.get_by_role("link", name="not proven")).to_have_count(unproven)

    page.get_by_role("link", name="Back to the game").click()
    game.ready().expect_board("X--/-O-/---")
    page.get_by_role("link", name="Board sizes").click()
    page.get_by_role("link", name="4×3: X wins").click()
    game.expect_status("Winner: X")
    expect(game.square(4, 3)).to_be_visible()


def test_self_play_on_a_long_win_ends_as_board_sizes_says(visit, production):
    game = visit(f"{production.url}?watch=9x4")
    game.field("Speed").select_option("Fast")
    expect(game.status).to_contain_text("Winner: X", timeout=90_000)
