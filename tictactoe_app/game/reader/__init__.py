"""Reads a board however it is written, and refuses what could be two boards.

Text loses its titles, labels and rules, and is cut into cells; a list has its cells already.
The spelling of each cell then gives its mark. docs/boards.md lists the forms.
"""

import re
from collections.abc import Sequence
from functools import partial

from .brackets import has_bracketed_cells, with_bars_for_brackets
from .cells import cells_of_line, rows_in_line
from .drawing import read_drawing
from .guesses import Board, Guess, settled
from .lists import cells_of_list, find_list
from .spelling import LONGEST_TEXT, as_three_by_three, read_cells, tidied
from .titles import check_no_words, side_named, without_titles

__all__ = ["LONGEST_TEXT", "WrittenBoard", "read_board", "side_named"]

WrittenBoard = str | Sequence[object]
_EN_DASH = "\N{EN DASH}"


def read_board(text: WrittenBoard) -> Board:
    """The size and the squares of a board such as `XO-/-X-/---`, or of a list."""
    if not isinstance(text, str):
        return read_cells(cells_of_list(text))
    plain = tidied(text)
    if not has_bracketed_cells(plain) and (rows := find_list(plain)) is not None:
        return read_cells(rows)

    # Phones turn -- into a long dash, but people also use one for a single square.
    readings, errors = {}, []
    for spelling in dict.fromkeys(plain.replace("—", dashes) for dashes in ("--", "-")):
        read, guess = partial(_read_text, _retyped(text, spelling)), Guess()
        try:
            readings[read(guess)] = guess, read
        except ValueError as error:
            errors.append(error)
    if len(readings) > 1:
        raise ValueError("A long dash could be one square or two: write . for each empty square.")
    if not readings:
        raise errors[-1]
    board, (guess, read) = readings.popitem()
    return settled(board, guess, read)


def _retyped(text: str, likeliest: str) -> list[str]:
    """Returns the likeliest spelling, and what was typed if a word processor has joined dashes."""
    if not re.search(f"[{_EN_DASH}—]", text) or re.search(f"[{_EN_DASH}— |]{{2}}", text):
        return [likeliest]
    return [likeliest, tidied(text.replace(_EN_DASH, "--").replace("—", "---"))]


def _read_text(spellings: list[str], guess: Guess) -> Board:
    text = guess("a long dash is one square or several", spellings)
    text = re.sub("['\"]", "", with_bars_for_brackets(text))
    text = without_titles(text, guess).replace("`", "")
    try:
        return _read_rows(re.sub(r"\] ?\[|[\[\]]", "|", text), guess)
    except ValueError:
        check_no_words(text)
        raise


def _read_rows(text: str, guess: Guess) -> Board:
    if re.fullmatch(r"(?!\S{4} \S{4})[XOxo0 ]{9}", text):  # but XOXO XOXO may be two rows
        text = text.replace(" ", ".")
    if "/" in text:
        if re.search(r"[^/\s] *\n\s*[^/\s]", text):
            guess.doubt("Some rows end with / and some with a new line: use one of the two.")
        return read_drawing(re.split(" / |/ *\n|[/\n]", text), guess, may_have_rules=False)
    lines = [line for line in text.split("\n") if line.strip()]
    is_spreadsheet = re.fullmatch(r"([^\t\n]?(\t[^\t\n]?)++(\n|$)){2,}", text)  # of blank rows
    if len(lines) != 1 or is_spreadsheet:
        return read_drawing(text.split("\n"), guess)
    if row_texts := rows_in_line(lines[0]):
        return read_drawing(row_texts, guess, may_have_rules=False)
    advice = "write / between rows, and after a single row"
    return read_cells(as_three_by_three(cells_of_line(lines[0]), advice))
