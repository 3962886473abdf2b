"""The Game tree page after a student has edited minimax.py."""

import pytest

from support.trees import SIXTEEN, boards, plain, view_of
from tictactoe_app.ai import minimax
from tictactoe_app.tree.views.page import Counts

FULL_BOARD = "    if not empty_squares(board):\n"
RECURSION = "score = minimax(board, depth + 1, not is_maximizing, size)"
CUT = "        if alpha >= beta:\n"
TEN_POINTS = {"WIN - depth": "10 - depth", "depth - WIN": "depth - 10"}


def first(statement):
    """The edit that has `minimax` begin with this."""
    return {"    # 1. The end cases.": f"    {statement}"}


@pytest.mark.parametrize(
    ("changes", "top", "key"),
    [
        ({}, "997", ["1000 − depth", "depth − 1000", "0"]),
        (TEN_POINTS, "7", ["0"]),
        ({"WIN - depth": "1", "depth - WIN": "-1"}, "1", ["0"]),
        ({"WIN - depth": "inf", "depth - WIN": "-inf"}, "+∞", ["0"]),
        ({"return 0": "return 3"}, "997", ["1000 − depth", "depth − 1000"]),
        ({"WIN - depth": "1 / (1 + depth)"}, "0.25", ["depth − 1000", "0"]),
    ],
)
def test_the_scores_follow_and_the_key_keeps_the_formulas_that_hold(edit, changes, top, key):
    edit(changes)
    view = view_of(SIXTEEN, "alpha_beta=on")
    assert (boards(view)[""].score, boards(view)[""].meaning) == (top, "X wins in 3")
    assert (list(view.formulas.values()), view.warning) == (key, "")


def test_the_key_follows_another_win_constant(edit, monkeypatch):
    edit({"WIN = 1000": "WIN = 10"})
    monkeypatch.setattr(minimax, "WIN", 10)
    assert list(view_of(SIXTEEN).formulas.values()) == ["10 − depth", "depth − 10", "0"]


def test_the_counts_follow(edit):
    edit({CUT: CUT.replace(">=", ">")})  # its one cut is for an equal score
    assert view_of(SIXTEEN).counts == Counts("16", "16")
    edit({FULL_BOARD: "    if depth == 1:\n"})
    assert view_of(SIXTEEN).counts == Counts("4", "4")


@pytest.mark.parametrize(
    "changes",
    [
        {FULL_BOARD: "    if depth >= 2 or not empty_squares(board):\n"},
        {"WIN - depth": "-5", "depth - WIN": "5"},
        {"max(best_score, score)": "score"},
        {"return 0": "return 3"},
    ],
    ids=range(4),
)
def test_what_is_said_of_a_board_stays_true_or_goes(edit, changes):
    truth = boards(view_of(SIXTEEN))
    edit(changes)
    said = boards(view_of(SIXTEEN))
    assert any(board.meaning == "" for board in said.values())
    assert all(said[line].meaning in (truth[line].meaning, "guess", "") for line in said)


def test_a_function_that_does_not_take_the_best_is_not_said_to(edit):
    edit({"max(best_score, score)": "score"})
    view = view_of(SIXTEEN)
    assert plain(view.note.text) == "X moves, and the call returns 0."
    assert "highest" not in view.steps[0].sentence + view.steps[-1].sentence
    assert not any("" in step.best_so_far for step in view.steps)


def test_an_edit_of_one_function_alone_is_pointed_out(edit):
    edit(first("WIN = 10"))
    assert "disagree" in view_of(SIXTEEN, "alpha_beta=on").warning


def test_recursion_through_a_helper_is_recorded(edit):
    helper = "def again(*arguments):\n    return minimax(*arguments)\n\n@Remembered"
    edit({RECURSION: RECURSION.replace("minimax", "again"), "@Remembered": helper})
    assert view_of(SIXTEEN).counts.plain == "16"


def test_a_guess_never_gets_into_a_table_of_the_students(edit):
    kept = "return SEEN.setdefault(str(board), best_score)\n\n\ndef alpha_beta"
    edit({"WIN = 1000": "WIN, SEEN = 1000, {}", "return best_score\n\n\ndef alpha_beta": kept})
    assert boards(view_of(SIXTEEN, "limit=1"))[""].score != "997"
    assert minimax.minimax(list(SIXTEEN.replace("/", "")), 0, True) == 997


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (first("1 / 0"), "minimax raised ZeroDivisionError('division by zero'). It was at line"),
        (first("raise SystemExit"), "minimax raised SystemExit"),
        (first("while True: pass"), "minimax seems never to end"),
        (first("sum(1 for _ in iter(int, 1))"), "minimax seems never to end"),
        (first("minimax(board, depth + 1, True)"), "without making a move"),
        ({RECURSION: f"while True: {RECURSION}"}, "minimax seems never to end"),
        ({"board[square] = empty": "pass"}, "a move was not undone"),
        ({"return 0": "return"}, "minimax returned None, which is not a score"),
        ({"winner = calculate_winner(board, size)": "winner = None"}, "after the game is over"),
    ],
    ids=range(9),
)
def test_a_function_that_makes_no_tree_gets_a_message(edit, changes, words):
    edit(changes)
    view = view_of("XX-/OO-/XO-")
    assert (view.rows, view.no_tree.is_error) == ([], True)
    assert words in view.no_tree.text


def test_a_loop_that_the_watchdog_stops_is_called_endless_too(edit, watched):
    file = edit(first("while True: sum(range(10**5))"))  # Its lines are too slow to count.
    line = file.read_text().partition("while True")[0].count("\n") + 1
    said = f"minimax seems never to end, and was stopped at line {line} of minimax.py."
    assert view_of(SIXTEEN).no_tree.text == said


@pytest.mark.parametrize(
    ("cut", "words"),
    [
        ("if alpha >= betta:", "alpha_beta raised NameError"),
        ("while True: pass\n        if alpha >= beta:", "alpha_beta seems never to end"),
    ],
    ids=["an exception", "a loop"],
)
def test_a_broken_alpha_beta_leaves_the_plain_tree(edit, cut, words):
    whole = view_of(SIXTEEN, "limit=2")
    edit({CUT: f"        {cut}\n"})
    view = view_of(SIXTEEN, "limit=2")
    assert (view.rows, view.counts) == (whole.rows, Counts(whole.counts.plain, ""))
    assert words in view.warning
    no_tree = view_of(SIXTEEN, "alpha_beta=on").no_tree
    assert words in no_tree.text
    assert (no_tree.offer, no_tree.game_link) == ("See the tree of plain minimax", view.game_link)


def test_a_finished_game_is_never_searched_on(edit):
    edit({"winner = calculate_winner(board, size)": "winner = None"})
    assert "after the game is over" in view_of("v1/5x5k2/a1,a2,b1/at3/X/off").no_tree.text
