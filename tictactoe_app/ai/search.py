"""The engine as the game uses it, on boards that are too large for plain minimax."""

from collections.abc import Callable

from tictactoe_app.game import Position, Square

from .engine import Result, analyse, solve


def search(
    position: Position,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Result:
    return solve(position, seconds, nodes=nodes, seed=seed, stop=stop)


def search_values(
    position: Position,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> dict[Square, Result]:
    return analyse(position, seconds, nodes=nodes, stop=stop)
