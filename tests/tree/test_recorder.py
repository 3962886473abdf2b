"""The tree that the page shows, against the real `minimax` and `alpha_beta`."""

import importlib
import sys
from itertools import count
from math import inf
from random import Random

import pytest

from tictactoe_app.ai.minimax import alpha_beta, minimax
from tictactoe_app.game import Position, Size
from tictactoe_app.tree.recorder.nodes import best_move, line_through, trace_of
from tictactoe_app.tree.recorder.recording import Stopped, Variant

MODULE = importlib.import_module("tictactoe_app.ai.minimax")
COUNTS = [
    ("---/---/---", 549_946, 20_866),
    ("X--/---/---", 59_705, 2_788),
    ("XO-/-X-/---", 1_061, 410),
]


def nearly_full(size, empty, seed):
    """An open position whose tree is more than one move deep."""
    random = Random(seed)
    while True:
        squares = random.choices("XO", k=size.area)
        for square in random.sample(range(size.area), empty):
            squares[square] = "-"
        position = Position(size, "".join(squares), random.choice("XO"))
        if not position.is_over and line_through(position)[0].node.visits > empty + 1:
            return position


SIZES = [Size(3, 3), Size(3, 4), Size(4, 4), Size(4, 4, 3), Size(1, 9, 3), Size(6, 5, 4)]
POSITIONS = [nearly_full(size, 6, seed) for size in SIZES for seed in range(4)]
POSITIONS += [Position.parse("X--/---/---"), nearly_full(Size(19, 19, 9), 5, 0)]


def arguments(position, depth=0):
    return list(position.squares), depth, position.to_move == "X", position.size


def calls_of(function, position, monkeypatch):
    """Runs the real function with no memory. Each call is (arguments, result), as it returns."""
    calls, name = [], function.__name__

    def recorded(board, *rest):
        calls.append((("".join(board), *rest), score := function(board, *rest)))
        return score

    with monkeypatch.context() as patch:
        patch.setattr(MODULE, name, recorded)
        recorded(*arguments(position), *((-inf, inf) if function is alpha_beta else ()))
    return calls


def walk(call, position, depth=0):
    """Each node or visit with its position and depth, in the order in which the calls return."""
    for move, child in call.children.items():
        yield from walk(child, position.play(move), depth + 1)
    yield call, position, depth


@pytest.mark.parametrize(("board", "plain", "pruned"), COUNTS)
def test_the_counts_are_the_known_ones(board, plain, pruned, monkeypatch):
    position = Position.parse(board)
    top = line_through(position)[0]
    assert (top.node.visits, top.visit.visits) == (plain, pruned)
    assert len(calls_of(alpha_beta, position, monkeypatch)) == pruned


@pytest.mark.parametrize(
    ("board", "limit", "score", "counts"),
    [
        ("---/---/---", None, 0, (549_946, 20_866, 7_865)),
        ("---/---/---", 2, 1, (82, 36, 26)),
        ("---/---/---", 3, 3, (586, 163, 96)),
        ("OOX/X--/OX-", None, 997, (16, 14, 16)),
    ],
)
def test_order_and_limit_save_what_an_independent_search_found(board, limit, score, counts):
    by_row, by_centre = (
        line_through(Position.parse(board), variant=Variant(is_centre_first, limit))[0]
        for is_centre_first in (False, True)
    )
    assert (by_row.node.visits, by_row.visit.visits, by_centre.visit.visits) == counts
    assert {by_row.node.score, by_row.visit.score, by_centre.visit.score} == {score}


def test_a_stopped_recording_goes_on_where_it_was_and_leaves_no_trace(edit):
    edit({})  # so that nothing is recorded yet
    position, trace, stops = Position.parse("X--/-O-/---"), sys.gettrace(), count()
    while next(stops) < 500:
        try:
            top = line_through(position, stop=lambda: True)[0]
            break
        except Stopped:
            assert sys.gettrace() is trace
    assert 10 < next(stops) < 500
    assert (top.node.visits, top.node.score, top.visit.score) == (7_332, 0, 0)


