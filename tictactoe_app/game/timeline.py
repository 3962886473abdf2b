"""The history of a game: a snapshot for each step."""

from typing import NamedTuple, Self

from .marks import Square, Value
from .position import Position
from .size import Size

MAX_STEPS = 1000  # the start included
FULL = f"The history is full at {MAX_STEPS:,} steps. Go back or Reset to play on."


class Explanation(str):
    """What the computer says about its move. Code reads the attributes, never the text."""

    is_fallback: bool  # the player that was asked failed, and another moved in its place
    is_spoiler: bool  # it gives away who is winning, as a proof or a score does
    proven_move: tuple[Square, Value] | None = None  # the best move and its result, if it says so

    def __new__(
        cls,
        text: str,
        *,
        is_fallback: bool = False,
        is_spoiler: bool = False,
        proven_move: tuple[Square, Value] | None = None,
    ) -> Self:
        explanation = super().__new__(cls, text)
        explanation.is_fallback, explanation.is_spoiler = is_fallback, is_spoiler
        explanation.proven_move = proven_move
        return explanation


class Step(NamedTuple):
    """A position and what led to it: a move, or else the start or a resize."""

    position: Position
    move: Square | None = None
    explanation: str = ""  # the computer's, if the move was its own

    @property
    def by_computer(self) -> bool:
        # Only the computer's moves have an explanation, which may be an ordinary string.
        return isinstance(self.explanation, Explanation) or bool(self.explanation)

    @property
    def comment(self) -> Explanation:
        """The explanation with its facts, also if it came as plain text."""
        said = self.explanation
        return said if isinstance(said, Explanation) else Explanation(said)


History = tuple[Step, ...]


def after_move(history: History, square: Square, explanation: str = "") -> History:
    return _extended(history, Step(history[-1].position.play(square), square, explanation))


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
