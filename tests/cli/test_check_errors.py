"""`tictactoe check` reads ordinary files, and leads with the real error of the others."""

import json

import pytest

from support.player_files import FIRST_EMPTY, run_check, write
from support.scripts import BY_RULES, EXAMPLE, WINNER
from tictactoe_app.checker.player_file import PlayerFile
from tictactoe_app.game import Position

pytestmark = pytest.mark.slow

PLAYER = WINNER + BY_RULES
IN_A_COMPONENT = f"""
import {{ useState }} from "react";
export default function Game() {{ {BY_RULES} return <div />; }}
"""


def first_move(path):
    with PlayerFile(path) as file:
        reply = file.move(Position.empty())
    return reply.failure or reply.value


def notebook(folder, *cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    cells = [{"cell_type": "markdown", "source": ["# Mine"]}, *code]
    return write(folder, json.dumps({"cells": cells}), "mine.ipynb")


@pytest.mark.parametrize(
    ("source", "start", "has_adapter"),
    [
        (
            EXAMPLE.replace("= calculateWinner(board)", "= calculateWiner(board)"),
            "threw ReferenceError on line 12: calculateWiner is not defined",
            False,
        ),
        (
            EXAMPLE.replace("  let best =", "  minimax(board, depth, true);\n  let best ="),
            "threw RangeError on line",
            False,
        ),
        (EXAMPLE.replace("board.includes", "board.include"), "threw TypeError on line 14", True),
        (
            'import { calculateWinner } from "./winner.js";\n' + BY_RULES,
            'stopped on line 5: it needs the file "./winner.js"',
            False,
        ),
        (
            'import { findBestMove } from "./ai.js";',
            'cannot reach findBestMove: it needs the file "./ai.js"',
            False,
        ),
        (
            'import { range } from "lodash";\nif (range(9).length !== 9) throw new Error("No");',
            'threw Error on line 2: No; it needs "lodash"',
            False,
        ),
        (IN_A_COMPONENT, "has findBestMove, but not at the top level: `tictactoe grade`", False),
    ],
    ids=["misspelled", "recursion", "method", "file", "player's file", "package", "component"],
)
def test_a_refusal_leads_with_the_real_error(tmp_path, source, start, has_adapter):
    result = run_check(write(tmp_path, source, "App.js"))
    assert result.exit_code == 2
    assert f"App.js cannot be used: it {start}" in result.stderr
    assert "board format" not in result.stderr
    assert ("moveForCheck" in result.stderr) == has_adapter


@pytest.mark.parametrize("name", ["index.html", "Game.vue"])
def test_a_file_of_another_kind_is_told_so(tmp_path, name):
    (tmp_path / name).write_text(PLAYER)
    assert "is a page or a component" in run_check(tmp_path / name).stderr


@pytest.mark.parametrize(
    "line",
    [
        "const base = import.meta.env.BASE_URL;",
        "const ready = await Promise.resolve(true);",
        "const turn = 1; function neverCalled() { turn = 2; }",
        "const click = new Audio('click.mp3'); click.volume = 0.5;",
        "requestAnimationFrame(function draw() { requestAnimationFrame(draw); });",
        "const isDark = matchMedia('(prefers-color-scheme: dark)').matches;",
        "import Board from './Board.js'; const isBoard = {} instanceof Board;",
    ],
)
def test_ordinary_javascript_loads(tmp_path, line):
    assert first_move(write(tmp_path, f"{line}\n{PLAYER}", "App.js")) == 4


@pytest.mark.parametrize(("name", "source"), [("App.js", PLAYER), ("mine.py", FIRST_EMPTY)])
def test_a_folder_whose_name_is_not_utf_8_is_read(tmp_path, name, source):
    try:
        path = write(tmp_path / "Jos\udce9", source, name)
    except (OSError, UnicodeError):
        pytest.skip("this file system takes only Unicode names")
    assert first_move(path) in (0, 4)
    write(tmp_path, "", "other.py")
    assert "Jos\\udce9 " in run_check(tmp_path).stdout


@pytest.mark.parametrize(
    "cell",
    [
        "display('hello')",
        "from IPython.display import clear_output\nclear_output(wait=True)",
        "if True:\n    !pip install numpy",
        "if True:\n    %time total = sum(range(9))",
        "%%html\n<h1>Tic-tac-toe's board</h1>",
    ],
)
def test_an_ordinary_notebook_loads(tmp_path, cell):
    assert first_move(notebook(tmp_path, cell, FIRST_EMPTY)) == 0


@pytest.mark.parametrize(("line", "error"), [("1 / 0", "ZeroDivision"), ("x = (", "Syntax")])
def test_an_error_in_a_notebook_has_its_cell_and_line(tmp_path, line, error):
    failure = first_move(notebook(tmp_path, FIRST_EMPTY, f"x = 1\n{line}"))
    assert failure.in_brief == f"raised {error}Error on line 2 of cell 3"


def test_a_table_on_one_long_line_is_read(tmp_path):
    table = ", ".join(f"k{number}: {number}" for number in range(15_000))
    assert first_move(write(tmp_path, f"{PLAYER}\nconst BOOK = {{{table}}};", "App.js")) == 4
