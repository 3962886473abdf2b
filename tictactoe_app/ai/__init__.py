"""The computer players, in the standard library alone.

Start at strategy.py: its `find_best_move` chooses each built-in player's move. It leads to the
assignment's two players, rule_based.py (Challenge 3) and minimax.py (Challenge 5).

Beside them are two more players (easy.py, medium.py) and the experiments (experiment.py,
self_play.py).
"""

from tictactoe_app.engine import Result, analyse, solve

from .line import best_line
from .strategy import find_best_move

__all__ = ["Result", "analyse", "best_line", "find_best_move", "solve"]
