"""Who has won."""

import re
from collections.abc import Sequence

from .marks import EMPTY, Player, Square

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


# Challenge 1: the assignment's expression. Its branches: a row, a column, the two diagonals.
THREE_IN_A_ROW = re.compile(
    r"^(?:(?:...){0,2}([OX])\1\1|.{0,2}([OX])..\2..\2|([OX])...\3...\3|..([OX]).\4.\4)"
)


def calculate_winner(squares: Sequence[str]) -> Player | None:
    """The player with a line; None if neither has one, or both."""
    joined = "".join(squares)
    x_has_line = THREE_IN_A_ROW.match(joined.replace("O", EMPTY)) is not None
    o_has_line = THREE_IN_A_ROW.match(joined.replace("X", EMPTY)) is not None
    if x_has_line == o_has_line:
        return None
    return "X" if x_has_line else "O"


def winning_squares(squares: str) -> set[Square]:
    """Every square that is part of a finished line."""
    won = [line for line in LINES if "".join(squares[i] for i in line) in ("XXX", "OOO")]
    return {square for line in won for square in line}
