"""The game itself, in the standard library alone."""

from .marks import EMPTY, Player, Square, Value, other
from .position import AnyBoard, Position, as_position
from .rules import calculate_winner
from .size import CLASSIC, Size

__all__ = [
    "CLASSIC",
    "EMPTY",
    "AnyBoard",
    "Player",
    "Position",
    "Size",
    "Square",
    "Value",
    "as_position",
    "calculate_winner",
    "other",
]
