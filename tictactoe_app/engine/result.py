"""What the engine answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tictactoe_app.game import Square, Value


@dataclass(frozen=True, slots=True)
class Result:
    """A move, and what is known about the game after it."""

    move: Square
    value: Value | None
    """For the side that plays the move, if both sides play perfectly. None unless proven."""
    plies: int | None
    """Moves by both sides, this one included, until the game is won or lost.

    The winner wins as soon as possible, and the loser loses as late as possible. It is None for a
    draw, and wherever the exact number is not known.
    """
    depth: int
    """Plies looked ahead.

    With a value, the longest line of play that the search followed. Without one, the depth of
    the last look-ahead that was finished, which tries only the likeliest moves at each turn.
    """
    nodes: int
    """Positions visited. One that is reached twice counts twice."""


@dataclass(frozen=True)
class Known:
    """What has been proven of a position before its search starts, for the side to move."""

    at_least: Mapping[Square, Value] = field(default_factory=dict)
    """Some moves, each with a value that it is sure to reach: a win or a draw."""
    at_most: Value = "win"
    """No move does better."""
    losers: frozenset[Square] = frozenset()
    """Some moves that lose."""
