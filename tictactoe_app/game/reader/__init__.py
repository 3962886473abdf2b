"""Reads a board however it is written, and refuses a text that could be two boards.

docs/boards.md lists the formats. A text goes through these steps:

    symbols.py    normalizes it, so that each symbol has one spelling
    lists.py      reads it if it is a list as a program prints it; otherwise:
    titles.py     removes the lines of words above and below the board
    drawing.py    finds the rows, among the labels (labels.py) and dividers (dividers.py)
    cells.py      splits each row into cells, with edges.py and brackets.py
    symbols.py    turns each cell into X, O or empty

A *separator* stands between two cells, like the bar in `X|O`. A *divider* is a line between two
rows, like `---+---`. Where a step has to guess, guesses.py decides whether that is safe.
"""

import re
from collections.abc import Sequence
from functools import partial

from .brackets import has_bracketed_cells, with_bars_for_brackets
from .cells import cells_of_line, rows_in_line
from .drawing import read_drawing
from .guesses import Board, Guesser, require_unambiguous
from .lists import cells_of_list, find_list
from .symbols import LONGEST_TEXT, as_three_by_three, normalize, read_cells
from .titles import check_no_words, side_named, without_titles

__all__ = ["LONGEST_TEXT", "WrittenBoard", "read_board", "side_named"]

WrittenBoard = str | Sequence[object]
_EN_DASH = "\N{EN DASH}"


def read_board(text: WrittenBoard) -> Board:
    """Returns the size and the squares of a text such as `XO-/-X-/---`, or of a list."""
    if not isinstance(text, str):
        return read_cells(cells_of_list(text))
    plain = normalize(text)
    if not has_bracketed_cells(plain) and (rows := find_list(plain)) is not None:
        return read_cells(rows)

    # Phones turn -- into a long dash, but people also use one for a single square.
    readings, errors = {}, []
    for spelling in dict.fromkeys(plain.replace("—", dashes) for dashes in ("--", "-")):
        read, guesser = partial(_read_text, _dash_spellings(text, spelling)), Guesser()
        try:
            readings[read(guesser)] = guesser, read
        except ValueError as error:
            errors.append(error)
    if len(readings) > 1:
        raise ValueError("A long dash could be one square or two: write . for each empty square.")
    if not readings:
        raise errors[-1]
    board, (guesser, read) = readings.popitem()
    return require_unambiguous(board, guesser, read)


def _dash_spellings(text: str, likeliest: str) -> list[str]:
    """Returns the likeliest text, and the text as typed if a word processor joined its dashes."""
    if not re.search(f"[{_EN_DASH}—]", text) or re.search(f"[{_EN_DASH}— |]{{2}}", text):
        return [likeliest]
    return [likeliest, normalize(text.replace(_EN_DASH, "--").replace("—", "---"))]


def _read_text(spellings: list[str], guesser: Guesser) -> Board:
    """Reads a text that is not a list, without its quotes, brackets and titles."""
    text = guesser.choose("a long dash is one square or several", spellings)
    text = re.sub("['\"]", "", with_bars_for_brackets(text))
    text = without_titles(text, guesser).replace("`", "")
    try:
        return _read_rows(re.sub(r"\] ?\[|[\[\]]", "|", text), guesser)
    except ValueError:
        check_no_words(text)
        raise


def _read_rows(text: str, guesser: Guesser) -> Board:
    """Splits the text into rows: at each /, at each new line, or within its single line."""
    # In a text of exactly nine characters, each space is an empty square.
    if re.fullmatch(r"(?!\S{4} \S{4})[XOxo0 ]{9}", text):  # XOXO XOXO may be two rows.
        text = text.replace(" ", ".")
    if "/" in text:
        if re.search(r"[^/\s] *\n\s*[^/\s]", text):
            guesser.doubt("Some rows end with / and some with a new line: use one of the two.")
        return read_drawing(re.split(" / |/ *\n|[/\n]", text), guesser, may_have_dividers=False)
    lines = [line for line in text.split("\n") if line.strip()]
    # Cells from a spreadsheet have tabs between them, so their blank lines are rows too.
    is_spreadsheet = re.fullmatch(r"([^\t\n]?(\t[^\t\n]?)++(\n|$)){2,}", text)
    if len(lines) != 1 or is_spreadsheet:
        return read_drawing(text.split("\n"), guesser)
    if row_texts := rows_in_line(lines[0]):
        return read_drawing(row_texts, guesser, may_have_dividers=False)
    advice = "write / between rows, and after a single row"
    return read_cells(as_three_by_three(cells_of_line(lines[0]), advice))
