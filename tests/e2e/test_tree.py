"""The Game tree page, in a browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.game_page import GamePage
from support.servers import searches_held
from support.tree_page import board, choose, count_sheets, expect_way_back, row, settled
from support.trees import SIXTEEN
from tictactoe_app.ai.minimax import minimax

CORNER = "v1/3x3/a1/at1/O/rules"
CORNER_AND_EDGE = "v1/3x3/a1,b1/at2/X/rules"


def test_it_opens_on_best_play_with_the_scores_of_minimax(open_tree):
    page = open_tree(CORNER)
    headings = [f"{('MIN', 'MAX')[depth % 2]} depth {depth}" for depth in range(9)]
    expect(page.get_by_role("heading", level=2)).to_have_text(headings)
    expect(page.get_by_text("59,705 by plain minimax, 2,788 by alpha-beta")).to_be_visible()
    for square in range(1, 9):
        score = minimax([*"X".ljust(square, "-"), *"O".ljust(9 - square, "-")], 1, True)
        button = board(page, 1, (square // 3 + 1, square % 3 + 1))
        expect(button).to_have_accessible_name(re.compile(f": score {score},"))
        expect(button.get_by_text(str(score), exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="backed up", pressed=True)).to_have_count(8)

    choose(page, 1, (1, 2))
    expect(page.get_by_role("group")).to_have_count(7)
    expect(board(page, 1, (2, 2))).to_contain_text("backed up")
    expect(row(page, 6).get_by_role("button", pressed=True)).to_contain_text("X has won")


def test_alpha_beta_greys_what_is_cut_and_tells_bounds_from_scores(open_tree):
    page = open_tree(CORNER_AND_EDGE)
    choose(page, 1, (2, 3))
    expect(page.get_by_role("button", name="pruned")).to_have_count(0)
    page.get_by_role("checkbox", name="Alpha-beta").check()
    expect(row(page, 2).get_by_role("button", name="pruned: cut by α")).to_have_count(5)
    expect(board(page, 2, (2, 1)).locator("svg")).to_have_css("filter", "grayscale(1)")
    expect(board(page, 2, (1, 3)).locator("svg")).to_have_css("filter", "none")
    expect(board(page, 1, (2, 1))).to_contain_text("exact")
    expect(board(page, 1, (2, 3))).to_contain_text("≤ 995")
    expect(page.get_by_text("Cut by α: O gets 995 or less here")).to_be_visible()


def test_ticking_alpha_beta_on_the_empty_board_brings_a_cut_into_view(open_tree):
    page = open_tree()
    page.get_by_role("checkbox", name="Alpha-beta").check()
    expect(page.get_by_role("button", name="cut by α")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("20,866 by alpha-beta")).to_be_in_viewport(ratio=1)


def test_a_small_tree_fits_a_projector_and_is_gone_through_call_by_call(open_tree):
    page = open_tree(SIXTEEN, "?alpha_beta=on", viewport={"width": 1280, "height": 720})
    boards = page.get_by_role("group").get_by_role("button")
    expect(boards).to_have_count(16)
    for each in (boards.first, boards.last):
        expect(each).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Next call").click()
    expect(page.get_by_role("button", name="score hidden")).to_have_count(16)
    for _ in range(21):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_text("so it cuts 1 move and returns 997")).to_be_visible()
    expect(board(page, 1, (3, 3))).to_have_attribute("aria-current", "step")
    expect(page.get_by_role("button", name="pruned")).to_have_count(2)
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("button", name="Previous call").click()
    expect(board(page, 1, (3, 3))).to_contain_text("997so far")
    expect(page.get_by_role("button", name="pruned")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="score hidden")).to_have_count(0)


def test_an_exercise_reveals_one_score_a_press_and_prints_on_one_sheet(open_tree):
    page = open_tree("O-X/--X/XO-", "?alpha_beta=on")  # 35 boards in five rows
    assert count_sheets(page) == 1
    page.get_by_role("checkbox", name="Hide scores").check()
    expect(page.get_by_role("button", name="score hidden")).to_have_count(35)
    assert not re.search(r"99\d|wins in|cut by", page.locator("ol").inner_text())
    assert count_sheets(page) == 1
    choose(page, 1, (3, 3))
    expect(board(page, 1, (3, 3))).to_have_accessible_name(re.compile(r"score -?\d"))
    expect(page.get_by_role("button", name="score hidden")).to_have_count(34)


def test_a_copied_link_opens_the_same_view(open_tree, visit):
    page = open_tree(permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("checkbox", name="Alpha-beta").check()
    page.get_by_role("combobox", name="Move order").select_option(label="Centre, corners, edges")
    page.get_by_role("combobox", name="Depth limit").select_option(label="3")
    expect(page.get_by_text("586 by plain minimax, 96 by alpha-beta")).to_be_visible()
    choose(page, 1, (3, 2))
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    address = page.evaluate("navigator.clipboard.readText()")
    assert address.endswith("/tree/?alpha_beta=on&order=centre&limit=3&line=7#")
    copy = settled(visit(address.replace("#", "%23"), is_game=False))  # as some chats write it
    assert copy.get_by_role("main").aria_snapshot() == page.get_by_role("main").aria_snapshot()


def test_a_board_is_played_on_from_and_back_finds_the_tree_as_it_was(open_tree):
    page = open_tree(CORNER_AND_EDGE)
    page.get_by_role("checkbox", name="Alpha-beta").check()
    choose(page, 1, (3, 3))
    page.get_by_role("link", name=re.compile("Play from here ?, depth 1")).click()
    game = GamePage(page).ready()
    game.expect_board("XO-/---/--X")
    game.expect_status("Next player: O")
    page.go_back()
    expect(board(page, 1, (3, 3))).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("checkbox", name="Alpha-beta")).to_be_checked()
    expect_way_back(page, "v1/3x3/a1,b1,c3/at3/O/rules")


def test_another_address_never_shows_the_tree_of_the_one_before(open_tree, production):
    page = open_tree(CORNER)
    choose(page, 1, (1, 2))
    unseen = f"{CORNER_AND_EDGE.rpartition('/')[0]}/easy"  # so the server has no view of it yet
    with searches_held(production):
        page.goto(f"{production.url}tree/#{unseen}")
        page.reload()  # the server still has the old tree, and sends it as the page connects
        expect_way_back(page, unseen)
        expect(page.get_by_text("Growing the tree")).to_be_visible()
        expect(page.get_by_role("group")).to_have_count(0)
    expect(page.get_by_text("8,232 by plain minimax")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("59,705 by plain minimax")).to_be_visible()
    expect_way_back(page, CORNER)


def test_a_choice_made_while_the_server_restarts_is_answered(open_tree, production):
    page = open_tree(CORNER, may_lose_connection=True)
    page.get_by_role("checkbox", name="Alpha-beta").check()
    production.kill()
    try:
        expect(page.get_by_role("status")).to_have_text("Reconnecting…")
        board(page, 1, (1, 2)).press("Enter")
    finally:
        production.start()
    expect(board(settled(page), 1, (1, 2))).to_have_attribute("aria-pressed", "true")
    expect(board(page, 1, (1, 2))).to_be_focused()
    expect(board(page, 1, (1, 2))).to_contain_text("exact")
    expect_way_back(page, CORNER)


def test_the_keys_walk_the_tree_and_the_focus_outlives_its_row(open_tree, production):
    page = open_tree("v1/3x3/a1,a2,b1,b2/at4/X/off")
    page.get_by_role("button", name="The position").focus()
    for key in ("ArrowDown", "End", "ArrowLeft", "ArrowLeft", "Home", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(board(page, 1, (2, 3))).to_have_attribute("aria-pressed", "true")
    expect(board(page, 1, (2, 3))).to_be_focused()
    with searches_held(production):
        for key in ("Home", "Enter", "ArrowDown", "ArrowDown", "ArrowUp"):
            page.keyboard.press(key)
        expect(row(page, 2).get_by_role("button", pressed=True)).to_be_focused()
    expect(row(page, 2)).to_have_count(0)
    expect(board(page, 1, (1, 3))).to_be_focused()


@pytest.mark.parametrize(("width", "theme"), [(320, "dark"), (844, "light"), (1280, "dark")])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(open_tree, width, theme):
    page = open_tree(viewport={"width": width, "height": 740}, color_scheme=theme)
    page.get_by_role("checkbox", name="Alpha-beta").check()
    choose(page, 1, (1, 2))
    assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("v1/4x4/a1/at1/O/off", "This position has 15 empty squares"),
        ("v1/3x3/a1,a1/at2/X/off", "Step 2 of the link cannot be played"),
        ("XXX/OO-/---", "The game is over"),
    ],
)
def test_without_a_tree_it_says_why_and_offers_one(open_tree, link, words):
    page = open_tree(link)
    expect(page.get_by_text(words)).to_be_visible()
    expect(page.get_by_role("checkbox")).to_have_count(0)
    expect_way_back(page, link)
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("link", name="See the tree").click()
    expect(page.get_by_text("549,946 by plain minimax, 20,866 by alpha-beta")).to_be_visible()
    expect_way_back(page, link)
    page.reload()
    expect_way_back(page, link)


def test_the_way_back_leads_to_the_users_game_after_other_trees(open_link):
    game = open_link(link := "v1/4x4/a1/at1/O/off")
    for name in ("Game tree", "See the tree of the empty 3×3 board", "Order matters"):
        game.page.get_by_role("link", name=name).click()
    expect(game.page.get_by_text("14 by plain minimax, 14 by alpha-beta")).to_be_visible()
    expect_way_back(game.page, link)


def test_it_works_under_reflex_run_and_with_no_link(visit, development):
    page = settled(visit(f"{development.url}tree/", is_game=False))
    choose(page, 1, (2, 2))
    expect(page.get_by_role("group")).to_have_count(10)
    expect(page.get_by_role("link", name="Back to the game")).to_have_attribute("href", "/")
