"""Challenge 5: remembers the scores, so that minimax itself can stay as the course writes it."""

from collections.abc import Callable, Hashable
from functools import update_wrapper
from typing import Generic, ParamSpec

from tictactoe_app.game import Size

Arguments = ParamSpec("Arguments")

CAPACITY = 200_000  # several times what all of 3×3 needs


class Remembered(Generic[Arguments]):
    """A decorator like `functools.cache` that also takes a list."""

    def __init__(self, function: Callable[Arguments, float]) -> None:
        update_wrapper(self, function)
        self._function = function
        self._scores: dict[Hashable, float] = {}

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> float:
        # Every argument is in the key: the same board scores differently at another depth.
        key = (*map(_frozen, args), *kwargs, *map(_frozen, kwargs.values()))
        score = self._scores.get(key)
        if score is None:
            score = self._function(*args, **kwargs)
            if len(self._scores) >= CAPACITY:
                self.forget()
            self._scores[key] = score
        return score

    def forget(self) -> None:
        self._scores.clear()


def _frozen(argument: object) -> object:
    return argument if isinstance(argument, int | Size) else repr(argument)
