"""The cause that `tictactoe check` names, the challenges, and a teacher's folder."""

import csv
import io
import json
import re
import runpy

import pytest

from support.player_files import FIRST_EMPTY, run_check, write
from support.scripts import ANY_SIZE, EXAMPLE, REMEMBERS, edited
from support.servers import ROOT
from tictactoe_app.ai import rule_based
from tictactoe_app.checker.functions.verdicts import judge_by_rules
from tictactoe_app.game import Position

pytestmark = pytest.mark.slow

MISSES_A_DIAGONAL = ANY_SIZE.replace("if (line[0]", "if (!(r === 3 && right < 0) && line[0]")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            '.join("")',
            '.join("").replace("X", "-")',
            "calculateWinner is wrong. Fix this first",
        ),
        ('.map((mark) => mark ?? "-")', "", 'is wrong with null and right with "-". join'),
        ("match.slice(1).find(Boolean)", "match[1]", "finds rows, and misses columns and diag"),
        ("\\4)/;", "\\4)/g;", "calculateWinner gives the same board two different answers"),
        ("    board[square] = null;\n", "", "minimax leaves marks on the board"),
        (
            "if (!board.includes(null)) return 0;",
            "",
            ") returned Infinity, where 0 is right",
        ),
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
    assert "Challenge 6, other sizes: no (wrong on 6×3, " in classic.stdout

    write(tmp_path, EXAMPLE + REMEMBERS + MISSES_A_DIAGONAL, "App.js")
    tall = run_check(path, "--size", "6x3", "--json")
    found = json.loads(tall.stdout)
    assert (tall.exit_code, found["find_best_move"]) == (1, None)  # which is for 3×3 alone
    assert found["calculate_winner"]["faults"]["wrong_winner"]["board"].count("/") == 5
    met = [grade["is_met"] for grade in found["challenges"].values()]
    assert met == [True, True, True, True, False]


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
    assert rows[3][1:] == ["yes", *["not shown"] * 3, "yes", "0", "checked src/App.js"]


def test_verdicts_do_not_follow_a_students_edit_of_the_rules(monkeypatch):
    monkeypatch.setattr(rule_based, "move_order", lambda size: (1, 3, 5, 7, 0, 2, 6, 8, 4))
    verdicts = judge_by_rules(Position.empty())
    assert [move for move in verdicts if verdicts[move] == "right"] == [4]


@pytest.mark.parametrize("name", ["find_best_move", "calculate_winner"])
def test_a_function_that_runs_out_of_time_is_offered_more(tmp_path, name):
    path = write(tmp_path, f"def {name}(squares):\n    while '-': pass")
    cause = f"Cause: {name} ran out of time. If it is only slow, --seconds gives it longer."
    assert cause in run_check(path, "--seconds", 0.1).stdout


def test_an_undo_with_the_wrong_value_is_named_unless_it_is_harmless(tmp_path):
    dashes = EXAMPLE.replace("!== null", '!== "-"').replace("includes(null)", 'includes("-")')
    stdout = run_check(write(tmp_path, dashes + REMEMBERS, "App.js")).stdout
    assert 'Cause: minimax turns empty squares into null. Undo a move with "-"' in stdout

    harmless = edited("board[square] = null", 'board[square] = ""')
    harmless = harmless.replace("board[square] !== null", "board[square]").replace("??", "||")
    harmless = harmless.replace("!board.includes(null)", "depth > 2 || board.every(Boolean)")
    stdout = run_check(write(tmp_path, harmless, "App.js")).stdout
    assert "Cause: minimax gives a wrong score" in stdout


@pytest.mark.parametrize(
    ("extra", "inside", "outside"),
    [
        ("rows, cols", "rows, cols", "3, 3"),
        ("alpha, beta", "alpha, beta", "-Infinity, Infinity"),
        ("player", "player", "player"),
        ("aiPlayer, humanPlayer", "aiPlayer, humanPlayer", '"X", "O"'),
        ("memo = {}", "memo", "{}"),
    ],
)
def test_the_wrong_flag_is_found_when_minimax_takes_more(tmp_path, extra, inside, outside):
    source = EXAMPLE.replace("depth, isMaximizing)", f"depth, isMaximizing, {extra})")
    source = source.replace("!isMaximizing)", f"!isMaximizing, {inside})")
    source = source.replace('1, player === "O")', f'1, player === "X", {outside})')
    # It gets a cache, only to be quick. REMEMBERS would hide the parameters.
    look_up = "const key = `${board} ${depth} ${isMaximizing}`; if (key in seen) return seen[key];"
    source = "const seen = {};" + source.replace("let best =", f"{look_up} let best =")
    source = source.replace("return best;", "return (seen[key] = best);")
    stdout = run_check(write(tmp_path, source, "App.js")).stdout
    assert "minimax is right, so the fault is in findBestMove. Does it pass isMaximizing" in stdout


def test_a_wrong_score_comes_with_a_call_that_returns_it():
    path = ROOT / "tests/data/cases/max-in-both-branches.py"
    found = re.search(r"With O to move, (minimax\(.*\)) returned (\S+),", run_check(path).stdout)
    assert eval(found[1], runpy.run_path(path)) == int(found[2])


def test_a_wrong_minimax_with_no_player_has_not_passed(tmp_path):
    source = (ROOT / "tests/data/cases/max-in-both-branches.py").read_text()
    printed = run_check(write(tmp_path, source.partition("def find_best_move")[0])).stdout
    assert "\nNot passed: minimax gives a wrong score." in printed and "\nPassed" not in printed
