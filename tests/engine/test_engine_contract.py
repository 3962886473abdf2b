"""What callers of `solve` and `analyse` rely on, whatever the budget."""

import pickle
from itertools import count
from math import inf, nan

import pytest

from tictactoe_app.engine import analyse, budget, solve
from tictactoe_app.game import Position, Size

GOMOKU = Size(15, 15, 5)
LARGEST = Size(19, 19, 5)


def placed(size, to_move, xs, os):
    marks = {size.square_at(*place): "X" for place in xs}
    marks |= {size.square_at(*place): "O" for place in os}
    return Position(size, "".join(marks.get(square, "-") for square in range(size.area)), to_move)


@pytest.mark.parametrize(
    ("board", "to_move", "moves", "value", "plies"),
    [
        ("-X-/-O-/OXX", "O", {2}, "win", 1),
        ("XXO/OX-/O--", "X", {7, 8}, "win", 1),
        ("X--/---/---", "O", {4}, "draw", None),
        ("XX-/O--/---", "O", {2}, "loss", 4),
        ("XX-/XO-/--O", "O", {2, 6}, "loss", 2),
        ("XX-XX/OO---/---OO", "X", {2}, "win", 1),
    ],
)
def test_positions_that_other_programs_get_wrong(board, to_move, moves, value, plies):
    result = solve(Position.parse(board, to_move), nodes=10_000)
    assert result.move in moves
    assert (result.value, result.plies) == (value, plies)


@pytest.mark.parametrize("search", [solve, analyse])
@pytest.mark.parametrize(
    ("board", "cause"), [("XXX/OO-/---", "X has won"), ("XOX/XOO/OXX", "draw")]
)
def test_a_finished_game_is_refused(search, board, cause):
    with pytest.raises(ValueError, match=cause):
        search(Position.parse(board))


@pytest.mark.parametrize("search", [solve, analyse])
@pytest.mark.parametrize("name", ["seconds", "nodes"])
@pytest.mark.parametrize("amount", [0, -1, inf, nan, "1", True])
def test_a_bad_budget_is_refused(search, name, amount):
    with pytest.raises(ValueError, match=f"{name} must be a positive finite number"):
        search(Position.empty(), **{name: amount})


@pytest.mark.parametrize("limit", [{"nodes": 1}, {"seconds": 1e-9}, {"stop": lambda: True}])
def test_the_smallest_budget_still_wins_or_blocks(limit):
    four = [(1, column) for column in range(1, 5)]
    assert solve(placed(LARGEST, "X", four, [(9, 9)]), **limit).move == 4
    assert solve(placed(LARGEST, "O", four, [(9, 9)]), **limit).move == 4
    results = analyse(placed(LARGEST, "O", four, [(9, 9)]), **limit)
    assert len(results) == 356
    assert results.pop(4).value is None
    assert {(result.value, result.plies) for result in results.values()} == {("loss", 2)}


@pytest.mark.parametrize("shape", [(4, 9), (9, 9, 5), (19, 19, 5), (19, 19, 9)])
@pytest.mark.parametrize("nodes", [1, 150])
def test_a_node_budget_bounds_the_work_and_fixes_the_answer(shape, nodes):
    position = Position.empty(Size(*shape)).play(20).play(21)
    result, results = solve(position, nodes=nodes), analyse(position, nodes=nodes)
    assert result.nodes <= nodes and results[0].nodes <= nodes
    assert result.move in position.empty_squares and tuple(results) == position.empty_squares
    solve(position, nodes=300)  # leaves nothing behind that could change the next answer
    assert (solve(position, nodes=nodes), analyse(position, nodes=nodes)) == (result, results)


@pytest.mark.parametrize("search", [solve, analyse])
def test_the_search_ends_when_the_clock_says_so(search, monkeypatch):
    ticks = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) / 1000)
    search(Position.empty(Size(4, 9)), seconds=1.0)
    assert 900 < next(ticks) < 1100


def test_stop_ends_the_search_even_if_it_says_so_only_once():
    polls = count()
    result = solve(Position.empty(Size(4, 9)), nodes=50_000, stop=lambda: next(polls) == 100)
    assert result.value is None and 0 < result.nodes <= 100


def test_a_forced_or_proven_move_does_not_use_up_the_budget():
    forced = placed(GOMOKU, "O", [(8, 5), (8, 6), (8, 7), (8, 8)], [(8, 4), (9, 9), (7, 7)])
    assert solve(forced, nodes=50_000).nodes < 1_000
    assert solve(Position.empty(Size(12, 12)), nodes=50_000).nodes < 1_000


def test_an_unproven_move_has_no_value_and_a_modest_depth():
    result = solve(Position.empty(GOMOKU), nodes=600)
    assert (result.value, result.plies) == (None, None)
    assert 2 <= result.depth <= 6
    assert pickle.loads(pickle.dumps(result)) == result


def test_seeds_vary_the_move_among_the_best_only():
    def choices(position, nodes=10_000):
        return {solve(position, nodes=nodes, seed=seed).move for seed in range(40)}

    assert choices(Position.empty()) == set(range(9))
    assert choices(Position.parse("---/-X-/---")) == {0, 2, 6, 8}
    assert choices(Position.parse("XO-/---/---")) == {3, 4, 6}
    assert len(choices(Position.empty(Size(9, 9, 5)).play(40), nodes=60)) > 2


def test_an_open_three_is_made_an_open_four_or_stopped():
    three, others = [(8, 7), (8, 8), (8, 9)], [(2, 2), (14, 3)]
    ends = {GOMOKU.square_at(8, 6), GOMOKU.square_at(8, 10)}
    attack = solve(placed(GOMOKU, "X", three, others), nodes=1_000)
    assert attack.move in ends and (attack.value, attack.plies) == ("win", 3)
    assert solve(placed(GOMOKU, "O", three, others), nodes=1_000).move in ends


def test_a_double_three_is_proven_on_a_large_board():
    position = placed(GOMOKU, "X", [(8, 6), (8, 7), (6, 8), (7, 8)], [(1, 1), (1, 15), (15, 1)])
    result = solve(position, nodes=3_000)
    assert (result.move, result.value, result.plies) == (GOMOKU.square_at(8, 8), "win", 5)
