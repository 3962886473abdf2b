"""An export keeps its game when the network or its files go, and says only what is so."""

import re
import shutil
import sys
import threading

import pytest
from playwright.sync_api import expect

from support.exports import export, file_server
from support.game_page import GamePage
from support.servers import ROOT, copy_site

NOTICES = """window.notices = new Set();
    new MutationObserver(() => notices.add(document.querySelector(".connection")?.textContent))
        .observe(document, {childList: true, characterData: true, subtree: true})"""


def visit_tree_and_return(game):
    game.page.get_by_role("link", name="Game tree").first.click()
    expect(game.button("Row 1, column 2: score 0").first).to_be_visible(timeout=60_000)
    sheets = "[...document.querySelectorAll('link[rel=stylesheet]')]"
    game.page.wait_for_function(f"{sheets}.every(link => link.sheet?.cssRules.length)")
    game.page.get_by_role("link", name="Back to the game").click()
    game.ready()


def crash_searches_worker(page):
    """The next search then has to start that worker, however early the first one had started."""
    worker = page.workers[1] if len(page.workers) > 1 else page.wait_for_event("worker")
    with worker.expect_event("close"):
        worker.evaluate("void setTimeout(() => reportError(new Error('A crash.')), 100)")


@pytest.mark.parametrize("trouble", ["offline", "replaced"])
def test_the_tree_opens_for_the_first_time_when_its_files_are_gone(
    browser, root, tmp_path, trouble
):
    shutil.copytree(root, copy := tmp_path / "copy", ignore=shutil.ignore_patterns("cache"))
    with file_server(copy) as site, browser.new_page() as page:
        page.route("**/*", lambda route: route.continue_())  # which turns the browser's cache off
        game = GamePage(page).open(site.url)
        first_worker = page.workers[0]
        game.play((1, 1))
        crash_searches_worker(page)
        page.context.set_offline(True) if trouble == "offline" else shutil.rmtree(copy)
        visit_tree_and_return(game)
        game.play((1, 2))
        game.expect_board("XXO/-O-/---")
        assert page.workers[0] is first_worker


def test_a_page_that_never_came_is_reported_and_the_game_goes_on(browser, site):
    with browser.new_page() as page:
        page.route(re.compile(r"/assets/.*tree.*\.js"), lambda route: route.abort())
        game = GamePage(page).open(site.url)
        game.play((1, 1))
        page.get_by_role("link", name="Game tree").first.click()
        expect(game.alert).to_contain_text("That page could not be downloaded")
        game.button("Close").click()
        game.play((1, 2))
        game.expect_link("v1/3x3/a1,b2,b1,c1/at4/X/minimax")


def test_a_stalled_download_says_so_and_may_still_finish(visit, site):
    go_on = threading.Event()

    def stall(path, body, output):
        if "wasm" in path:
            go_on.wait(120)
        output.write(body)

    site.send_body = stall
    game = GamePage(visit(site.url, is_game=False))
    expect(game.alert).to_contain_text("The download has stalled", timeout=60_000)
    go_on.set()
    game.ready()
    expect(game.alert).to_have_count(0)


def test_it_never_speaks_of_a_server_or_a_connection(game):
    game.page.evaluate(NOTICES)
    game.play((1, 1))
    visit_tree_and_return(game)
    with game.lagging():
        game.square(1, 2).click()
        expect(game.page.get_by_text("Still working")).to_be_visible()
    game.expect_board("XXO/-O-/---")
    notices = game.page.evaluate("[...notices].filter(Boolean)")
    assert notices == ["Still working… Your game is safe in the address."]


def test_an_endless_loop_in_minimax_lets_rules_move(browser, tmp_path):
    package = shutil.copytree(ROOT / "tictactoe_app", copy_site(tmp_path) / "tictactoe_app")
    with (package / "ai/minimax.py").open("a") as file:
        file.write("\ndef minimax(board, depth, is_maximizing, size):\n    while True: pass\n")
    export(tmp_path, command=[sys.executable, "-m", "tictactoe_app.cli"])
    with file_server(tmp_path) as site, browser.new_page() as page:
        game = GamePage(page).open(site.url)
        game.play((1, 1))
        game.expect_board("X--/-O-/---")
        expect(game.alert).to_contain_text(re.compile(r"stopped at line \d+ of minimax\.py"))
