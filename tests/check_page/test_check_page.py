"""The page Check your code: its verdicts."""

import re

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.apps import MISTAKES, QUICK, app_files, graded_with_causes, write_app
from support.player_files import FIRST_EMPTY, run_check, write
from support.scripts import BY_RULES, WINNER, edited
from support.servers import ROOT
from tictactoe_app.checker.sandbox.browser_host import BrowserHost

WRONG_SCORE = edited("depth + 1, !isMaximizing", "depth + 1, isMaximizing")
ENDLESS_APP = app_files(stage=2, edits={"  function reset() {": "function reset() { for (;;);"})


@pytest.mark.parametrize(
    "files",
    [
        app_files("vite", 4),
        app_files("tutorial", 7, QUICK | MISTAKES["pads the flat array"]),
        app_files("tutorial", 2, MISTAKES["only the first group"]),
    ],
    ids=["vite", "resize", "cause"],
)
def test_an_app_gets_the_commands_verdicts_and_words(check, tmp_path, files):
    check.choose(write_app(tmp_path, files)).check()
    with BrowserHost() as host:
        verdicts = graded_with_causes(host, files).verdicts
    for number, verdict in verdicts.items():
        item = check.challenge(number)
        expect(item).to_have_accessible_name(re.compile(f": {verdict.answer}$"))
        if verdict not in list(verdicts.values())[: number - 1]:
            steps = [step.text for step in verdict.steps[1:]]
            for words in (verdict.why, verdict.expected, verdict.cause, *verdict.remarks, *steps):
                assert words in item.text_content()


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("App.js", WINNER + BY_RULES),
        ("player.py", (ROOT / "examples/my_player.py").read_text()),
        ("player.py", FIRST_EMPTY + "\nwhile True:\n  try: input()\n  except: pass"),
        ("player.py", "def best_move(board, luck): pass"),
    ],
    ids=["JavaScript", "Python", "game", "adapter"],
)
def test_functions_get_the_commands_report(check, tmp_path, monkeypatch, name, source):
    monkeypatch.chdir(tmp_path)
    printed = run_check(write(tmp_path, source, name).name).output.replace("Error: ", "", 1)
    check.paste(source).check()
    shown = check.report.text_content()
    words = [re.sub(r":? *http://\S+", "", line).strip() for line in printed.splitlines()]
    assert [line for line in words if line not in shown and line.strip("XO- ")] == []


def test_a_wrong_score_is_drawn_above_its_moves(check):
    check.paste(WRONG_SCORE).check()
    boards = check.page.get_by_role("group", name="The scores").get_by_role("figure")
    assert [text.endswith("wrong") for text in boards.all_inner_texts()] == [True, False, False]


def test_an_error_marks_its_line_until_it_is_fixed(check):
    check.paste(app_files(stage=2, edits=MISTAKES["reset keeps the move"])["App.js"]).check()
    expect(check.challenge(2)).to_have_accessible_name("Challenge 2, Reset: not met")
    expect(check.challenge(2).get_by_role("img").first).to_be_visible()
    expect(check.marked_lines).to_contain_text("{ rows, columns } = step;")
    check.paste(app_files(stage=2)["App.js"])
    check.expect_status("The code has changed since")
    assert check.check() == "2 met, 5 not met."
    expect(check.marked_lines).to_have_count(0)


def test_the_starter_meets_nothing_and_is_checked_by_keyboard(check):
    check.button("Starter").press("Enter")
    check.editor.press("ControlOrMeta+Enter")
    check.expect_status("7 not met")
    check.editor.press("Escape")
    check.editor.press("Tab")
    expect(check.button("Check")).to_be_focused()


def test_stop_ends_a_loop_and_the_next_check_works(check):
    check.paste(ENDLESS_APP["App.js"]).button("Check").click()
    expect(check.challenge(1)).to_have_accessible_name(re.compile(": met"), timeout=120_000)
    expect(check.page.get_by_text("Your code has been busy")).to_be_visible(timeout=10_000)
    expect(check.page.get_by_text('Press "Reset".')).to_be_visible()
    check.button("Stop").click()
    expect(check.status).to_have_text("Stopped.", timeout=2000)
    assert check.paste(app_files(stage=1)["App.js"]).check() == "1 met, 6 not met."


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (ENDLESS_APP["App.js"], "It froze"),
        ("def find_best_move(squares):\n  while '-':\n    pass", "still running after 1 s on line"),
        ("/^(a+)+$/.test('a'.repeat(99) + '!'); function findBestMove(squares) {}", "still run"),
    ],
    ids=["app", "Python", "expression"],
)
def test_code_that_never_ends_is_reported(open_page, source, words):
    check = open_page(seconds=1).paste(source)
    check.check()
    expect(check.page.get_by_role("region", name="Verdicts")).to_contain_text(words)
    expect(check.page.get_by_text("No board")).to_have_count(0)


@pytest.mark.parametrize(("width", "scheme"), [(1366, "light"), (360, "dark")])
def test_axe_finds_nothing_and_nothing_overflows(open_page, width, scheme):
    check = open_page(viewport={"width": width, "height": 700}, color_scheme=scheme)
    app = app_files(stage=2, edits=MISTAKES["reset keeps the move"])["App.js"]
    for source in (app, WRONG_SCORE):
        check.paste(source).check()
        if source == app:
            check.button("Show in the app").first.click()
            check.app.expect_text("Expected:")
        assert violations(check.page) == []
        assert check.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("path", ["", "tree/", "sizes/"])
def test_every_page_links_to_it(visit, production, path):
    link = visit(production.url + path, is_game=False).get_by_role("link", name="Check your code")
    expect(link.first).to_have_attribute("href", re.compile("^/check/"))


def test_the_check_goes_on_after_an_endless_expression_in_an_app(open_page):
    stuck = "function reset() { /^(a+)+$/.test('a'.repeat(99) + '!');"
    check = open_page(seconds=1).paste(
        app_files(stage=2, edits={"function reset() {": stuck})["App.js"]
    )
    assert check.check() == "1 met, 6 not met."
    expect(check.challenge(2)).to_contain_text("It froze")
