"""The game itself, in the standard library alone."""

from .marks import EMPTY, Player, Square, other
from .position import Position
from .rules import calculate_winner

__all__ = ["EMPTY", "Player", "Position", "Square", "calculate_winner", "other"]
