"""A hint: the move that Minimax would make, what is proven of it, and how the game then goes."""

from collections.abc import Callable
from typing import NamedTuple

from tictactoe_app.game import Position, Square

from .engine import Result
from .search import search
from .strategy import by_minimax, needs_search
from .values import exact_values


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
        result = exact_values(position)[by_minimax(position).move]
    return Hint(result, [])
