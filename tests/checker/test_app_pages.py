"""The grader runs what a browser would run, and reads a page as a user does."""

import pytest

from support.apps import app_files, graded
from tictactoe_app.checker.app.tab import Tab
from tictactoe_app.checker.hand_ins.project import find_app
from tictactoe_app.checker.reports.app_text import app_text
from tictactoe_app.checker.sandbox.event_loop import run

pytestmark = pytest.mark.slow


def opened(host, markup, before="", seconds=5):
    source = f"""import React, {{ useEffect, useState }} from "react"; {before}
        export default function App() {{ const [n, set] = useState(0); return <>{markup}</> }}"""
    tab = Tab(find_app({"App.jsx": source}), host, seconds)
    run(tab.open())
    return tab


def nine(square):
    return f"<div>{{[...'XO-------'].map((m) => {square})}}</div>"


@pytest.mark.parametrize(
    "markup",
    [
        nine("<button>{m}</button>"),
        nine("<button>{m === '-' ? '\\u00a0' : m.toLowerCase()}</button>"),
        nine("<div><span onClick={set}>{{ X: '❌', O: '⭕️' }[m]}</span></div>"),
        nine("<input type='button' value={m} />"),
        nine("<p onClick={set}>{m !== '-' && <img alt={m} />}</p>"),
        nine("<button>{m !== '-' && <img src={`/img/icon_${m}.svg`} />}</button>"),
        nine("<div>{m}</div>").replace("<div>", "<div onClick={set}>", 1),
        "<div><button>X</button><button>O</button></div>" + nine("<button>{m}</button>"),
    ],
)
def test_the_board_is_found_in_any_markup(host, markup):
    assert opened(host, markup).view.rows == ("XO-", "---", "---")


@pytest.mark.parametrize(
    "markup",
    [
        "<label>Rows <input /></label><label>Columns <input /></label>",
        "<label for='a'>Height</label><label for='b'>Width</label><input id='a' /><input id='b' />",
        "<p><input /> rows <input /> cols</p>",
        "<input placeholder='Rows' /><input aria-label='Number of columns' />",
        "<p>Rows: {n} <button>+</button> Columns: {n} <button>+</button></p>",
        "<button>Add row</button><button>+ Col</button>",
    ],
)
def test_the_controls_for_the_size_are_known_by_their_labels(host, markup):
    assert [control.axis for control in opened(host, markup).view.controls] == ["rows", "columns"]


@pytest.mark.parametrize(
    ("label", "role"),
    [
        ("Go to game start", "history"),
        ("Go to move #3 (1, 2)", "history"),
        ("🔄 Reset Game", "reset"),
        ("Reset board size", "reset"),
        ("Reset score", "other"),
        ("Switch to Player O", "switch"),
        ("Switch Player (O)", "switch"),
        ("Switch to dark mode", "other"),
        ("Switch to 2 player mode", "unknown"),
        ("Hard", "unknown"),
    ],
)
def test_a_button_is_known_by_its_label(host, label, role):
    assert opened(host, f"<button>{label}</button>").view.controls[0].role == role


@pytest.mark.parametrize(
    "handler",
    [
        "() => setTimeout(set, 3000, 7)",
        "async () => set(await Promise.all([3, 4]).then(([a, b]) => a + b))",
        "async function () { try { await Promise.reject(7) } catch (n) { set(n) } }",
        "() => ({ async go() { set(await this.n) }, n: 7 }).go()",
        "() => requestAnimationFrame(() => set(7))",
        "() => { const end = Date.now() + 50; while (Date.now() < end); set(7) }",
        "() => { localStorage.setItem('n', 7); set(localStorage.getItem('n')) }",
        "() => { new Audio('click.mp3').play().catch(() => {}); console.log(1); set(7) }",
        "() => confirm('Sure?') && set(structuredClone([7]))",
        "() => alert(7)",
    ],
)
def test_what_a_handler_does_in_a_browser_happens_at_once(host, handler):
    tab = opened(host, f"<button onClick={{{handler}}}>Go</button><p>{{n}}</p>")
    run(tab.press(tab.view.controls[0]))
    assert "7" in tab.view.lines and not tab.errors and not tab.answer["missing"]


def test_a_reset_by_reloading_the_page_works(host):
    edits = {"onClick={reset}": "onClick={() => window.location.reload()}"}
    assert graded(host, app_files(stage=2, edits=edits), 2).verdicts[2].is_met


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("onPlay(i);", "onPlay(i;", "It does not compile: SyntaxError: "),
        ("let status =", "let winner =", "already been declared"),
        ("const range =", "nothing(); const range =", "ReferenceError"),
        ("const range =", "for (;;) try { for (;;); } catch {} const range =", "It froze"),
        ("onClick={reset}", "onClick={reset()}", "Too many re-renders"),
    ],
)
def test_an_app_that_cannot_start_is_told_where(host, old, new, error):
    files = app_files(edits={old: new})
    report = graded(host, files, seconds=0.5)
    assert error in report.error and "App.js, line " in report.error
    assert {verdict.is_met for verdict in report.verdicts.values()} == {None}
    assert new in files["App.js"].splitlines()[report.verdicts[1].line - 1]


def test_an_app_that_takes_too_much_memory_is_ended_and_the_rest_is_graded(host):
    hoard = "const all = []; for (;;) all.push(new Uint8Array(1e8).fill(1));"
    files = app_files(stage=4, edits={"function reset() {": f"function reset() {{ {hoard}"})
    report = graded(host, files, 2, 4)
    assert "MB of memory" in report.verdicts[2].why and report.verdicts[4].is_met


def test_the_students_text_cannot_steer_a_terminal(host):
    edits = {
        ">Reset<": '>{"Reset\\x1b[2J"}<',
        "function reset() {": "function reset() { throw '\\x07';",
    }
    text = app_text(graded(host, app_files(stage=2, edits=edits), 2))
    assert "Reset\\x1b[2J" in text and "\\x07" in text and text.replace("\n", "").isprintable()
