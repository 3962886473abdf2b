"""The cause that `tictactoe check` names, the challenges, and a teacher's folder."""

import csv
import io
import json

import pytest

from support.player_files import FIRST_EMPTY, run_check, write
from support.servers import ROOT
from tictactoe_app.ai import rule_based
from tictactoe_app.checker.functions.verdicts import by_the_rules
from tictactoe_app.game import Position

EXAMPLE = (ROOT / "examples/my_player.js").read_text()
# With a cache, only to be quick.
REMEMBERS = """
const scores = new Map(), plain = minimax;
minimax = (board, depth, isMaximizing) => {
  const key = `${board} ${depth} ${isMaximizing}`;
  return scores.get(key) ?? scores.set(key, plain(board, depth, isMaximizing)).get(key);
};
"""
ANY_SIZE = """
function calculateWinnerNxM(grid, cols, rows) {
  const k = Math.min(rows, cols), at = (r, c) => c >= 0 && c < cols && grid[r * cols + c];
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
        const line = Array.from({ length: k }, (_, n) => at(r + down * n, c + right * n));
        if (line[0] && line.every((mark) => mark === line[0])) return line[0];
      }
  return null;
}
"""
MISSES_A_DIAGONAL = ANY_SIZE.replace("if (line[0]", "if (!(r === 3 && right < 0) && line[0]")


def edited(old, new):
    assert EXAMPLE.count(old) == 1
    return EXAMPLE.replace(old, new) + REMEMBERS


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            '.map((mark) => mark ?? "-").join("")',
            '.join("").padEnd(9, "-")',
            "calculateWinner is wrong. Mend that first",
        ),
        ("\\4)/;", "\\4)/g;", "calculateWinner gives the same board two different answers"),
        ("    board[square] = null;\n", "", "minimax leaves marks on the board"),
        ("if (!board.includes(null)) return 0;", "", "It returned Infinity, where 0 is right"),
        ('1, player === "O")', '1, player === "X")', "minimax is right, so the fault is in findB"),
        ('player === "X" ? 1 : -1', "1", "only as O. minimax is right"),
        ("return bestMove;", "return bestMove || null;", "Every fault has square 0 as its right"),
    ],
)
def test_the_lowest_cause_leads_the_report(tmp_path, old, new, cause):
    result = run_check(write(tmp_path, edited(old, new), "App.js"))
    assert (result.exit_code, cause in result.stdout.split("\n\n")[1]) == (1, True), result.stdout
    assert ("Fault, in" in result.stdout) == ("findBestMove" in result.stdout.split("\n\n")[1])


def test_a_winner_that_is_wrong_on_a_tall_board_is_a_fault_only_at_that_size(tmp_path):
    path = write(tmp_path, MISSES_A_DIAGONAL, "App.js")
    classic = run_check(path)
    assert classic.exit_code == 0
    assert "Cause: calculateWinnerNxM is wrong on 6×3" in classic.stdout
    assert "Challenge 6, other sizes: no (wrong on 6×3)" in classic.stdout

    write(tmp_path, EXAMPLE + REMEMBERS + MISSES_A_DIAGONAL, "App.js")
    tall = run_check(path, "--size", "6x3", "--json")
    found = json.loads(tall.stdout)
    assert (tall.exit_code, found["find_best_move"]) == (1, None)  # which is for 3×3 alone
    assert found["calculate_winner"]["faults"]["wrong_winner"]["board"].count("/") == 5
    met = [grade["is_met"] for grade in found["challenges"].values()]
    assert met == [True, False, True, True, False]


def test_a_player_for_one_side_is_judged_on_it_unless_told_otherwise(tmp_path):
    source = edited("(squares, player) {", '(squares) { const player = "O";')
    path = write(tmp_path, source, "App.js")
    result = run_check(path)
    assert (result.exit_code, "Passed: no faults, as O only." in result.stdout) == (0, True)
    assert "Challenge 4, both sides: no (it plays only O)" in result.stdout
    assert run_check(path, "--side", "X", "--against", "rules").exit_code == 1


def test_a_folder_gives_one_table_in_which_text_stays_text(tmp_path):
    files = {
        "Zoe/src/App.js": ANY_SIZE,
        "Zoe/src/index.js": "import './App';",
        "Zoe/node_modules/a/index.js": "function findBestMove() {}",
        "=cmd\x1b[2J.py": "x = (",
        "adam.py": FIRST_EMPTY,
        "essay.pdf": "",
        ".DS_Store": "",
    }
    for name, source in files.items():
        write(tmp_path, source, name)
    result = run_check(tmp_path, "--csv")
    header, *rows = csv.reader(io.StringIO(result.stdout))
    assert (result.exit_code, header[0], len(header)) == (2, "Hand-in", 8)
    assert [row[0] for row in rows] == [r"'=cmd\x1b[2J.py", "adam.py", "essay.pdf", "Zoe"]
    assert rows[0][-1] == "raised SyntaxError on line 1"
    assert rows[1][-1] == "find_best_move missed a win in one"
    assert rows[3][1:] == ["yes", *["not shown"] * 3, "yes", "0", ""]


def test_verdicts_do_not_follow_a_students_edit_of_the_rules(monkeypatch):
    monkeypatch.setattr(rule_based, "move_order", lambda size: (1, 3, 5, 7, 0, 2, 6, 8, 4))
    verdicts = by_the_rules(Position.empty())
    assert [move for move in verdicts if verdicts[move] == "right"] == [4]


@pytest.mark.parametrize("name", ["find_best_move", "calculate_winner"])
def test_a_function_that_runs_out_of_time_is_offered_more(tmp_path, name):
    path = write(tmp_path, f"def {name}(squares):\n    while '-': pass")
    cause = f"Cause: {name} ran out of time. If it is only slow, --seconds gives it longer."
    assert cause in run_check(path, "--seconds", 0.1).stdout
