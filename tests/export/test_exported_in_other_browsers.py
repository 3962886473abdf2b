import pytest

from support.apps import app_files
from support.driven_page import FIND, DrivenPage
from support.servers import wait_until
from support.webdriver import firefox, webkit


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_a_search_that_is_left_and_the_tree(start, tireless_site, tmp_path):
    def wait_for_python(name):
        wait_until(lambda: page.run(FIND, name), f"{name!r} can be used", seconds=120)

    with start(tmp_path) as send:
        page = DrivenPage(send)
        page.open(tireless_site.url)
        wait_for_python("Row 1, column 1: empty")
        page.run("window.isFirstPage = true")
        for place, board in {(1, 1): "X--/-O-/---", (1, 2): "XXO/-O-/---"}.items():
            page.play(*place)
            page.expect_board(board)
        page.click("Game tree")
        wait_for_python("Row 3, column 1: score 0")
        page.click("Back to the game")
        page.play(2, 1)
        page.expect_text("Winner: O", within="[role=status]")

        for _ in range(10):  # the call to stop races with the search's look at it
            page.run("location.hash = 'v1/15x15k5/h8,h9,j9,g7/at4/X/minimax'")
            page.play(7, 9)
            page.expect_text("thinking", within="[role=status]")
            page.run("location.hash = 'v1/3x4/a1/at1/X/minimax'")
            page.expect_text("You are at move #2")
        assert page.run("return window.isFirstPage")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_an_app_is_graded_and_run(start, site, tmp_path):
    files = app_files(stage=2, edits={"const range": "console.log('It has started.'); const range"})
    draft = {"code": {"files": files, "entry": "App.js", "shown": "App.js"}}
    status = "return document.querySelector('[role=status]')?.innerText ?? ''"
    with start(tmp_path) as send:
        page = DrivenPage(send)
        page.open(f"{site.url}licences.txt")
        page.run("localStorage.setItem('check-draft', JSON.stringify(arguments[0]))", draft)
        page.open(f"{site.url}check/")
        wait_until(lambda: page.run(status) == "Ready.", "Python has started", seconds=120)
        page.click("Check")
        wait_until(lambda: page.run(status).endswith("met."), "it is graded", seconds=120)
        assert page.run(status) == "2 met, 5 not met."
        page.click("Run")
        page.expect_text("It has started.", within="[role=log]")
