"""What someone meets who just wants a game."""

from playwright.sync_api import expect

from support.access import violations
from support.game_page import UNDER_MORE
from support.servers import searches_held

LAPTOP = {"width": 1366, "height": 680}
LOST = "v1/3x3/a1,b2,b1,c1,a3,a2,c3,c2/at8/X/minimax"
SHOWN = """() => [...document.querySelectorAll(".settings :is(button, label)")]
    .filter(each => each.checkVisibility()).map(each => each.textContent)"""


def test_more_unfolds_the_rest_moves_no_board_and_stays_open(open_link):
    game = open_link(viewport=LAPTOP)
    page, board = game.page, game.square(1, 1).bounding_box()
    assert not set(page.evaluate(SHOWN)) & set(UNDER_MORE)
    expect(game.field("Computer").get_by_role("option")).to_have_text(
        ["Easy", "Rules", "Medium", "Minimax", "Off (two players)"]
    )
    game.button("More").click()
    page.reload()
    expect(game.ready().button("More")).to_have_attribute("aria-expanded", "true")
    assert set(page.evaluate(SHOWN)) >= set(UNDER_MORE) - {"Pause"}
    assert game.square(1, 1).bounding_box() == board


def test_gomoku_is_one_choice_takes_the_window_and_leaves_its_win_length_in_sight(open_link):
    game = open_link(viewport=LAPTOP)
    game.field("Game").select_option("Gomoku")
    game.expect_link("v1/15x15k5/-/at0/X/minimax")
    games = game.field("Game").locator("option")
    expect(games).to_have_text(["Tic-tac-toe", "Four in a row", "Gomoku"])
    for corner in (game.square(1, 1), game.square(15, 15)):
        expect(corner).to_be_in_viewport(ratio=1)
        assert corner.bounding_box()["width"] >= 34
    for name in ("Rows", "Columns"):
        game.field(name).click()
        game.press("3", "Enter")
    game.expect_link("v1/3x3k5/-/at0/X/minimax")
    assert "In a row" in game.page.evaluate(SHOWN)
    expect(game.page.get_by_text("In a row is 5, capped at 3")).to_be_visible()
    game.enter("Columns", "4")
    expect(games).to_have_text(["Tic-tac-toe", "Four in a row", "Gomoku", "3×4"])
    expect(game.field("Game")).to_have_value("3×4")


def test_a_lost_game_is_reviewed_played_again_and_brought_back(open_link):
    game = open_link(LOST, viewport=LAPTOP)
    game.expect_status("Winner: O")
    game.button("Review").click()
    game.expect_step(6)
    expect(game.page.get_by_label("Show values")).to_be_checked()
    for step in game.page.get_by_role("listitem").all():
        expect(step).to_be_in_viewport(ratio=1)
    game.button("Play again").dblclick()
    game.expect_board("---/---/---")
    assert violations(game.page) == []
    game.button("Bring back").click()
    game.expect_link(LOST.replace("at8", "at6"))
    expect(game.button("Bring back")).to_have_count(0)


def test_watching_shows_speed_and_step_which_outlast_a_pause(visit, production):
    with searches_held(production):
        game = visit(f"{production.url}?watch=5x5")
        game.page.get_by_role("button", name="Pause").click()
    game.play((1, 1))
    assert {"Self-play", "Step", "Speed"} <= set(game.page.evaluate(SHOWN))
