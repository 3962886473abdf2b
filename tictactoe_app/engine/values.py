"""Compares the values of squares. Nothing here claims more than was proven."""

from collections.abc import Mapping
from functools import lru_cache

from tictactoe_app.game import Position, Square, Value

from .analysis import analyse
from .result import Result

Values = Mapping[Square, Result]


@lru_cache(maxsize=8192)
def exact_values(position: Position) -> Values:
    """Returns the exact result of each legal move, on a board of up to nine squares."""
    return analyse(position, nodes=10_000_000)


def best_squares(values: Values) -> set[Square]:
    """Returns the squares that no other is known to beat, and that no unknown one could."""

    def having(value: Value | None) -> dict[Square, int | None]:
        return {square: found.plies for square, found in values.items() if found.value == value}

    wins, draws, losses, unknown = having("win"), having("draw"), having("loss"), having(None)
    if unknown and not wins:
        return set(unknown) if len(unknown) == 1 and not draws else set()
    # A length is sought from the shortest up, so one that is not known is likely to be long.
    if wins:
        quickest = min(filter(None, wins.values()), default=None)
        return {square for square, plies in wins.items() if plies == quickest}
    if draws:
        return set(draws)
    longest = max(filter(None, losses.values()), default=None)
    # A loss at the very next move is always seen, so an unknown length beats it for sure.
    lengths = {None} if longest == 2 and None in losses.values() else {longest, None}
    return {square for square, plies in losses.items() if plies in lengths}


def thrown_away(values: Values, move: Square) -> Value | None:
    """Returns the win or the draw that `move` is proven to give up, or None."""
    played = values[move].value
    available = {result.value for result in values.values()}
    if played in ("draw", "loss") and "win" in available:
        return "win"
    return "draw" if played == "loss" and "draw" in available else None
