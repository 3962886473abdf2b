"""The shapes that students' files take. Each player here takes a win, or else blocks."""

import textwrap

import pytest

from support.player_files import run_check, write
from tictactoe_app.checker.functions.helpers import find_winners
from tictactoe_app.checker.player_file import PlayerFile
from tictactoe_app.checker.sandbox.event_loop import run
from tictactoe_app.checker.sandbox.reply import UnusableFileError
from tictactoe_app.game import CLASSIC, Position

pytestmark = pytest.mark.slow

RACE = {"X": Position.parse("XX-/OO-/---"), "O": Position.parse("XX-/OO-/--X")}
WINS = {"X": 2, "O": 5}

PYTHON = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def choose(cells, empty, me, you):
    free = [n for n in range(9) if cells[n] == empty]
    for mark in (me, you):
        for n in free:
            if any(n in line and all(m == n or cells[m] == mark for m in line) for line in LINES):
                return n
    return free[0]
"""
APP = """
import React, { useState } from "react";
import "./styles.css";
const LINES = "012 345 678 036 147 258 048 246".split(" ").map((l) => [...l].map(Number));
export default function Game() {
  const [squares] = useState(Array(9).fill(EMPTY));
  return <>{squares.map((mark) => <button>{mark}</button>)}</>;
}
function lineIn(cells) {
  return LINES.find((l) => cells[l[0]] !== EMPTY && l.every((n) => cells[n] === cells[l[0]]));
}
function choose(cells, me) {
  console.log(me);
  const free = [...cells.keys()].filter((n) => cells[n] === EMPTY);
  const winsFor = (mark) => free.find((n) => lineIn(cells.with(n, mark)));
  return winsFor(me) ?? winsFor(me === "X" ? "O" : "X") ?? free[0];
}
"""


def sides_and_moves(path):
    with PlayerFile(path) as file:
        sides = file.player().sides
        return {side: file.move(RACE[side]).value for side in sides}


@pytest.mark.parametrize(
    ("source", "sides"),
    [
        ("def find_best_move(squares): return choose(squares, None, 'O', 'X')", "O"),
        ("def findBestMove(board): return choose(board, '', 'X', 'O')", "X"),
        ("def best_move(b): return divmod(choose(sum(b, []), '_', 'O', 'X'), 3)", "O"),
        (
            "ROW, SHOWN = [0, 0, 0], ['X', 'O']\n"
            "def best_move(grid): return divmod(choose(sum(grid, []), 0, 2, 1), 3)",
            "O",
        ),
        ("def computer_move(board): board[choose(board, ' ', 'O', 'X')] = 'O'", "O"),
        ("def get_ai_move(board, ai, human): return choose(board, ' ', ai, human)", "XO"),
        (
            "def minimax(board):\n    cells = sum(board, [])\n"
            "    turns = 'XO' if cells.count(None) % 2 else 'OX'\n"
            "    return divmod(choose(cells, None, *turns), 3)",
            "XO",
        ),
        (
            "import tkinter\nwindow = tkinter.Tk()\nwindow.mainloop()\n"
            "def best_move(board): return choose(board, ' ', 'O', 'X')",
            "O",
        ),
        (
            "while True:\n    try: move = int(input('Your move: '))\n    except: print('No.')\n"
            "def best_move(board, is_x): return choose(board, ' ', *('XO' if is_x else 'OX'))",
            "XO",
        ),
    ],
)
def test_python_is_read_as_it_stands(tmp_path, source, sides):
    moves = sides_and_moves(write(tmp_path, PYTHON + source))
    if "find_best_move(squares)" in source:  # judged on both sides, whichever it plays
        assert moves == {"X": WINS["O"], "O": WINS["O"]}
    else:
        assert moves == {side: WINS[side] for side in sides}


@pytest.mark.parametrize(
    ("name", "empty", "parameters", "side", "winner", "sides"),
    [
        ("App.js", "null", "squares, player", "player", "line && squares[line[0]]", "XO"),
        ("App.js", "' '", "squares", "'O'", "line ? {winner: squares[line[0]], line} : {}", "O"),
        ("App.jsx", "''", "squares, xIsNext", "xIsNext ? 'X' : 'O'", "line", "XO"),
        (
            *("App.js", "'-'", "squares, isMaximizing", "isMaximizing ? 'O' : 'X'"),
            *("line ? [squares[line[0]], line] : [null, []]", "XO"),
        ),
        (
            *("App.tsx", "null", "squares: string[], rows: number, cols, k, player"),
            *("rows * cols * k === 27 && player", "line && squares[line[0]]", "XO"),
        ),
        (
            *("App.js", "null", "squares, playermove, { boardSize }"),
            *("boardSize === 3 && playermove", "line && squares[line[0]]", "XO"),
        ),
    ],
)
def test_a_react_app_is_read_as_it_stands(tmp_path, name, empty, parameters, side, winner, sides):
    source = APP.replace("EMPTY", empty) + textwrap.dedent(f"""
        const findBestMoveMinimax = ({parameters}) => choose(squares, {side});
        function calculateWinner(squares) {{ const line = lineIn(squares); return {winner}; }}
    """)
    with PlayerFile(write(tmp_path, source, name)) as file:
        player = file.player()
        moves = {side: file.move(RACE[side]).value for side in player.sides}
        assert moves == {side: WINS[side] for side in sides}
        (signature,) = run(find_winners(file.code, player, CLASSIC))
        boards = [RACE["X"], RACE["X"].play(2), RACE["O"].play(5)]
        assert all(map(signature.names_the_winner, boards, run(file.code.ask(signature, boards))))


@pytest.mark.parametrize(
    ("function", "is_found"),
    [
        ("declareWinner(squares) { return squares[lineIn(squares)?.[0]]; }", True),
        ("declareWinner(text) { document.title = text; }", False),
    ],
)
def test_declare_winner_counts_only_if_it_judges_a_board(tmp_path, function, is_found):
    source = APP.replace("EMPTY", "null") + f"function {function}"
    source += "function findBestMove(squares) { return choose(squares, 'O'); }"
    with PlayerFile(write(tmp_path, source, "App.js")) as file:
        assert len(run(find_winners(file.code, file.player(), CLASSIC))) == is_found


@pytest.mark.parametrize(
    ("name", "source", "blanks"),
    [
        (
            "mine.py",
            PYTHON + "def best_move(board): return choose(board, ' ', 'O', 'X') + 1\ninput()",
            ["[mark.replace('-', ' ') for mark in squares]", "move - 1"],
        ),
        (
            "mine.py",
            PYTHON + "grid = []\ndef ai_move(): return 0, 0, choose(grid, '-', 'O', 'X')",
            ["squares", "move[2]"],
        ),
        (
            "App.js",
            APP.replace("EMPTY", "null") + "const bestMove = (game) => choose(game.cells, 'O');",
            ["{cells: squares.map((mark) => (mark === '-' ? null : mark))}", "move"],
        ),
    ],
    ids=["from 1", "a global board", "a board of its own"],
)
def test_a_misfit_has_no_faults_and_its_adapter_works(tmp_path, name, source, blanks):
    path = write(tmp_path, source, name)
    result = run_check(path)
    assert (result.exit_code, result.stdout) == (2, "")
    adapter = result.stderr.partition("\n\n")[2]
    for blank in blanks:
        adapter = adapter.replace("___", blank, 1)
    assert sides_and_moves(write(tmp_path, f"{source}\n{adapter}", name)) == {"O": WINS["O"]}


@pytest.mark.parametrize(
    ("parameters", "result"),
    [
        ("is_ai_turn", "4"),
        ("board, depth, is_maximizing", "0"),
        ("board", "board.index('cross') if 'cross' in board else board.index(None)"),
    ],
)
def test_a_minimax_that_gives_a_score_or_sees_no_marks_is_no_player(tmp_path, parameters, result):
    with pytest.raises(UnusableFileError, match="has minimax"):
        sides_and_moves(write(tmp_path, f"def minimax({parameters}): return {result}"))


@pytest.mark.parametrize("header", ["find_best_move(squares)", "best_move(squares, player)"])
def test_a_crash_is_not_hidden_by_marks_that_the_file_cannot_see(tmp_path, header):
    source = f"def {header}: return squares.index('-') if squares.count('X') < 2 else 1 / 0"
    assert "ZeroDivisionError" in run_check(write(tmp_path, source)).output


def test_a_move_is_found_in_an_object_inside_an_object(tmp_path):
    source = (
        APP.replace("EMPTY", "null")
        + """
        function findBestMove(squares, player) {
          const square = choose(squares, player);
          return { score: 0, bestMove: { row: Math.floor(square / 3), col: square % 3 } };
        }"""
    )
    assert sides_and_moves(write(tmp_path, source, "App.js")) == WINS


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("function aiMove() {}", "has aiMove(), which takes no board"),
        ("function bestMove(board, mood) {}", "has bestMove(board, mood): only these"),
        ("class Ai {\n  bestMove(board) {\n  }\n}", "has bestMove, but not at the top level"),
        ("const bestMove = (board) => board[0].push(0) && 99", "has bestMove(board), which"),
        ("const bestMove = (board) => board[0].push(0) && 99", "it returned 99"),
    ],
)
def test_a_misfit_is_told_about_its_player_and_not_its_minimax(tmp_path, player, words):
    source = f"function minimax(board, depth, isMaximizing) {{ return 0; }}\n{player}"
    assert words in run_check(write(tmp_path, source, "App.js")).stderr
