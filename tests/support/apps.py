"""React apps for the grader's tests: three styles, at each stage, and with students' mistakes."""

from pathlib import Path
from unittest.mock import patch

from tictactoe_app.checker.app.grading import grade_app
from tictactoe_app.checker.hand_ins.project import find_app
from tictactoe_app.checker.sandbox.event_loop import run

APPS = Path(__file__).parents[1] / "data/apps"
STYLES = ("tutorial", "vite", "classes")
WITHOUT_STRICT_MODE = {
    "index.js": """import { createRoot } from "react-dom/client";
        import App from "./App";
        createRoot(document.getElementById("root")).render(<App />);"""
}

# Edits of the tutorial's style.
# It knows its first moves, so that a test does not wait for them.
QUICK = {
    "  let best = null;": (
        "if (squares.length === 9 && squares.filter(Boolean).length < 2) return squares[4] ? 0 : 4;"
        "let best = null;"
    )
}
ONLY_BY_SWITCH = {"if (STAGE < 3 || isOver(mine))": "if (true)"}
MISTAKES = {
    "empty is truthy": {"Array(rows * columns).fill(null)": 'Array(rows * columns).fill("-")'},
    "reset keeps the move": {"columns)]);\n    setCurrentMove(0);": "columns)]);"},
    "moves after a win": {"|| isOver(mine))": "|| mine.squares.every(Boolean))"},
    "switch is a click": {"add(play(step, chooseMove(step)))": "handlePlay(chooseMove(step))"},
    "never called": {"if (STAGE < 3 || isOver(mine))": "if (true)", "STAGE >= 4": "false"},
    "pads the flat array": {
        "row < rows && column < columns ? step.squares[row * columns + column] : null": (
            "step.squares[i] ?? null"
        )
    },
    "no depth limit": {"squares.length > 9 ? 2 : Infinity": "Infinity"},
    "join drops nulls": {'squares.map((mark) => mark ?? "-").join("")': 'squares.join("")'},
    "only the first group": {"(match[1] || match[2] || match[3] || match[4])": "match[1]"},
    "own isMaximizing": {'minimax(squares, player === "O"': 'minimax(squares, player === "X"'},
    "square 0 is no move": {
        "else add(mine, play(mine, chooseMove(mine)));": (
            "else if (chooseMove(mine)) add(mine, play(mine, chooseMove(mine))); else add(mine);"
        )
    },
    "misses a diagonal on 6×3": {
        "if (lastColumn < 0 ||": "if ((rows > 5 && start === 11 && right < 0) || lastColumn < 0 ||"
    },
}


def app_files(style="tutorial", stage=7, edits=None):
    """Returns the app's files by path, with the challenges up to `stage` done, and edited."""
    files = _files_in(APPS / style)
    for old, new in {"STAGE = 7": f"STAGE = {stage}", **(edits or {})}.items():
        assert any(old in text for text in files.values()), old
        files = {path: text.replace(old, new) for path, text in files.items()}
    return files


def case_files(name):
    """Returns the files of a small app whose result in a browser is known."""
    return _files_in(APPS.with_name("cases") / name)


def _files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def write_app(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def graded_with_causes(host, files, *challenges, **options):
    return run(grade_app(find_app(files), host, challenges or range(1, 8), **options))


def graded(host, files, *challenges, **options):
    """Leaves out the search for causes, which changes no verdict and takes as long as the rest."""
    with patch("tictactoe_app.checker.app.grading.with_causes", return_value={}):
        return graded_with_causes(host, files, *challenges, **options)


def answers(report):
    """Returns the verdicts in brief: + for met, - for not met and ? for can't tell."""
    signs = {True: "+", False: "-", None: "?"}
    return "".join(signs[verdict.is_met] for verdict in report.verdicts.values())
