"""Hint, the review, and values on a large board."""

import re

import pytest
from playwright.sync_api import expect

from support.servers import searches_held

# O's third move leaves X's open three alone.
GOMOKU = "v1/15x15k5/h8,a1,i8,c1,j8,o15,k8,l8,g8/at9/X/off"


def test_a_hint_shows_the_proven_line_changes_nothing_and_goes(open_link):
    game = open_link("v1/3x3/a1,b2,c3,a3/at4/X/minimax")
    game.button("Hint").click()
    game.expect_name((1, 3), "empty, hint, move 1 of best play$")
    expect(game.page.get_by_text("Proven: a win for X in 3 moves")).to_be_visible()
    expect(game.page.locator(".ahead")).to_have_count(3)
    game.expect_link("v1/3x3/a1,b2,c3,a3/at4/X/minimax")
    game.button("Undo").click()
    game.button("Redo").click()
    game.expect_name((1, 3), "empty$")


def test_a_hint_on_a_large_board_is_a_guess_and_never_comes_late(open_link, production):
    game = open_link("v1/15x15k5/h8/at1/O/off")
    with searches_held(production):
        game.button("Hint").click()
        expect(game.page.get_by_text("Looking for a hint")).to_be_visible()
        game.play((1, 1))
        expect(game.page.get_by_text("Looking for a hint")).to_have_count(0)
    game.button("Hint").click()
    expect(game.page.get_by_text("A guess")).to_be_visible()
    expect(game.page.get_by_role("button", name=", hint")).to_have_count(1)


def test_a_finished_gomoku_game_is_reviewed_and_leads_to_its_turning_point(open_link, production):
    game = open_link(GOMOKU)
    with searches_held(production):
        game.field("Show values").check()
        expect(game.page.get_by_text("9 positions to go")).to_be_visible()
    expect(game.page.get_by_text("Game checked")).to_be_visible()
    blamed = game.page.get_by_role("listitem").filter(has_text="allowed a forced win")
    expect(blamed).to_have_text([re.compile("#[46] O")])
    number = int(re.search(r"#(\d)", blamed.inner_text())[1])
    game.button("Turning point").click()
    game.expect_step(number - 1)
    expect(game.page.get_by_role("button", name=", better move")).to_have_count(1)


def test_the_current_step_stays_in_view_as_remarks_arrive_above_it(open_link, production):
    link = "v1/4x4k3/a1,d4,d1,a4,a2,d3,b4,c1,c4,d2/at10/X/off"
    game = open_link(link, viewport={"width": 1366, "height": 768})
    with searches_held(production):
        game.field("Show values").check()
        expect(game.page.get_by_text("positions to go")).to_be_visible()
    expect(game.page.get_by_text("Game checked")).to_be_visible()
    expect(game.button("You are at move #10")).to_be_in_viewport(ratio=0.95)


def test_only_a_remark_on_a_changed_result_is_red(open_link):
    game = open_link("v1/3x3/b2,4x4,a1,3x3,c1,a3,3x4/at7/X/off")
    game.field("Show values").check()
    expect(game.page.get_by_text("turned a draw into")).to_have_css("color", "rgb(169, 37, 48)")
    expect(game.page.get_by_text("left a draw").first).to_have_css("color", "rgb(89, 97, 115)")


def test_a_large_board_shows_only_the_squares_that_differ(open_link):
    game = open_link(GOMOKU.replace("at9", "at8"))
    game.field("Show values").check()
    expect(game.square(8, 7)).to_have_text("W1")
    expect(game.page.get_by_text("Every other square")).to_be_visible()
    expect(game.page.locator(".best")).to_have_count(1)


LOST = "v1/3x3/b1,b2,b3,a1,c3,a3,c1,a2/at8/X/minimax"


def test_advice_keeps_its_star_stays_beside_a_hint_and_replaces_the_comment(open_link):
    game = open_link("v1/3x3/a1,b2/at2/X/minimax")
    game.play((1, 2), (3, 3))
    game.button("Review").click()
    game.expect_step(4)
    advice = game.page.get_by_text("Move #5 threw away a draw")
    expect(advice).to_be_visible()
    expect(game.page.locator(".explanation")).to_have_count(0)
    star = "square => getComputedStyle(square, '::after').content"
    assert game.page.locator(".ringed").evaluate(star) == '"★"'
    game.button("Hint").click()
    expect(game.page.get_by_text("Hint: row 3, column 1")).to_be_visible()
    expect(advice).to_be_visible()

    game.page.reload()
    game.ready().button("Play again").click()
    expect(game.field("Show values")).not_to_be_checked()


@pytest.mark.parametrize("width", [320, 1280])
def test_the_offers_fit_and_none_takes_the_place_of_another(open_link, width):
    game = open_link(LOST)
    game.page.set_viewport_size({"width": width, "height": 720})
    game.button("Play again").click()
    place = game.button("Bring back").bounding_box()
    game.button("Bring back").click()
    review = game.button("Review").bounding_box()
    assert review["x"] + review["width"] <= place["x"]

    game.button("Go to move #6").click()
    game.play((2, 3))
    offers = game.page.locator(".offers button")
    expect(offers).to_have_count(3)
    fits = "each => each.scrollWidth <= each.clientWidth && each.getBoundingClientRect().right"
    assert all(0 < offer.evaluate(fits) <= width for offer in offers.all())