def test_a_stop_that_is_swallowed_still_ends_the_recording(edit):
    # Python itself swallows an exception in a finalizer, or in a callback of the garbage collector.
    swallow = (
        "try:\n        for _ in range(5000): pass\n    except BaseException:\n        pass\n    "
    )
    edit({"winner = calculate_winner": f"{swallow}winner = calculate_winner"})
    position = Position.parse("XOX/OOX/---")
    with pytest.raises(Stopped):
        line_through(position, stop=lambda: True)
    assert trace_of(position, Variant(), False, None).at_return.line_number > 0


@pytest.mark.parametrize("position", POSITIONS[:-2] + POSITIONS[-1:], ids=range(len(POSITIONS) - 1))
def test_the_nodes_are_the_calls_of_minimax(position, monkeypatch):
    top = line_through(position)[0].node
    calls = calls_of(minimax.__wrapped__, position, monkeypatch)
    assert top.visits == len(calls)
    assert calls == [
        ((board.squares, depth, node.is_maximizing, board.size), node.score)
        for node, board, depth in walk(top, position)
    ]


def test_every_classic_position_has_the_score_of_minimax_by_both_searches():
    level = {Position.empty(): line_through(Position.empty())[0].node}
    checked = 0
    for depth in range(10):
        for position, node in level.items():
            board, *rest = arguments(position, depth)
            assert node.score == minimax(board, *rest)
            assert depth < 3 or node.score == alpha_beta(board, *rest)  # the top is slow
            assert "".join(board) == position.squares
        checked += len(level)
        level = {
            position.play(move): child
            for position, node in level.items()
            for move, child in node.children.items()
        }
    assert checked == 5_478


@pytest.mark.parametrize("position", POSITIONS, ids=range(len(POSITIONS)))
def test_the_visits_are_the_calls_of_alpha_beta(position, monkeypatch):
    top = line_through(position)[0].visit
    calls = calls_of(alpha_beta, position, monkeypatch)
    assert top.visits == len(calls)
    assert calls == [
        ((board.squares, *arguments(board, depth)[1:], visit.alpha, visit.beta), visit.score)
        for visit, board, depth in walk(top, position)
    ]


@pytest.mark.parametrize("position", POSITIONS, ids=range(len(POSITIONS)))
def test_a_bound_holds_and_a_score_inside_the_window_is_exact(position):
    for visit, board, depth in walk(line_through(position)[0].visit, position):
        assert visit.at_least <= minimax(*arguments(board, depth)) <= visit.at_most
        if visit.score > visit.alpha:
            assert visit.at_least == visit.score
        if visit.score < visit.beta:
            assert visit.at_most == visit.score


def test_alpha_beta_undoes_its_moves_also_at_a_cut():
    board = list("XX-OO----")
    assert (alpha_beta(board, 0, True), alpha_beta(board, 0, False)) == (999, -999)
    assert board == list("XX-OO----")


@pytest.mark.parametrize("position", POSITIONS, ids=range(len(POSITIONS)))
def test_the_line_of_best_play_keeps_its_score_and_is_never_pruned(position):
    line = line_through(position)
    score = line[0].node.score
    for branch in line:
        assert (branch.node.score, branch.visit.at_least, branch.visit.at_most) == (score,) * 3
        assert best_move(branch.visit) == best_move(branch.node)
    assert line[-1].node.children == {}


def test_a_line_follows_the_chosen_moves_while_they_are_legal():
    def moves(*chosen):
        return line_through(Position.parse("XX-/OO-/---"), chosen)[-1].moves

    assert moves() == moves(0) == moves(99, 8) == (2,)
    assert moves(8) == moves(8, 8, 2) == moves(8, 5, 2) == (8, 5)


@pytest.mark.parametrize("board", ["XXX/OO-/---", "XX-/OOO/X--", "XOX/XOO/OXX", "XXX/OOO/---"])
def test_a_finished_game_is_a_tree_of_one_board(board):
    position = Position.parse(board)
    (top,) = line_through(position)
    assert top.node.score == minimax(*arguments(position))


def test_ten_empty_squares_are_refused():
    with pytest.raises(ValueError, match="at most 9 empty squares"):
        line_through(Position.empty(Size(2, 5)))
