"""The computer players, in the standard library alone."""

from .engine import Result, analyse, solve
from .strategy import find_best_move

__all__ = ["Result", "analyse", "find_best_move", "solve"]
