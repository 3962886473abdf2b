"""Which lines a recorded call ran, and what its variables held, for the tree's Show code."""

from types import FrameType
from typing import NamedTuple

from tictactoe_app.game import Square


class Snapshot(NamedTuple):
    """A line of minimax.py, and the variables that hold a number or a boolean at that line."""

    line_number: int
    variables: tuple[tuple[str, float], ...]


class CallTrace(NamedTuple):
    """One call of the function, with the calls that it made."""

    at_first_move: Snapshot | None  # at its first recursive call, if it makes one
    at_return: Snapshot  # for a guess, the caller's line and variables
    last_lines: frozenset[int]  # the lines that it ran after its last recursive call
    children: dict[Square, "CallTrace"]


def snapshot_of(frame: FrameType) -> Snapshot:
    variables = frame.f_locals.items()
    numbers = [(name, value) for name, value in variables if isinstance(value, int | float)]
    return Snapshot(frame.f_lineno, tuple(numbers))
