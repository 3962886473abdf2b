"""The history of a game: a snapshot for each step."""

from typing import NamedTuple

from .marks import Square
from .position import Position


class Step(NamedTuple):
    """A position and the move that led to it, if any."""

    position: Position
    move: Square | None = None


History = tuple[Step, ...]


def after_move(history: History, square: Square) -> History:
    return (*history, Step(history[-1].position.play(square), square))
