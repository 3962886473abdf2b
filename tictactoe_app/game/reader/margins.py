"""Tells a blank square from the margin beside a bar: ` |X| ` has three cells, `|X|` has one."""

from itertools import product
from typing import NamedTuple

from .spelling import Cells, unclear


class Clues(NamedTuple):
    """What the drawing round the rows says about them."""

    columns: int | None = None  # by the column labels, or by the rules
    has_row_labels: bool = False


class _Guess(NamedTuple):
    is_left_margin: bool = False
    is_right_margin: bool = False
    is_sure: bool = False


def without_margins(fields: Cells, separator: str, clues: Clues) -> Cells:
    """`fields` are the rows cut at the separator, with their spaces."""
    cells = [[field.strip() for field in row] for row in fields]
    length = len(cells[0])
    is_left, is_right = (not any(row[side] for row in cells) for side in (0, -1))
    readings = [slice(*ends) for ends in product((0, int(is_left)), (length, length - is_right))]
    if counted := [part for part in readings if part.stop - part.start == clues.columns]:
        return [row[counted[-1]] for row in cells]

    guess = _by_width(fields, separator, is_left, is_right, clues.has_row_labels)
    likely = slice(int(guess.is_left_margin), length - guess.is_right_margin)
    # Most boards are square, so a doubtful reading must not pass over a square one.
    squares = [part for part in readings if part.stop - part.start == len(cells) > 2]
    if squares and likely not in squares and not guess.is_sure:
        likely = squares[0]
        if separator != "|" or not all(all(row[likely]) for row in cells):
            raise unclear("the blank edge is a column of the board")
    return [row[likely] for row in cells]


def _by_width(
    fields: Cells, separator: str, is_left: bool, is_right: bool, has_row_labels: bool
) -> _Guess:
    """A blank edge is a column if it is about as wide as the cells are."""
    inner = [field for row in fields for field in row[1:-1]]
    width = max(map(len, inner or [field for row in fields for field in row]))
    left, right = (max(len(row[side]) for row in fields) for side in (0, -1))
    left_fits = not is_left or width / 2 <= left <= width
    right_fits = not is_right or width / 2 < right <= width
    if left_fits and right_fits:
        return _Guess(is_sure=True)
    if separator != "|":
        # In a spreadsheet's text a blank cell has no width.
        return _Guess(is_sure="" in inner or (not is_left and any(not row[0] for row in fields)))
    if "" in inner:
        return _Guess(is_sure=not (is_left and is_right))
    if left_fits:
        # A bar after every cell, or else the spaces at the ends of the lines were trimmed.
        is_full = all(field.strip() for row in fields for field in row[:-1])
        return _Guess(is_right_margin=is_full and 0 < right < width)
    if left > width and right_fits:  # an indented board
        return _Guess()
    if has_row_labels:
        return _Guess(True, not right_fits)
    # A box. But three rows like |X| may be a 3×3 board that lost the spaces round it.
    may_be_trimmed = len(fields) == len(inner) == 3 and not all(map(str.strip, inner))
    return _Guess(True, is_right, is_right and left == right == 0 and not may_be_trimmed)
