"""Which lines a recorded call ran, and what its variables held, for the tree's Show code."""

from collections.abc import Mapping
from typing import NamedTuple

from tictactoe_app.game import Square


class Snapshot(NamedTuple):
    """A line of minimax.py, and the variables that hold a number or a boolean at that line."""

    line_number: int
    variables: tuple[tuple[str, float], ...]


class CallTrace(NamedTuple):
    """One call of the function, with the calls that it made."""

    at_first_move: Snapshot | None  # at its first recursive call, if it makes one
    at_return: Snapshot
    last_lines: frozenset[int]  # the lines that it ran after its last recursive call
    children: dict[Square, "CallTrace"]


def take_snapshot(line_number: int, variables: Mapping[str, object]) -> Snapshot:
    numbers = [(name, value) for name, value in variables.items() if isinstance(value, int | float)]
    return Snapshot(line_number, tuple(numbers))
