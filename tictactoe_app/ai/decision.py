"""A move with its reason, and the wording that the strategies share."""

from typing import NamedTuple

from tictactoe_app.game import Player, Square, other

from .engine import Value


class Decision(NamedTuple):
    move: Square
    explanation: str


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def outcome(mover: Player, value: Value, plies: int | None) -> str:
    """Such as "a win for X in 3 moves", counting the moves of both sides."""
    if value == "draw":
        return "a draw"
    winner = mover if value == "win" else other(mover)
    return f"a win for {winner}" + (f" in {counted(plies, 'move')}" if plies else "")
