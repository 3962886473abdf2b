"""No wrong claim: the engine against brute force, the course's minimax and solved positions."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support.generators import positions
from tictactoe_app.ai.minimax import minimax
from tictactoe_app.engine import analyse, solve
from tictactoe_app.engine.budget import Budget, Limit
from tictactoe_app.engine.full_search import FullProver
from tictactoe_app.engine.grid import grid_of
from tictactoe_app.engine.search import search
from tictactoe_app.engine.table import ENTRY_BYTES, Table
from tictactoe_app.game import Position, Size

pytestmark = pytest.mark.slow

AMPLE = 1_000_000


def assert_exact(position, brute_force, seed=None):
    scores, outcomes = brute_force(position.size).outcomes(position)
    results = analyse(position, nodes=AMPLE)
    assert {square: (r.value, r.plies) for square, r in results.items()} == outcomes, position
    result = solve(position, nodes=AMPLE, seed=seed)
    assert scores[result.move] == max(scores.values()), position
    assert (result.value, result.plies) == outcomes[result.move], position


@settings(max_examples=250, derandomize=True, deadline=None)
@given(positions(max_side=4), st.none() | st.integers(0, 99))
def test_any_small_position_is_solved_exactly(brute_force, position, seed):
    assume(not position.is_over and len(position.empty_squares) <= 9)
    assert_exact(position, brute_force, seed)


@pytest.mark.parametrize(
    ("shape", "empties"),
    [
        ((3, 4, 3), 9),
        ((4, 4, 3), 10),
        ((4, 4, 4), 10),
        ((4, 5, 4), 10),
        ((5, 5, 4), 10),
        ((6, 6, 4), 10),
        ((6, 6, 5), 10),
        ((2, 7, 3), 10),
    ],
)
def test_quiet_positions_are_solved_exactly(brute_force, quiet_positions, shape, empties):
    for seed, position in enumerate(quiet_positions(shape, empties, count=8)):
        assert_exact(position, brute_force, seed)


@pytest.mark.parametrize("nodes", [1, 3, 10, 30, 100])
def test_an_interrupted_search_claims_nothing_wrong(brute_force, quiet_positions, nodes):
    for position in quiet_positions((4, 4, 3), 9, count=8):
        scores, outcomes = brute_force(position.size).outcomes(position)
        chosen = solve(position, nodes=nodes)
        for result in [chosen, *analyse(position, nodes=nodes).values()]:
            value, plies = outcomes[result.move]
            assert result.value in (value, None) and result.plies in (plies, None)
        if chosen.value:
            assert chosen.value == outcomes[max(scores, key=scores.get)][0]


def test_every_classic_position_agrees_with_the_course_minimax():
    seen, waiting = set(), [Position.empty(Size(3, 3))]
    while waiting:
        position = waiting.pop()
        if position in seen or position.is_over:
            continue
        seen.add(position)
        waiting += map(position.play, position.empty_squares)
        x_moves = position.to_move == "X"
        result = solve(position, nodes=AMPLE)
        best = minimax(list(position.squares), 0, x_moves)
        assert minimax(list(position.play(result.move).squares), 1, not x_moves) == best
        assert result.value == ("draw" if best == 0 else "win" if (best > 0) == x_moves else "loss")
    assert len(seen) == 4520


@pytest.mark.parametrize("name", ["solved-positions", "solved-positions-hard"])
def test_solved_positions_are_proven_with_a_best_move(solved, name):
    for position, value, values in solved[name]:
        result = solve(position, nodes=100_000)
        assert (result.value, values[result.move]) == (value, value), position


def test_analysis_agrees_with_every_solved_square(solved):
    claims = total = 0
    for position, _, values in solved["solved-positions"][::3]:
        for square, result in analyse(position, nodes=1_000).items():
            assert result.value in (values[square], None), (position, square)
            claims += result.value is not None
            total += 1
    assert claims > 0.7 * total


def test_a_full_table_forgets_positions_and_changes_no_answer(solved):
    room, overflows = 100, 0
    for position, value, _ in solved["solved-positions"]:
        small, large = Table(room * ENTRY_BYTES), Table()
        for table in (small, large):
            prover = FullProver(grid_of(position.size), position, Budget(Limit(nodes=AMPLE)), table)
            assert (prover.winning_move(prover.root) is not None) == (value == "win"), position
        assert len(small) <= room + 1
        overflows += len(large) > room + 1
    assert overflows


def test_a_proven_win_is_played_out_on_schedule(solved):
    won = [position for position, value, _ in solved["solved-positions"] if value == "win"]
    for position in won[::4]:
        winner, promised = position.to_move, None
        while not position.is_over:
            result = solve(position, nodes=100_000)
            assert result.value in ("win" if position.to_move == winner else "loss", None)
            if promised and result.plies:
                assert result.plies == promised - 1
            position, promised = position.play(result.move), result.plies
        assert position.winner == winner


@pytest.mark.parametrize(
    ("shape", "value", "plies"),
    [
        ((1, 1), "win", 1),
        ((1, 19), "win", 1),
        ((2, 2), "win", 3),
        ((19, 2), "win", 3),
        ((3, 4), "win", 7),
        ((3, 3), "draw", None),
        ((4, 4), "draw", None),
        ((4, 5), "draw", None),
        ((4, 6), "draw", None),
        ((5, 5), "draw", None),
        ((5, 5, 4), "draw", None),
        ((19, 19), "draw", None),
    ],
)
def test_empty_boards_with_known_results(shape, value, plies):
    result = solve(Position.empty(Size(*shape)), nodes=100_000)
    assert (result.value, result.plies) == (value, plies)


@pytest.mark.parametrize(
    ("shape", "value"),
    [((4, 7), "draw"), ((4, 8), "draw"), ((4, 9), "win"), ((5, 6, 4), "win")],
)
def test_published_results_are_proven(shape, value):
    empty = Position.empty(Size(*shape))
    assert solve(empty, nodes=2_000).value in (value, None)
    # The long proofs take minutes. The book holds their results, and is itself checked.
    assert search(empty, Limit(nodes=50_000)).value == value


@pytest.mark.parametrize("shape", [(7, 7, 5), (8, 8, 5)])
def test_published_draws_that_are_out_of_reach_are_played_to_a_proven_draw(shape):
    position, values = Position.empty(Size(*shape)), []
    while not position.is_over and "draw" not in values:
        result = solve(position, nodes=600)
        position = position.play(result.move)
        values.append(result.value)
    assert set(values) == {None, "draw"}
