"""How long a search may go on: by the clock, or by the number of positions it visits."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NamedTuple

from . import tuning


class Limit(NamedTuple):
    """Everything that can end a search."""

    seconds: float = 1.0
    nodes: int | None = None  # replaces the clock, for an answer that is the same on any machine
    stop: Callable[[], bool] | None = None  # is called often, and ends the search by returning True

    def with_time_share(self, share: float) -> "Limit":
        """Returns this limit with only a share of its time."""
        return self._replace(seconds=self.seconds * share)


class OutOfBudgetError(Exception):
    """Unwinds a search that has used up its budget. `Budget.portion` catches it."""


class Budget:
    """Counts the positions that a search visits, and interrupts it at its limit."""

    def __init__(self, limit: Limit) -> None:
        seconds, nodes, stop = limit
        if nodes is None:
            _require_positive("seconds", seconds)
        else:
            _require_positive("nodes", nodes)
        self.nodes = 0
        self.is_timed = nodes is None
        self._fewest_empty = sys.maxsize
        self._max_nodes = math.inf if nodes is None else nodes
        self._deadline = (
            monotonic() + seconds * (1 - tuning.CLEAN_UP_TIME) if nodes is None else math.inf
        )
        self._stop = stop
        self._stopped = False

    def is_spent(self) -> bool:
        if self._stop is not None and not self._stopped:
            self._stopped = self._stop()
        return self._stopped or self.nodes >= self._max_nodes or monotonic() >= self._deadline

    def count_node(self) -> None:
        """Counts one position, or raises OutOfBudgetError if the budget is spent."""
        if self.is_spent():
            raise OutOfBudgetError
        self.nodes += 1

    def visit(self, empty: int) -> None:
        """Counts a position of a proof, and notes its depth from the bits of its empty squares."""
        self.count_node()
        if empty.bit_count() < self._fewest_empty:
            self._fewest_empty = empty.bit_count()

    def depth_below(self, empty: int) -> int:
        """Returns the plies from a position with these empty squares to the deepest visited."""
        return max(empty.bit_count() - self._fewest_empty, 0)

    @contextmanager
    def portion(self, nodes: float) -> Iterator[None]:
        """Runs a block on at most so many nodes.

        When the portion or the budget runs out the block just ends, and the code after it goes on.
        """
        whole = self._max_nodes
        self._max_nodes = min(self.nodes + nodes, whole)
        try:
            yield
        except OutOfBudgetError:
            pass
        finally:
            self._max_nodes = whole


def _require_positive(name: str, amount: object) -> None:
    if isinstance(amount, bool) or not isinstance(amount, int | float) or not 0 < amount < math.inf:
        raise ValueError(f"{name} must be a positive finite number, not {amount!r}")
