"""The computer players, in the standard library alone."""

from .engine import Result, analyse, solve
from .line import best_line
from .strategy import find_best_move

__all__ = ["Result", "analyse", "best_line", "find_best_move", "solve"]
