"""One limit for several searches in a row."""

from time import monotonic

from tictactoe_app.game import Position, Square

from . import Result
from .budget import Budget, Limit
from .search import search, search_values


class SharedBudget:
    """Each search may use what the ones before it left."""

    def __init__(self, limit: Limit) -> None:
        self._limit, self._budget = limit, Budget(limit)
        self._deadline = monotonic() + (limit.seconds if limit.nodes is None else 0)

    def is_spent(self) -> bool:
        return self._budget.is_spent()

    def search(self, position: Position, share: float = 1.0) -> Result:
        result = search(position, self._left(share))
        self._budget.nodes += result.nodes
        return result

    def search_values(self, position: Position) -> dict[Square, Result]:
        values = search_values(position, self._left(1.0))
        self._budget.nodes += max(result.nodes for result in values.values())
        return values

    def _left(self, share: float) -> Limit:
        """Returns this share of what is left, but never 0, which a search refuses."""
        if self._limit.nodes is None:
            return self._limit._replace(seconds=max((self._deadline - monotonic()) * share, 1e-6))
        nodes = int((self._limit.nodes - self._budget.nodes) * share)
        return self._limit._replace(nodes=max(nodes, 1))
