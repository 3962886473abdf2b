"""The smallest nouns of the game."""

from typing import Literal

Player = Literal["X", "O"]
Square = int  # numbered from 0, row by row

EMPTY = "-"


def other(player: Player) -> Player:
    return "O" if player == "X" else "X"
