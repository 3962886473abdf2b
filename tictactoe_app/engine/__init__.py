"""The search engine: proves the result of a position where it can, and plays well where it can't.

docs/engine.md explains how the parts fit together and why each shortcut is sound.
"""

from .analysis import analyse
from .result import Result
from .solver import solve

__all__ = ["Result", "analyse", "solve"]
