"""`study`, for programs: the result of each move and the best move, from one budget."""

from collections.abc import Callable

from tictactoe_app.game import AnyBoard, as_position

from .advice import study as _advice
from .advice.study import Study, exact_best, merged
from .engine.budget import Limit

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
