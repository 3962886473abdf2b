"""Finds the lines on a board: finished ones, those one mark short, and those still possible."""

from functools import lru_cache
from itertools import product

from .marks import EMPTY, Player, Square, other
from .position import Position
from .size import Size

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # rows down, columns across


@lru_cache(maxsize=64)
def _lines(size: Size) -> tuple[slice, ...]:
    """Returns every place for a line, as a slice of the string of squares."""
    reach = size.win_length - 1
    directions = DIRECTIONS if reach else DIRECTIONS[:1]
    lines = []
    for (down, right), row, column in product(directions, range(size.rows), range(size.columns)):
        if row + down * reach < size.rows and 0 <= column + right * reach < size.columns:
            first, stride = row * size.columns + column, down * size.columns + right
            lines.append(slice(first, first + stride * reach + 1, stride))
    return tuple(lines)


def all_lines(size: Size) -> list[range]:
    """Returns the squares of each place for a line."""
    return [range(size.area)[line] for line in _lines(size)]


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
