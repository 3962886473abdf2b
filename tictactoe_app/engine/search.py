"""The engine as the game uses it, on boards that are too large for plain minimax.

These are `solve` and `analyse` with the opening book in front of them.
"""

from dataclasses import replace
from random import Random

from tictactoe_app.game import Position, Square

from .analysis import analyse_moves
from .book.lookup import look_up
from .book.small_search import holds_easily
from .budget import Budget, Limit
from .result import Result
from .solver import Solver


def search(position: Position, limit: Limit, seed: int | None = None) -> Result:
    """Like `solve`, but it gets the proven result of an empty board on any budget.

    For that it may overrun a small budget by a search of fixed size, which `nodes` leaves out.
    """
    budget = Budget(limit)
    position.require_open()
    known, in_book = look_up(position)
    if not known.at_least:
        return Solver(position, budget, seed, known).solve()

    moves = sorted(known.at_least)
    proven_move = moves[0] if seed is None else Random(f"{seed} {position}").choice(moves)
    goal = known.at_least[proven_move]
    if in_book and goal == known.at_most:
        return Result(proven_move, goal, plies=None, depth=1, nodes=1)
    result = Solver(position, budget, seed, known).solve()
    # The solver leaves a known win only for a quicker one.
    if result.move == proven_move or goal == "win":
        return result
    # Another move may set better traps, but only if a small search can follow it up.
    if not in_book and holds_easily(position, result.move):
        return result
    return replace(
        result, move=proven_move, value="draw" if result.value == "draw" else None, plies=None
    )


def search_values(position: Position, limit: Limit) -> dict[Square, Result]:
    """Like `analyse`, but it starts from what the book has proven."""
    budget = Budget(limit)
    position.require_open()
    return analyse_moves(position, budget, look_up(position).known)
