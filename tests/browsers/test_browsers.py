"""The game and the class's report in Firefox and in WebKit. `make test-browsers` runs this."""

import pytest

from support.class_report import ODD_NAME, write_report
from support.driven_page import DrivenPage
from support.servers import tictactoe_serve, wait_until
from support.webdriver import firefox, webkit

TWO_MOVES = "v1/3x3/a1,b2/at2/X/minimax"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with tictactoe_serve(tmp_path_factory.mktemp("site"), env={"TICTACTOE_NODES": "2000"}) as up:
        yield up


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def page(request, server, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as send:
        yield DrivenPage(send)


def test_a_game_is_played_to_its_end_and_looked_back_on(page, server):
    page.open(server.url)
    for place, board in {
        (1, 1): "X--/-O-/---",
        (1, 2): "XXO/-O-/---",
        (2, 1): "XXO/XO-/O--",
    }.items():
        page.play(*place)
        page.expect_board(board)
    page.expect_text("Winner: O", within="[role=status]")
    page.click("Go to move #2")
    page.expect_board("X--/-O-/---")
    page.click("Reset")
    page.expect_board("---/---/---")


def test_a_game_is_played_with_the_keyboard_alone(page, server):
    page.open(f"{server.url}#v1/3x3/-/at0/X/off")
    page.find("Row 1, column 1")
    for _ in range(15):
        if page.focused().startswith("Row 1, column 1"):
            break
        page.press("Tab")
    page.expect_focus("Row 1, column 1")
    for keys, board in {
        "Enter": "X--/---/---",
        "Down Space": "X--/O--/---",
        "Right Enter": "X--/OX-/---",
        "End Space": "X--/OXO/---",
        "Down Enter": "X--/OXO/--X",
    }.items():
        page.press(*keys.split())
        page.expect_board(board)
    page.expect_text("Winner: X", within="[role=status]")
    page.press("Left")
    page.expect_focus("Row 3, column 2")
    page.press("Tab")
    assert not page.focused().startswith("Row ")


# The second is loopback too, but browsers trust it no more than a classroom's plain HTTP.
@pytest.mark.parametrize(("host", "secure"), [("localhost", True), ("[::ffff:7f00:1]", False)])
def test_copy_link_copies_the_game(page, server, host, secure):
    url = f"http://{host}:{server.port}/"
    page.open(url)
    assert page.run("return isSecureContext") == secure
    page.play(1, 1)
    page.expect_link(TWO_MOVES)
    page.click("Copy link")
    page.expect_text("Link copied")
    page.expect_clipboard(f"{url}#{TWO_MOVES}")


def test_a_game_goes_on_after_a_reload(page, server):
    page.open(server.url)
    page.play(1, 1)
    page.expect_link(TWO_MOVES)
    page.send("Refresh")
    page.expect_board("X--/-O-/---")
    page.play(1, 2)
    page.expect_board("XXO/-O-/---")


def test_a_game_goes_on_after_back_and_moves_spare_that_button(page, server):
    page.open(server.url)
    page.play(1, 1)
    page.expect_link(TWO_MOVES)
    page.click("Board sizes")
    page.find("Back to the game")
    page.send("Back")
    page.expect_board("X--/-O-/---")
    page.play(1, 2)
    page.expect_board("XXO/-O-/---")
    page.send("Back")
    page.expect("location.href", "about:blank")


def test_the_game_tree_draws_thin_lines(page, server):
    page.open(f"{server.url}#v1/3x3/a1,b1,b2/at3/O/off")
    page.click("Game tree")
    width = "const line = document.querySelector('.tree-strike');"
    width += "return line && getComputedStyle(line).strokeWidth"
    assert float(wait_until(lambda: page.run(width), "the tree is drawn").removesuffix("px")) < 0.2


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return write_report(tmp_path_factory.mktemp("class"))


def test_the_classs_report_opens_from_the_disk_and_runs_an_app(page, report):
    page.open(report.as_uri())
    page.click("Ann Lee, challenge 2: not met")
    page.click("Show in the app")
    page.expect_text("Expected: The game stays on the page", within=".check-app")
    page.expect_text("App.js, line 41", within="[role=log]")
    page.press("Down", "Down")
    page.expect_text(ODD_NAME, within="h2")
    page.click("Run")
    page.expect_text("It saw SecurityError SecurityError", within="[role=log]")
    assert report.name not in page.run("return document.querySelector('[role=log]').innerText")
