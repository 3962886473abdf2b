"""Challenge 5: a cache of scores, so that minimax itself can stay as the course writes it."""

from collections.abc import Callable
from functools import update_wrapper
from typing import Generic, ParamSpec

from tictactoe_app.game import Size

Arguments = ParamSpec("Arguments")

CAPACITY = 200_000  # several times what all of 3×3 needs


class Remembered(Generic[Arguments]):
    """A decorator like `functools.cache`, for a function that takes a list."""

    def __init__(self, function: Callable[Arguments, float]) -> None:
        update_wrapper(self, function)
        self._function = function
        self._scores: dict[tuple[object, ...], float] = {}

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> float:
        # Every argument is in the key: the same board scores differently at another depth.
        # A list cannot be a key of a dict, so its text is used.
        given: tuple[object, ...] = (*args, *kwargs.values())
        key = (*kwargs, *[each if isinstance(each, (int, Size)) else repr(each) for each in given])
        score = self._scores.get(key)
        if score is None:
            score = self._function(*args, **kwargs)
            if len(self._scores) >= CAPACITY:
                self.forget()
            self._scores[key] = score
        return score

    def forget(self) -> None:
        self._scores.clear()
