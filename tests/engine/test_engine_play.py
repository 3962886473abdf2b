"""How the engine plays where it proves nothing."""

from itertools import count, islice
from random import Random

import pytest

from support.solved import read_gomoku_openings
from tictactoe_app.engine import solve, tuning
from tictactoe_app.engine.budget import Budget, Limit
from tictactoe_app.engine.lookahead import Lookahead
from tictactoe_app.engine.patterns import FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, THREE, Patterns
from tictactoe_app.engine.potential import order_by_priority
from tictactoe_app.engine.questions import Provers
from tictactoe_app.game import Position, Size
from tictactoe_app.game.lines import winning_moves

OPENINGS = list(read_gomoku_openings())


@pytest.mark.parametrize(
    ("row", "length", "shape"),
    [
        ("-XX*X-", 5, OPEN_FOUR),
        ("OXX*X-", 5, FOUR),
        ("XX*X--", 5, FOUR),
        ("-X*X--", 5, OPEN_THREE),
        ("OX*X--", 5, THREE),
        ("O-X*X-O", 5, THREE),
        ("-X*---", 5, OPEN_TWO),
        ("OXX*XO", 5, 0),
        ("-X*X-", 4, OPEN_FOUR),
        ("-XX*XX--", 7, OPEN_THREE),
    ],
)
def test_a_square_has_the_shape_that_a_mark_there_would_make(row, length, shape):
    position = Position(Size(1, len(row), length), row.replace("*", "-"), "X")
    _, shapes, _, _ = Patterns(position.size).board_of(position)
    assert shapes >> 8 * row.index("*") & 255 == shape


@pytest.mark.parametrize("shape", [(9, 9, 5), (4, 12, 4), (7, 5, 3)])
def test_a_board_that_is_played_on_equals_one_that_is_set_up(shape, monkeypatch):
    monkeypatch.setattr(tuning, "MAX_CACHED_RUNS", 50)
    position, chance = Position.empty(Size(*shape)), Random(1)
    played, afresh = Patterns(position.size), Patterns(position.size)
    board = played.board_of(position)
    while not position.is_over:
        assert board == afresh.board_of(position)
        move = chance.choice(position.empty_squares)
        position, board = position.play(move), played.play(board, move)


def stop_after(polls):
    polled = count()
    return lambda: next(polled) > polls


def look_ahead(position, nodes):
    """The look-ahead alone, with no prover to make up for its faults."""
    lookahead = Lookahead(position, list(position.empty_squares), Budget(Limit(nodes=nodes)), None)
    lookahead.work(nodes)
    return lookahead.moves[0]


def heaviest_square(position, _):
    provers = Provers(position, Budget(Limit(1)))
    return order_by_priority(provers.grid, provers.root, list(position.empty_squares))[0]


def test_the_look_ahead_beats_a_player_that_only_weighs_lines():
    wins = 0
    for position in OPENINGS[:8]:
        for side in "XO":
            game = position
            for _ in range(50):
                player = look_ahead if game.to_move == side else heaviest_square
                urgent = winning_moves(game, game.to_move) or winning_moves(game, "X")
                urgent = urgent or winning_moves(game, "O")
                game = game.play(min(urgent) if urgent else player(game, 400))
                if game.is_over:
                    break
            wins += game.winner == side
    assert wins >= 10


def test_a_search_that_is_stopped_early_has_looked_ahead():
    for position in islice(OPENINGS, 5):
        assert solve(position, 3600, stop=stop_after(1_000)).depth >= 3


def test_a_win_by_threes_is_stopped_on_a_small_budget():
    position = Position.empty(Size(15, 15, 5))
    for move in (110, 126, 111, 140, 82, 20, 97):
        position = position.play(move)

    def loses(move):
        provers = Provers(position.play(move), Budget(Limit(nodes=50_000)))
        return provers.threats.winning_move(provers.root) is not None

    assert loses(224)
    assert not loses(solve(position, nodes=3_000).move)


def test_what_is_remembered_on_the_clock_never_changes_a_search_on_nodes():
    position = OPENINGS[0]
    before = solve(position, nodes=1_500)
    solve(position, 3600, stop=stop_after(5_000))
    assert solve(position, nodes=1_500) == before


def test_a_search_on_the_clock_goes_on_from_the_last_one():
    def depth():
        position = OPENINGS[1]
        lookahead = Lookahead(position, list(position.empty_squares), Budget(Limit(3600)), None)
        lookahead.work(600)
        return lookahead.depth

    solve(Position.empty(Size(9, 9, 5)).play(40), 3600, stop=stop_after(500))  # another game
    first, *later = (depth() for _ in range(6))
    assert max(later) > first
