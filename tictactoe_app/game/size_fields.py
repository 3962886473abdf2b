"""Challenge 6: what the fields Rows, Columns and In a row do to the size."""

import re
from dataclasses import replace

from .size import Size


def read_field(size: Size, field: str, text: str) -> Size:
    """Returns the size after `text` was typed into the field `rows`, `columns` or `in_a_row`."""
    if field == "rows":
        return replace(size, rows=whole_number(text))
    if field == "columns":
        return replace(size, columns=whole_number(text))
    if field != "in_a_row":
        raise ValueError("The size fields are Rows, Columns and In a row.")
    return size.with_win_length(None if _is_auto(text) else whole_number(text))


def nudge_field(size: Size, field: str, by: int, typed: str | None = None) -> Size:
    """Returns the size after − or + was pressed in a field, which may hold newly `typed` text."""
    if typed is not None and not whole_number(typed):
        return nudge_field(read_field(size, field, typed), field, by)
    now = size.rows if field == "rows" else size.columns if field == "columns" else size.win_length
    number = (now if typed is None else whole_number(typed)) + by
    if field == "in_a_row" and typed is None:
        # In a row goes back to auto when it reaches the shorter side, or leaves its range.
        is_off_the_end = size.in_a_row and not 1 <= number <= size.longer_side
        if is_off_the_end or number == min(size.rows, size.columns):
            return size.with_win_length(None)
    return read_field(size, field, str(number))


def whole_number(text: str) -> int:
    """Reads plain digits. Anything else gives 0, which every caller refuses as out of range."""
    return int(text) if re.fullmatch(r"[ \t]*\d{1,6}[ \t]*", text) else 0


def _is_auto(text: str) -> bool:
    return text.strip().lower() in ("", "auto")
