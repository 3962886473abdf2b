"""The history of a game: a snapshot for each step."""

from typing import NamedTuple

from .marks import EMPTY, Square
from .position import Position
from .size import Size

MAX_STEPS = 1000  # the start included
FULL = f"The history is full at {MAX_STEPS:,} steps. Go back or Reset to play on."


class Step(NamedTuple):
    """A position and what led to it: a move, or else the start or a resize."""

    position: Position
    move: Square | None = None
    explanation: str = ""  # the computer's, if the move was its own

    @property
    def by_computer(self) -> bool:
        return bool(self.explanation)


History = tuple[Step, ...]


def after_move(history: History, square: Square, explanation: str = "") -> History:
    return _extended(history, Step(history[-1].position.play(square), square, explanation))


def after_resize(history: History, size: Size) -> History:
    """Challenge 7. A resize replaces one just before it, so shrinking and growing loses nothing."""
    if len(history) > 1 and history[-1].move is None:
        history = history[:-1]
    if size == history[-1].position.size:
        return history
    resized = Step(history[-1].position.with_size(size))
    is_empty_start = len(history) == 1 and not history[0].position.squares.strip(EMPTY)
    return (resized,) if is_empty_start else _extended(history, resized)


def _extended(history: History, step: Step) -> History:
    if len(history) >= MAX_STEPS:
        raise ValueError(FULL)
    return (*history, step)
