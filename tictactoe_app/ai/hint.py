"""A hint: the move that Minimax would make, what is proven of it, and how the game then goes."""

from collections.abc import Callable
from typing import NamedTuple

from tictactoe_app.game import Position, Square

from .engine import Result
from .line import best_line
from .search import search
from .strategy import needs_search
from .study import exact_best


class Hint(NamedTuple):
    result: Result
    line: list[Square]  # of a proven win or loss, from the hinted move on


def hint_for(
    position: Position,
    seconds: float = 1.0,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Hint:
    if needs_search(position):
        result = search(position, seconds, nodes=nodes, stop=stop)
    else:
        result = exact_best(position)
    if result.value not in ("win", "loss"):
        return Hint(result, [])
    return Hint(result, best_line(position, seconds, nodes=nodes, stop=stop, first=result))
