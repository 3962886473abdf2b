"""`tictactoe grade --report`: the file, and a teacher's use of it in a browser."""

import base64
import gzip
import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.check_page import RunningApp
from support.class_report import ODD_NAME, write_report
from support.hand_ins import write_files
from support.servers import TICTACTOE

# One xdist worker takes them all, since each would grade the class.
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("report"), pytest.mark.thorough]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return write_report(tmp_path_factory.mktemp("class"))


@pytest.fixture
def page(visit, report):
    page = visit(report.as_uri(), is_game=False, offline=True)
    expect(page.get_by_role("table")).to_be_visible()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def grade(*arguments):
    return subprocess.run([*TICTACTOE, "grade", *arguments], capture_output=True, text=True)


def test_the_table_counts_narrows_and_tells_not_started_from_broken(page):
    rows = page.get_by_role("row")
    expect(rows.nth(1).get_by_role("cell")).to_have_text(["2", "1", "", ""])
    expect(button(page, "Ann Lee, challenge 2: not met")).to_have_accessible_description(
        "not met: started, but broken"
    )
    expect(button(page, f"{ODD_NAME}, challenge 2: not met")).to_have_accessible_description(
        "not met: not started"
    )
    expect(page.get_by_text("For the teacher alone.")).to_be_visible()
    page.get_by_label("Only those that need a look").check()
    expect(page.get_by_role("rowheader")).to_have_text(["Met, of 4", "Di Ng"])
    expect(page.locator("iframe")).to_have_count(0)


def test_a_cell_opens_its_verdict_its_source_and_its_fault_in_the_app(page):
    button(page, "Ann Lee, challenge 2: not met").click()
    cell, app = page.get_by_role("region", name="Ann Lee"), RunningApp(page)
    expect(cell).to_contain_text(re.compile(r"Branch challenge-2, commit \w{7}.*went blank"))
    expect(cell.locator(".check-marked")).to_contain_text("{ rows, columns } = step;")
    expect(cell.locator("g.X path").first).to_have_css("stroke", "rgb(27, 95, 196)")
    expect(page.locator("iframe")).to_have_count(0)
    button(page, "Show in the app").click()
    app.expect_text("Expected: The game stays on the page")
    expect(app.console).to_contain_text("TypeError")

    page.keyboard.press("ArrowLeft")
    expect(cell).to_contain_text("Branch challenge-1")
    expect(app.frame).to_have_count(0)
    button(page, "Run").click()
    app.squares.nth(4).click()
    app.expect_board("---/-X-/---")
    expect(app.inside.get_by_role("button", name="Reset")).to_have_count(0)


def test_the_keyboard_goes_from_student_to_student(page):
    for key in ("Tab", "Tab", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    heading = page.get_by_role("heading", level=2)
    expect(heading).to_have_text("Ann Lee")
    for name in ("Bo Chen", ODD_NAME, "Di Ng", "Di Ng"):
        page.keyboard.press("ArrowDown")
        expect(heading).to_have_text(name)
    page.keyboard.press("Escape")
    expect(heading).to_have_count(0)
    expect(button(page, "Di Ng, challenge 2: can't tell")).to_be_focused()


def test_an_app_sees_nothing_of_the_report(page, report):
    button(page, f"{ODD_NAME}, challenge 2: not met").click()
    button(page, "Run").click()
    expect(RunningApp(page).console).to_contain_text("It saw SecurityError")
    assert report.name not in RunningApp(page).console.inner_text()
    expect(page.get_by_role("textbox", name="Code")).to_contain_text("</script><h1>")


@pytest.mark.parametrize(("width", "scheme"), [(1366, "light"), (360, "dark")])
def test_axe_finds_nothing_and_nothing_overflows(visit, report, width, scheme):
    size = {"width": width, "height": 700}
    page = visit(report.as_uri(), is_game=False, viewport=size, color_scheme=scheme)
    for name in ("Ann Lee, challenge 2: not met", "Show in the app", "Close"):
        button(page, name).click()
        if name == "Show in the app":
            RunningApp(page).expect_text("Expected:")
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_equal_files_are_stored_once(report):
    files = json.loads(re.search(r'id="files">(.*?)</script>', report.read_text())[1])
    data = gzip.decompress(base64.b64decode(files["data"])).decode()
    assert data.count("A file that all have.") == 1


def test_it_is_written_as_safely_as_the_sheet(tmp_path):
    write_files(tmp_path, {"class/ann/index.html": "Ann's", "class/ann/a.js": "", "class/b.js": ""})
    folder, report = tmp_path / "class", tmp_path / "class/class.html"
    assert "into the hand-in" in grade(folder, "--report", folder / "ann/index.html").stderr
    assert "ends in .html" in grade(folder, "--report", tmp_path / "grades.xlsx").stderr
    assert (folder / "ann/index.html").read_text() == "Ann's"
    for _ in range(2):
        again = grade(folder, "--report", report).stderr
        assert "2 students" in again and "is kept as" not in again
    assert "class.old1.html" in grade(folder, "--report", report, "--challenge=1").stderr
