"""`study`, for programs: the result of each move and the best move, from one budget."""

from collections.abc import Callable

from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import AnyBoard, as_position

from . import best_and_values as _advice
from .best_and_values import Study, exact_best, merged

__all__ = ["Study", "exact_best", "merged", "study"]


def study(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Study:
    """Runs `solve` and `analyse`, and keeps all that either of them proved."""
    return _advice.study(as_position(position), Limit(seconds, nodes, stop))
