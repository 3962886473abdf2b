"""`tictactoe check` blames no right code, and claims no more than it saw."""

import json

import pytest

from support.player_files import run_check, write
from support.scripts import ANY_SIZE, BY_RULES, EXAMPLE, REMEMBERS, WINNER, edited

pytestmark = pytest.mark.slow

PERFECT = EXAMPLE + REMEMBERS
MARKS_FROM_A_CONSTRUCTOR = """
let MINE, YOURS;
function Game() { MINE = "O"; YOURS = "X"; }
function minimax(board, isMaximizing) {
  const winner = calculateWinner(board);
  if (winner) return winner === "O" ? 1 : -1;
  const scores = [];
  for (let n = 0; n < 9; n++) {
    if (board[n] !== null) continue;
    const copy = [...board];
    copy[n] = isMaximizing ? MINE : YOURS;
    scores.push(board.filter((mark) => !mark).length > 3 ? 0 : minimax(copy, !isMaximizing));
  }
  return !scores.length ? 0 : isMaximizing ? Math.max(...scores) : Math.min(...scores);
}
function findBestMove(board) {
  const free = [...board.keys()].filter((n) => board[n] === null);
  const scores = free.map((n) => minimax(board.with(n, "O"), false));
  return free[scores.indexOf(Math.max(...scores))];
}
"""
SCORE_AND_SQUARE_FROM_1 = """
from functools import cache
from tictactoe_app.game import calculate_winner as won
@cache
def search(cells, mark):
    if won(list(cells.replace(" ", "-"))):
        return -1, 0
    other = "X" if mark == "O" else "O"
    options = [
        (-search(cells[:n] + mark + cells[n + 1:], other)[0], n + 1)
        for n in range(9) if cells[n] == " "
    ]
    return max(options, default=(0, 0))
def best_move(board, player):
    return search("".join(cell for row in board for cell in row), player)
"""
MARKS_SET_BY_THE_GAME = """
ai_mark = human_mark = None
def best_move(board):
    free = [n for n in range(9) if board[n] == " "]
    near = [n for n in free if board[n - 1] in (ai_mark, human_mark)]
    return (near + free)[0]
"""


def challenges(path):
    return json.loads(run_check(path, "--json").stdout)["challenges"]


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("App.js", WINNER + MARKS_FROM_A_CONSTRUCTOR, "puts undefined on a board on line 20"),
        ("mine.py", MARKS_SET_BY_THE_GAME, "ai_mark holds nothing after loading"),
        ("mine.py", SCORE_AND_SQUARE_FROM_1, "has best_move(board, player), which"),
    ],
    ids=["undefined", "None", "score and square"],
)
def test_a_player_whose_reading_is_in_doubt_is_refused(tmp_path, name, source, words):
    result = run_check(write(tmp_path, source, name))
    assert (result.exit_code, words in result.stderr) == (2, True), result.output
    assert "against perfect play" not in result.stdout


def test_a_pair_that_is_legal_only_on_full_boards_is_refused(tmp_path):
    source = """
        def best_move(board):
            free = [n for n in range(9) if board[n // 3][n % 3] == " "]
            return divmod(free[0], 3) if 1 < len(free) < 5 else (0, 9)
    """
    assert "moves are illegal, so it may mean" in run_check(write(tmp_path, source)).stderr


@pytest.mark.parametrize(("sign", "is_right"), [('player === "X" ? 1 : -1', True), ("1", False)])
def test_a_minimax_beside_the_rules_is_checked_too(tmp_path, sign, is_right):
    source = edited('player === "X" ? 1 : -1', sign).replace("findBestMove", "findBestMoveMinimax")
    found = json.loads(run_check(write(tmp_path, source + BY_RULES, "App.js"), "--json").stdout)
    three, five = found["challenges"]["3"], found["challenges"]["5"]
    assert (found["ok"], three["is_met"], five["is_met"]) == (is_right, True, is_right)
    assert found["functions"][0] == "findBestMoveMinimax(squares, player)"
    assert five["why"].startswith("findBestMoveMinimax: ")


def test_time_asleep_is_not_counted_against_the_limit(tmp_path):
    source = """
        import time
        def find_best_move(squares):
            time.sleep(1.5 * (squares == ["-"] * 4))
            return squares.index("-")
    """
    assert run_check(write(tmp_path, source), "--size", "2x2", "--seconds", 1).exit_code == 0


def test_a_player_that_sleeps_for_ever_is_ended(tmp_path):
    source = """
        import time
        def find_best_move(squares):
            time.sleep(600 * (squares == ["-"] * 4))
            return squares.index("-")
    """
    stdout = run_check(write(tmp_path, source), "--size", "2x2", "--seconds", 0.1).stdout
    assert "was still running after 0.1 s on line 3" in stdout


@pytest.mark.parametrize(
    ("order", "why"),
    [("4, 0, 2", "it follows them exactly"), ("4, 2, 0", "has its own move order")],
)
def test_right_rules_are_not_headed_failed(tmp_path, order, why):
    result = run_check(write(tmp_path, WINNER + BY_RULES.replace("4, 0, 2", order), "App.js"))
    assert (result.exit_code, why in result.stdout) == (1, True)
    assert "\nPassed challenge 3." in result.stdout
    assert "Failed" not in result.stdout
    assert "Cause" not in result.stdout


def test_rules_that_do_not_block_fail(tmp_path):
    source = WINNER + BY_RULES.replace(' ?? winFor(player === "X" ? "O" : "X")', "")
    stdout = run_check(write(tmp_path, source, "App.js")).stdout
    assert "\nFailed" in stdout
    assert "Challenge 3, the rules: no" in stdout


def test_functions_alone_earn_no_yes_for_the_switch(tmp_path):
    stdout = run_check(write(tmp_path, PERFECT, "App.js")).stdout
    assert "Challenge 3, the rules: yes (it plays perfectly" in stdout
    assert "Challenge 4, both sides: functions right" in stdout
    assert "tictactoe grade" in stdout


def test_challenge_4_fails_if_a_side_wins_in_self_play(tmp_path):
    source = WINNER + BY_RULES.replace(' ?? winFor(player === "X" ? "O" : "X")', "")
    four = challenges(write(tmp_path, source, "App.js"))["4"]
    assert (four["is_met"], four["why"]) == (False, "O wins when it plays itself")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("Math.min(rows, cols)", "3", "wrong on 4×4, 4×5, 5×4"),
        ("cols, rows) {", "n) { const cols = n, rows = n;", "no parameters for a wide or a tall"),
    ],
)
def test_challenge_6_needs_long_lines_and_oblong_boards(tmp_path, old, new, why):
    six = challenges(write(tmp_path, ANY_SIZE.replace(old, new), "App.js"))["6"]
    assert (six["is_met"], why in six["why"]) == (False, True), six
