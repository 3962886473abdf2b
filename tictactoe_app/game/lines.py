"""Finds the lines on a board: finished ones, those one mark short, and those still possible."""

from functools import lru_cache

from .geometry import all_lines, as_slice
from .marks import EMPTY, Player, Square, other
from .position import Position
from .size import Size


@lru_cache(maxsize=64)
def _lines(size: Size) -> tuple[slice, ...]:
    """Returns every place for a line, as a slice of the string of squares."""
    return tuple(map(as_slice, all_lines(size)))


def finished_lines(position: Position) -> list[range]:
    """Returns the squares of each finished line. A run longer than needed counts as several."""
    if not position.is_over:
        return []
    length = position.size.win_length
    return [
        range(position.size.area)[line]
        for line in _lines(position.size)
        if position.squares[line] in ("X" * length, "O" * length)
    ]


def winning_moves(position: Position, player: Player) -> set[Square]:
    """Returns the squares on which `player` would finish a line."""
    one_short = position.size.win_length - 1
    return {
        line.start + line.step * marks.index(EMPTY)
        for line in _lines(position.size)
        if (marks := position.squares[line]).count(player) == one_short and EMPTY in marks
    }


def can_make_line(position: Position, player: Player) -> bool:
    """Returns whether `player` has an unblocked line, and enough turns left to fill it."""
    turns_left = (position.squares.count(EMPTY) + (position.to_move == player)) // 2
    blocker = other(player)
    return any(
        blocker not in (marks := position.squares[line]) and marks.count(EMPTY) <= turns_left
        for line in _lines(position.size)
    )
