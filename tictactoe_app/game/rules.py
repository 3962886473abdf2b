"""Who has won."""

from collections.abc import Sequence

from .marks import EMPTY, Player, Square

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def calculate_winner(squares: Sequence[str]) -> Player | None:
    for a, b, c in LINES:
        if squares[a] == squares[b] == squares[c] != EMPTY:
            return "X" if squares[a] == "X" else "O"
    return None


def winning_squares(squares: str) -> set[Square]:
    """Every square that is part of a finished line."""
    won = [line for line in LINES if "".join(squares[i] for i in line) in ("XXX", "OOO")]
    return {square for line in won for square in line}
