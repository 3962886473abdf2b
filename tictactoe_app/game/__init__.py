"""The game itself, in the standard library alone."""

from .marks import EMPTY, Player, Square, other
from .position import Position
from .rules import calculate_winner
from .size import CLASSIC, Size

__all__ = ["CLASSIC", "EMPTY", "Player", "Position", "Size", "Square", "calculate_winner", "other"]
