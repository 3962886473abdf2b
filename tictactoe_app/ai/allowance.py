"""One budget for several searches in a row."""

from collections.abc import Callable
from time import monotonic

from tictactoe_app.game import Position, Square

from .engine import Result
from .engine.budget import Budget
from .search import search, search_values


class Allowance:
    """Each search may use what the ones before it left."""

    def __init__(self, seconds: float, nodes: int | None, stop: Callable[[], bool] | None) -> None:
        self._budget = Budget(seconds, nodes, stop)
        self._nodes, self._stop = nodes, stop
        self._deadline = monotonic() + (seconds if nodes is None else 0)

    def is_spent(self) -> bool:
        return self._budget.is_spent()

    def search(self, position: Position, share: float = 1.0) -> Result:
        seconds, nodes = self._left(share)
        result = search(position, seconds, nodes=nodes, stop=self._stop)
        self._budget.nodes += result.nodes
        return result

    def search_values(self, position: Position) -> dict[Square, Result]:
        seconds, nodes = self._left(1.0)
        values = search_values(position, seconds, nodes=nodes, stop=self._stop)
        self._budget.nodes += max(result.nodes for result in values.values())
        return values

    def _left(self, share: float) -> tuple[float, int | None]:
        """Never nothing, which a search refuses."""
        seconds = max((self._deadline - monotonic()) * share, 1e-6)
        if self._nodes is None:
            return seconds, None
        return seconds, max(int((self._nodes - self._budget.nodes) * share), 1)
