"""The Game tree page in a lesson: the examples, the code, and addresses to hand out."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.game_page import GamePage
from support.tree_page import board, choose, count_sheets, expect_way_back, settled
from support.trees import SIXTEEN
from tictactoe_app.tree.views.examples import EXAMPLES, address_of

PROJECTOR = {"width": 1280, "height": 720}
SMALLEST_TEXT = """main => Math.min(...[...main.querySelectorAll("*")]
    .filter(each => each.checkVisibility() && !each.children.length && each.textContent)
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""
IS_UNCOVERED = """board => {
    const { x, y, width } = board.getBoundingClientRect();
    return board.contains(document.elementFromPoint(x + width / 2, y + 2));
}"""
# Steps to the end, every third time from the foot of the page, and lists what was out of sight.
COVERED_IN_A_WALK = """async () => {
    const next = document.querySelector('[aria-keyshortcuts="ArrowRight"]'), covered = [];
    const parts = ".tree-board[aria-current=step], .tree-code [aria-current], .tree-variables samp";
    for (let count = 0; next.ariaDisabled !== "true"; count++) {
        if (count % 3 === 2) scrollTo(0, document.body.scrollHeight);
        next.click();
        await new Promise(requestAnimationFrame);
        for (const part of [next, ...document.querySelectorAll(parts)]) {
            const { x, top, bottom, width } = part.getBoundingClientRect();
            const shows = (y) => part.contains(document.elementFromPoint(x + width / 2, y));
            // In some fonts, the letters of the next line reach a little into this one.
            if (!shows(top + 5) || !shows(bottom - 5)) covered.push([count, part.textContent]);
        }
    }
    return covered;
}"""


def open_example(open_tree, name, **options):
    query, link = address_of(name).split("#")
    return open_tree(link, query, **options)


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
    top_board = page.get_by_role("button", name="The position").bounding_box()
    assert (code(page).bounding_box()["x"] > top_board["x"]) == (width > 320)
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


def test_the_exercise_keeps_its_finished_games_when_hide_scores_is_ticked_again(open_tree):
    page = open_example(open_tree, "depth")
    hidden, box = page.get_by_role("button", name="score hidden"), page.get_by_label("Hide scores")
    expect(hidden).to_have_count(6)
    box.uncheck()
    expect(hidden).to_have_count(0)
    box.check()
    expect(hidden).to_have_count(6)

    page.get_by_label("Depth limit").select_option("1")
    expect(page.get_by_text("the finished games have their scores")).to_have_count(0)
    page.get_by_role("link", name="Start again").click()
    expect(page.get_by_text("the finished games have their scores")).to_be_visible()
    expect(hidden).to_have_count(6)


def test_a_walk_lets_a_board_be_explained_and_is_left_with_no_keyboard(open_tree):
    page = open_tree(SIXTEEN, "?step=1", has_touch=True)
    said = page.locator(".tree-walk p")
    board(page, 1, (3, 3)).tap()
    expect(said).to_have_text("The search has not scored this board yet. Play from here")
    for _ in range(30):  # That is more steps than there are.
        page.get_by_role("button", name="Next call").dispatch_event("click")
    expect(said).to_contain_text("Back in call 1, for the top")
    board(page, 1, (2, 2)).tap()
    expect(said).to_have_text("O moves, and takes the lowest score below: 0. Play from here")
    page.get_by_role("button", name="Stop").tap()
    expect(page.locator('[aria-current="step"]')).to_have_count(0)
    assert "step=" not in page.url


@pytest.mark.parametrize("size", [(360, 740), (375, 553), (667, 331), (1024, 768), (1280, 720)])
def test_each_step_shows_its_board_its_line_its_values_and_the_buttons(open_tree, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = open_example(open_tree, "cut", viewport=viewport, reduced_motion="reduce")
    assert page.evaluate(COVERED_IN_A_WALK) == []
    page.goto(page.url.partition("?")[0] + "?alpha_beta=on&code=on&limit=4")
    assert settled(page).evaluate(COVERED_IN_A_WALK) == []


def test_five_rows_fit_a_projector_and_the_invitation_can_be_closed(open_tree):
    page = open_tree("XOX/OO-/---", viewport=PROJECTOR)
    expect(page.get_by_role("group")).to_have_count(5)
    for each in page.get_by_role("group").all():
        expect(each).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Close the invitation").click()
    expect(page.get_by_label("Show code")).to_be_focused()
    page.reload()
    expect(settled(page).get_by_text("New to minimax?")).to_have_count(0)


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
