"""The history of a game: a snapshot for each step."""

from dataclasses import dataclass
from typing import NamedTuple

from .marks import Square, Value
from .position import Position
from .size import Size

MAX_STEPS = 1000  # the start included
FULL = f"The history is full at {MAX_STEPS:,} steps. Go back or Reset to play on."


@dataclass(frozen=True)
class Decision:
    """The computer's move, and what it says about it. Code reads the facts, never the words."""

    move: Square
    explanation: str
    is_spoiler: bool = False  # the words give away who is winning, as a proof or a score does
    is_fallback: bool = False  # the player that was asked failed, and another moved in its place
    proven_value: Value | None = None  # the engine has proven the move best, with this result


class Step(NamedTuple):
    """A position and what led to it: a move, or else the start or a resize."""

    position: Position
    move: Square | None = None
    decision: Decision | None = None  # if the move was the computer's

    @property
    def by_computer(self) -> bool:
        return self.decision is not None

    @property
    def is_fallback(self) -> bool:
        return self.decision is not None and self.decision.is_fallback


History = tuple[Step, ...]


def after_move(history: History, square: Square, decision: Decision | None = None) -> History:
    return _extended(history, Step(history[-1].position.play(square), square, decision))


def after_resize(history: History, size: Size) -> History:
    """Challenge 7: adds a step with the same marks on a board of another size."""
    # Two resizes in a row count as one. So marks that the first cut off come back if there is room.
    was_just_resized = len(history) > 1 and history[-1].move is None
    if was_just_resized:
        history = history[:-1]

    position = history[-1].position
    if size == position.size:
        return history
    resized = Step(position.with_size(size))

    # Before the game has begun there is nothing to go back to, so the start is simply replaced.
    is_empty_start = len(history) == 1 and not position.has_marks
    return (resized,) if is_empty_start else _extended(history, resized)


def _extended(history: History, step: Step) -> History:
    if len(history) >= MAX_STEPS:
        raise ValueError(FULL)
    return (*history, step)
