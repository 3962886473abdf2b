"""Challenge 1 and Challenge 6: who has won, by regular expression and without a loop."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from .marks import EMPTY, Player, as_text, other
from .size import CLASSIC, Size

# Challenge 1: the assignment's expression. Its branches: a row, a column, the two diagonals.
THREE_IN_A_ROW = re.compile(
    r"^(?:(?:...){0,2}([OX])\1\1|.{0,2}([OX])..\2..\2|([OX])...\3...\3|..([OX]).\4.\4)"
)


class Board(Protocol):
    """What `calculate_winner` reads of a position."""

    @property
    def size(self) -> Size: ...
    @property
    def squares(self) -> str: ...


def calculate_winner(board: Board | Sequence[str | None], size: Size = CLASSIC) -> Player | None:
    """The player with a line; None if neither has one, or both. `size` is for bare squares."""
    if isinstance(board, Sequence):
        squares = joined(board, size)
    elif hasattr(board, "squares"):
        squares, size = board.squares, board.size
    else:
        raise ValueError(f"A board is a position or a list, not {type(board).__name__}.")
    x_has_line = has_line(squares, "X", size)
    if x_has_line == has_line(squares, "O", size):
        return None
    return "X" if x_has_line else "O"


def has_line(squares: str, player: Player, size: Size) -> bool:
    # The expression stops at the first line it meets, so the other player's marks are blanked.
    return line_expression(size).match(squares.replace(other(player), EMPTY)) is not None


@lru_cache(maxsize=256)
def line_expression(size: Size) -> re.Pattern[str]:
    """Challenge 6: the same four branches, built for any size."""
    rows, columns, length = size.rows, size.columns, size.win_length
    if (rows, columns, length) == (3, 3, 3):
        return THREE_IN_A_ROW

    def line(name: str, first_column: int, last_column: int, gap: int) -> str:
        # Skip whole rows, then some columns; then a mark that comes again after each gap.
        # Limiting the starting column is what stops a line from wrapping round the edge.
        start = f"(?:.{{{columns}}})*.{{{first_column},{last_column}}}"
        return f"{start}(?P<{name}>[OX])(?:.{{{gap}}}(?P={name})){{{length - 1}}}"

    branches = []
    if length <= columns:
        branches.append(line("row", 0, columns - length, gap=0))
    if length <= rows:
        branches.append(line("column", 0, columns - 1, gap=columns - 1))
    if 1 < length <= min(rows, columns):
        branches.append(line("down_right", 0, columns - length, gap=columns))
        branches.append(line("down_left", length - 1, columns - 1, gap=columns - 2))
    return re.compile(f"^(?:{'|'.join(branches)})")


def joined(squares: Sequence[str | None], size: Size) -> str:
    """The squares as one string, checked against the size."""
    if len(squares) != size.area:
        raise ValueError(f"A {size} board has {size.area} squares of one mark each.")
    return as_text(squares)
