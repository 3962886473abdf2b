"""Reads boards, sizes and numbers as people type them."""

import re
from dataclasses import replace

from .marks import EMPTY, check_marks
from .size import Size

_SPELLINGS = str.maketrans("xo._", "XO" + EMPTY * 2, "|\ufeff")


def read_board(text: str) -> tuple[Size, str]:
    """The size and the squares of a board such as `XO-/-X-/---`."""
    tidy = text.translate(_SPELLINGS).strip()
    written = re.split(r"[/\r\n]", tidy)
    rows = [row for row in ("".join(line.split()) for line in written) if row]
    squares = "".join(rows)
    check_marks(squares)
    if not rows:
        raise ValueError("The board is empty: write its rows with / between them, as XO-/-X-/---.")
    if len(written) == 1:
        if len(squares) != 9:
            raise ValueError(
                f"A board with no / must have nine squares, not {len(squares)}: "
                "write / between rows, and after a single row."
            )
        return Size(3, 3), squares
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"Ragged rows: row {number} has length {len(row)}, but row 1 has {len(rows[0])}."
            )
    return Size(len(rows), len(rows[0])), squares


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
