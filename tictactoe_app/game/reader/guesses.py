"""Decides whether a text that could be two boards is accepted.

Nearly every pasted board is 3×3, so if the likeliest reading has that size, it is accepted. A board
of any other size is accepted only if no other answer to a guess would give another board.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from tictactoe_app.game.size import Size

Board = tuple[Size, str]
_Option = TypeVar("_Option")


@dataclass
class Guesser:
    """Makes the reader's guesses and records them, so that the others can be tried later."""

    forced: dict[str, int] = field(default_factory=dict)  # the option to take, by question
    alternatives: list[tuple[str, int]] = field(default_factory=list)  # the options not taken
    doubts: list[ValueError] = field(default_factory=list)

    def choose(self, question: str, options: Sequence[_Option]) -> _Option:
        """Returns the first of the options, unless `forced` asks for another."""
        self.alternatives += [(question, number) for number in range(1, len(options))]
        return options[self.forced.get(question, 0) % len(options)]

    def doubt(self, message: str) -> None:
        """Notes something irregular in the text. That refuses any board but a 3×3 one."""
        self.doubts.append(ValueError(message))


def require_unambiguous(
    board: Board, likeliest: Guesser, read: Callable[[Guesser], Board]
) -> Board:
    """Returns `board` if it is 3×3 or the only reading, and otherwise raises a ValueError.

    `board` is what `read(likeliest)` returned.
    """
    if _is_three_by_three(board):
        return board
    if likeliest.doubts:
        raise likeliest.doubts[0]
    for question, number in likeliest.alternatives:
        try:
            other = read(guesser := Guesser({question: number}))
        except ValueError:
            continue
        if other != board and (_is_three_by_three(other) or not guesser.doubts):
            raise unclear_error(question)
    return board


def unclear_error(question: str) -> ValueError:
    return ValueError(f"It is unclear whether {question}. Write . in each square with no mark.")


def _is_three_by_three(board: Board) -> bool:
    size, _ = board
    return size.rows == size.columns == 3
