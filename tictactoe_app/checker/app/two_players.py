"""The games to play on an app with no computer: each line for each side, and full boards."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, zip_longest

from tictactoe_app.game import CLASSIC, Position, Square
from tictactoe_app.game.geometry import all_lines

SQUARES = range(CLASSIC.area)


def two_player_games() -> Iterator[tuple[Square, ...]]:
    """Yields the moves of games that end at their last move, and not before."""
    for line in all_lines(CLASSIC):
        rest = [square for square in SQUARES if square not in line]
        yield next(_whole_games((line, others) for others in combinations(rest, 2)))
        yield next(_whole_games((others, line) for others in combinations(rest, 3)))
    # These are the draws, and wins with the last square, which an app may take for draws.
    splits = ((xs, sorted(set(SQUARES) - set(xs))) for xs in combinations(SQUARES, 5))
    yield from _whole_games(splits)


def _whole_games(
    squares_of_x_and_o: Iterable[tuple[Iterable[Square], Iterable[Square]]],
) -> Iterator[tuple[Square, ...]]:
    for xs, os in squares_of_x_and_o:
        moves = tuple(move for move in chain(*zip_longest(xs, os)) if move is not None)
        position = Position.empty()
        for move in moves:
            if position.is_over:
                break
            position = position.play(move)
        else:
            yield moves
