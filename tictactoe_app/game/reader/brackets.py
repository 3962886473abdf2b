"""Reads rows in which each cell has its own brackets, as in `[X] [O] [ ]`."""

import re

_CELL = r"\[ {0,3}+([^\s\[\]',]{0,3}+) {0,3}+\]"
_GAP = r"[ |,;\t]{0,9}+"
_ROW = re.compile(rf"{_GAP}{_CELL}(?:{_GAP}{_CELL})++{_GAP}")


def has_bracketed_cells(text: str) -> bool:
    """Returns whether the brackets are those of a drawing, and not of a list."""
    return len(_ROW.findall(text)) > 1 and not re.search(r"\[\s*+\[", text)


def with_bars_for_brackets(text: str) -> str:
    """Returns the text with each such row rewritten as `|X|O|.|`."""
    return _ROW.sub(lambda row: _as_box(re.findall(_CELL, row[0])), text)


def _as_box(cells: list[str]) -> str:
    """Joins the cells with bars. A blank in brackets is surely a square, so it becomes a dot."""
    return "|" + "|".join(cell or "." for cell in cells) + "|"
