"""The line of best play: what both sides do from here, as far as it is proven."""

from collections.abc import Callable

from tictactoe_app.engine import Result
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.shared_budget import SharedBudget
from tictactoe_app.game import AnyBoard, Position, Square, as_position

from .strategy import needs_engine
from .study import exact_best


def best_line(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
    first: Result | None = None,
) -> list[Square]:
    """Returns the squares of best play in order. The list ends at the first that is not proven.

    The budget is for the whole line. `first` is the best move, if a search has found it already.
    """
    return line_from(as_position(position), Limit(seconds, nodes, stop), first)


def line_from(position: Position, limit: Limit, first: Result | None) -> list[Square]:
    position.require_open()
    budget = SharedBudget(limit)
    line = []
    result = first or _best_move(position, budget, plies=None)
    while result and result.value:
        line.append(result.move)
        position = position.play(result.move)
        if position.is_over or (needs_engine(position) and budget.is_spent()):
            break
        result = _best_move(position, budget, result.plies - 1 if result.plies else None)
    return line


def _best_move(position: Position, budget: SharedBudget, plies: int | None) -> Result | None:
    """Returns the best move. If the game's length is known, the move must keep to it."""
    if not needs_engine(position):
        return exact_best(position)
    result = budget.search(position)
    if plies is None or result.plies == plies:
        return result
    # The search for a move gives up on the length early. The one for values keeps at it.
    values = {} if budget.is_spent() else budget.search_values(position)
    return next((result for result in values.values() if result.plies == plies), None)
