"""The one rule for a text that could be two boards.

Nearly every pasted board is 3×3, so a likeliest reading of that size stands. A board of any other
size is returned only if nothing had to be guessed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from ..size import Size

Board = tuple[Size, str]
_Option = TypeVar("_Option")


@dataclass
class Guess:
    """Answers a question with the first of its options, unless it is told to take another."""

    told: dict[str, int] = field(default_factory=dict)
    passed_over: list[tuple[str, int]] = field(default_factory=list)
    doubts: list[ValueError] = field(default_factory=list)

    def __call__(self, question: str, options: Sequence[_Option]) -> _Option:
        self.passed_over += [(question, number) for number in range(1, len(options))]
        return options[self.told.get(question, 0) % len(options)]

    def doubt(self, message: str) -> None:
        """Notes something irregular in the text, which only a 3×3 board is forgiven."""
        self.doubts.append(ValueError(message))


def settled(board: Board, likeliest: Guess, read: Callable[[Guess], Board]) -> Board:
    """Returns the likeliest reading if it is 3×3 or the only one. Otherwise names the cause.

    `board` is what `read` gave when it was asked with `likeliest`.
    """
    if _is_three_by_three(board):
        return board
    if likeliest.doubts:
        raise likeliest.doubts[0]
    for question, number in likeliest.passed_over:
        try:
            other = read(guess := Guess({question: number}))
        except ValueError:
            continue
        if other != board and (_is_three_by_three(other) or not guess.doubts):
            raise unclear(question)
    return board


def unclear(question: str) -> ValueError:
    return ValueError(f"It is unclear whether {question}. Write . in each square with no mark.")


def _is_three_by_three(board: Board) -> bool:
    size, _ = board
    return size.rows == size.columns == 3
