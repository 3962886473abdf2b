"""Sharing a budget among questions when nobody knows which of them will be quick."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from .budget import Budget

Answer = TypeVar("Answer")

FIRST_TURN = 32  # nodes
GROWTH = 1.5


class Question(Generic[Answer]):
    """A search that can be interrupted and taken up again, thanks to the table."""

    def __init__(self, budget: Budget, search: Callable[[], Answer]) -> None:
        self.is_open = True
        self.answer: Answer | None = None
        self._budget = budget
        self._search = search

    def work(self, nodes: float) -> None:
        """Search for at most so many nodes, unless the answer is known already."""
        if self.is_open and not self._budget.is_spent():
            with self._budget.portion(nodes=nodes):
                self.answer = self._search()
                self.is_open = False

    @property
    def is_yes(self) -> bool:
        return self.answer is not None

    @property
    def is_no(self) -> bool:
        return not self.is_open and self.answer is None


def turns(budget: Budget) -> Iterator[float]:
    """Ever longer turns, in nodes, until the budget is spent."""
    nodes: float = FIRST_TURN
    while not budget.is_spent():
        yield nodes
        nodes *= GROWTH
