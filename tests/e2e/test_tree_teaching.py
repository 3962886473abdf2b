"""The Game tree page in a lesson: the examples, the code, and addresses to hand out."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.game_page import GamePage
from support.tree_page import board, choose, count_sheets, expect_way_back, settled
from support.trees import SIXTEEN
from tictactoe_app.tree.views.examples import EXAMPLES

PROJECTOR = {"width": 1280, "height": 720}
SMALLEST_TEXT = """main => Math.min(...[...main.querySelectorAll("*")]
    .filter(each => each.checkVisibility() && !each.children.length && each.textContent)
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""
IS_UNCOVERED = """board => {
    const { x, y, width } = board.getBoundingClientRect();
    return board.contains(document.elementFromPoint(x + width / 2, y + 2));
}"""


def code(page):
    return page.get_by_role("region", name="Code")


def press_next_call(page, times):
    for _ in range(times):
        page.get_by_role("button", name="Next call").click()


def test_the_examples_lead_from_the_empty_board_to_the_checker_and_fit_a_projector(open_tree):
    page = open_tree(viewport=PROJECTOR)
    start = page.get_by_role("link", name="Start with the simplest")
    expect(start).to_be_in_viewport(ratio=1)
    start.click()
    for example in EXAMPLES.values():
        expect(settled(page).get_by_text(example.caption)).to_be_in_viewport(ratio=1)
        for each in page.get_by_role("group").get_by_role("button").all():
            expect(each).to_be_in_viewport(ratio=0.99)
            assert each.locator("svg").bounding_box()["width"] >= 48
        expect(code(page)).to_be_in_viewport(ratio=0.99)
        assert page.get_by_role("main").evaluate(SMALLEST_TEXT) >= 14
        assert count_sheets(page) == 1
        page.get_by_role("link", name="Next: ").click()
    expect(page).to_have_url(re.compile("/check/$"))


def test_a_link_copied_at_the_cut_opens_at_the_break(open_tree, visit):
    page = open_tree(SIXTEEN, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("checkbox", name="Show code").check()
    expect(code(page)).to_contain_text("def minimax(")
    expect(code(page).locator("[aria-current]")).to_have_count(0)
    page.get_by_role("checkbox", name="Alpha-beta").check()
    expect(code(page)).to_contain_text("def alpha_beta(")
    press_next_call(page, 22)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    address = page.evaluate("navigator.clipboard.readText()")
    assert address.endswith("?alpha_beta=on&code=on&step=27#v2/3x3/OOXX2OX1/X/-/at0/X/minimax")
    copy = settled(visit(f"{address}.", is_game=False))
    expect(code(copy).locator("[aria-current]")).to_have_text(re.compile("^break"))
    expect(code(copy)).to_contain_text("α = 997 β = 997")
    assert copy.get_by_role("main").aria_snapshot() == page.get_by_role("main").aria_snapshot()


@pytest.mark.parametrize(("width", "theme"), [(320, "light"), (1280, "light"), (1280, "dark")])
def test_the_code_is_beside_the_tree_or_below_it_and_axe_finds_nothing(open_tree, width, theme):
    options = {"viewport": {"width": width, "height": 720}, "color_scheme": theme}
    page = open_tree(SIXTEEN, "?alpha_beta=on&code=on&step=27", **options)
    last_board = page.get_by_role("group").last.bounding_box()
    assert (code(page).bounding_box()["y"] > last_board["y"]) == (width == 320)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert Axe().run(page).response["violations"] == []


def test_revealed_scores_outlast_alpha_beta_stepping_and_a_reload(open_tree):
    page = open_tree(SIXTEEN, "?hide_scores=on")
    hidden = page.get_by_role("button", name="score hidden")
    choose(page, 1, (3, 3))
    page.get_by_role("button", name="The position").click()
    page.get_by_role("checkbox", name="Alpha-beta").check()
    press_next_call(settled(page), 2)
    expect(hidden).to_have_count(14)
    page.reload()
    expect(hidden).to_have_count(14)
    expect(board(page, 1, (3, 3))).to_contain_text("≤ 997")


def test_pressing_a_board_keeps_the_step(open_tree):
    page = open_tree("XO-/-X-/---")
    press_next_call(page, 2)
    choose(page, 1, (3, 1))
    expect(board(page, 1, (1, 3))).to_have_attribute("aria-current", "step")


def test_a_full_stop_after_the_choices_is_ignored(visit, production):
    page = settled(visit(f"{production.url}tree/?limit=2.", is_game=False))
    expect(page.get_by_text("82 by plain minimax")).to_be_visible()


def test_the_top_board_stays_in_view_when_it_is_pressed_or_stepped_to(open_tree):
    page = open_tree("", "?alpha_beta=on&line=4", viewport=PROJECTOR, reduced_motion="reduce")
    top = page.get_by_role("button", name="The position")
    top.click()
    expect(page.get_by_text("The search's first cut is below")).to_be_visible()
    assert top.evaluate(IS_UNCOVERED)
    page.evaluate("scrollTo(0, 900)")
    press_next_call(page, 1)
    expect(top).to_have_attribute("aria-current", "step")
    assert top.evaluate(IS_UNCOVERED)


def test_play_from_here_offers_the_dropped_moves_and_becomes_the_way_back(open_link):
    game = open_link("v1/3x3/a1,b1,c1,a2/at2/X/off")
    page = game.page
    page.get_by_role("link", name="Game tree").click()
    choose(settled(page), 1, (3, 3))
    page.get_by_role("link", name=re.compile("Play from here ?, depth 1")).click()
    game = GamePage(page).ready()
    game.expect_board("XO-/---/--X")
    game.button("Bring back").click()
    game.expect_board("XO-/---/---")
    expect(game.button("Go to move #4")).to_be_visible()
    game.play((2, 2))
    expect(page).to_have_url(re.compile("a1,b1,b2/"))
    page.go_back()
    expect_way_back(page, "v1/3x3/a1,b1,b2/at3/O/off")
