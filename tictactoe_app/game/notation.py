"""Reads sizes and numbers as people type them. Boards have a package of their own."""

import re
from dataclasses import replace

from .reader import read_board as read_board
from .size import Size


def read_size(text: str) -> Size:
    """A size such as `4x5`, `4X5` or `4×5`."""
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise ValueError(f"{text!r} is not a size: write rows x columns, as 4x5.")
    return Size(_whole_number(sides[0]), _whole_number(sides[1]))


def read_field(size: Size, field: str, text: str) -> Size:
    """`size` after `text` was typed into its field `rows`, `columns` or `in_a_row`."""
    number = _whole_number(text)
    if field == "rows":
        return replace(size, rows=number)
    if field == "columns":
        return replace(size, columns=number)
    if field != "in_a_row":
        raise ValueError("The size fields are Rows, Columns and In a row.")
    if not text.strip():
        return size.with_win_length(None)
    # The field shows the capped length: leaving it untouched must not forget the chosen one.
    is_untouched = size.in_a_row is not None and number == size.win_length
    return size if is_untouched else size.with_win_length(number)


def _whole_number(text: str) -> int:
    """0 for anything but plain digits, which every caller's range check then refuses."""
    return int(text) if re.fullmatch(r"[ \t]*\d{1,6}[ \t]*", text) else 0
