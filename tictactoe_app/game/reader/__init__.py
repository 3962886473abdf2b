"""Reads a board however it is written, and refuses what could be two boards.

Text loses its titles, labels and ruling, and is cut into cells; a list has its cells already.
The spelling of each cell then gives its mark. docs/boards.md lists the forms.
"""

import re
from collections.abc import Sequence

from ..size import Size
from .cells import cells_of_line, rows_in_line
from .drawing import read_drawing
from .lists import cells_of_list, find_list
from .spelling import as_three_by_three, read_cells, tidied
from .titles import side_named, without_titles

__all__ = ["WrittenBoard", "read_board", "side_named"]

WrittenBoard = str | Sequence[object]

LONGEST_TEXT = 100_000


def read_board(text: WrittenBoard) -> tuple[Size, str]:
    """The size and the squares of a board such as `XO-/-X-/---`, or of a list."""
    if not isinstance(text, str):
        return read_cells(cells_of_list(text))
    if len(text) > LONGEST_TEXT:
        raise ValueError("The text is too long to be a board.")

    # Phones turn -- into a long dash, but people also use one for a single square.
    text = re.sub(r"(?<!\S)—(?!\S)", "-", tidied(text))
    boards, errors = set(), []
    for spelling in dict.fromkeys(text.replace("—", dashes) for dashes in ("--", "-")):
        try:
            boards.add(_read_text(spelling))
        except ValueError as error:
            errors.append(error)
    if len(boards) > 1:
        raise ValueError("A long dash could be one square or two: write . for each empty square.")
    if not boards:
        raise errors[-1]
    return boards.pop()


def _read_text(text: str) -> tuple[Size, str]:
    if (rows := find_list(text)) is not None:
        return read_cells(rows)
    text = without_titles(text)
    text = re.sub(r"\] ?\[|[\[\]]", "|", re.sub("['\"`]", "", text))  # cells drawn as [X][O][ ]
    if "/" in text:
        return read_drawing(re.split(" / |[/\n]", text), may_have_rules=False)
    lines = [line for line in text.split("\n") if line.strip()]
    is_spreadsheet = re.fullmatch(r"([^\t\n]?(\t[^\t\n]?)+(\n|$)){2,}", text)  # of blank rows
    if len(lines) != 1 or is_spreadsheet:
        return read_drawing(text.split("\n"))
    if row_texts := rows_in_line(lines[0]):
        return read_drawing(row_texts, may_have_rules=False)
    advice = "write / between rows, and after a single row"
    return read_cells(as_three_by_three(cells_of_line(lines[0]), advice))
