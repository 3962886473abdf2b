"""The smallest nouns of the game."""

from typing import Literal

Player = Literal["X", "O"]
Square = int  # numbered from 0, row by row
Value = Literal["win", "draw", "loss"]  # for one side, under perfect play

EMPTY = "-"


def other(player: Player) -> Player:
    return "O" if player == "X" else "X"


def check_marks(squares: str) -> None:
    if unknown := squares.strip("XO" + EMPTY):
        raise ValueError(f"Unknown mark {unknown[0]!r}: a square holds X, O or {EMPTY}.")
