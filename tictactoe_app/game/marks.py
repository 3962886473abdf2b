"""The basic types of the game: players, squares and marks."""

from collections.abc import Sequence
from typing import Literal

Player = Literal["X", "O"]
Square = int  # numbered from 0, row by row
Value = Literal["win", "draw", "loss"]  # for one side, under perfect play

EMPTY = "-"
_MARKS = {"X": "X", "O": "O", EMPTY: EMPTY, None: EMPTY}  # React's array has null for empty


def other(player: Player) -> Player:
    return "O" if player == "X" else "X"


def check_marks(squares: str) -> None:
    """Raises a ValueError if a square holds anything but X, O or EMPTY."""
    if unknown := squares.strip("XO" + EMPTY):
        raise ValueError(f"Unknown mark {unknown[0]!r}: a square holds X, O or {EMPTY}.")


def as_text(squares: Sequence[str | None]) -> str:
    """Returns the squares as one string, with EMPTY in the place of None."""
    if isinstance(squares, str):
        check_marks(squares)
        return squares
    try:
        return "".join(map(_MARKS.__getitem__, squares))
    except (KeyError, TypeError) as error:
        mark = f" {error!s:.20}" if isinstance(error, KeyError) else ""
        raise ValueError(f"Unknown mark{mark}: a square holds X, O, {EMPTY} or None.") from None
