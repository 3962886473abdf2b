"""The computer players, in the standard library alone."""

from .strategy import find_best_move

__all__ = ["find_best_move"]
