"""Remembers minimax's scores, so that minimax itself can stay as the course writes it."""

from collections.abc import Callable, Hashable
from functools import update_wrapper
from typing import Generic, ParamSpec

Arguments = ParamSpec("Arguments")

CAPACITY = 200_000  # several times what all of 3×3 needs


class Remembered(Generic[Arguments]):
    """A decorator like `functools.cache` that also takes a list, and counts its work."""

    def __init__(self, function: Callable[Arguments, float]) -> None:
        update_wrapper(self, function)
        self._function = function
        self._scores: dict[Hashable, float] = {}
        self.positions_scored = 0

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> float:
        # Every argument is in the key: the same board scores differently at another depth.
        key = (*map(_frozen, args), *kwargs, *map(_frozen, kwargs.values()))
        score = self._scores.get(key)
        if score is None:
            score = self._function(*args, **kwargs)
            if len(self._scores) >= CAPACITY:
                self.forget()
            self._scores[key] = score
            self.positions_scored += 1
        return score

    def forget(self) -> None:
        self._scores.clear()


def _frozen(argument: object) -> object:
    return "/".join(argument) if isinstance(argument, list) else argument
