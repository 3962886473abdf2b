"""The engine as the game uses it, on boards that are too large for plain minimax.

These are `solve` and `analyse` with the opening book in front of them.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from tictactoe_app.game import AnyBoard, Square, as_position

from .book.advice import advice_on
from .book.finish import holds_easily
from .engine import Result
from .engine.analysis import study_moves
from .engine.budget import Budget
from .engine.solver import Solver


def search(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Result:
    """Like `solve`, but it gets the proven result of an empty board on any budget.

    For that it may overrun a small budget by a search of fixed size, which `nodes` leaves out.
    """
    budget = Budget(seconds, nodes, stop)
    position = as_position(position)
    position.require_open()
    known, in_book = advice_on(position)
    if not known.at_least:
        return Solver(position, budget, seed, known).solve()

    moves = sorted(known.at_least)
    sure = moves[0] if seed is None else Random(f"{seed} {position}").choice(moves)
    goal = known.at_least[sure]
    if in_book and goal == known.at_most:
        return Result(sure, goal, plies=None, depth=1, nodes=1)
    result = Solver(position, budget, seed, known).solve()
    if result.move == sure or goal == "win":  # the solver trades a known win only for a quick one
        return result
    # Another move may set better traps, but only if a small search can follow it up.
    if not in_book and holds_easily(position, result.move):
        return result
    return replace(result, move=sure, value="draw" if result.value == "draw" else None, plies=None)


def search_values(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> dict[Square, Result]:
    """Like `analyse`, but it starts from what the book has proven."""
    budget = Budget(seconds, nodes, stop)
    position = as_position(position)
    position.require_open()
    return study_moves(position, budget, advice_on(position).known)
