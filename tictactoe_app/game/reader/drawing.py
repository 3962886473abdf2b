"""Finds the rows of a drawn board among its labels and dividers."""

import re
from itertools import groupby

from .cells import cells_of_rows, separator_of, without_underline
from .dividers import DASHES, columns_under, find_dividers
from .guesses import Board, Guesser
from .labels import column_labels, without_row_labels
from .symbols import Cells, read_cells, within_limit

_DOUBLE_BARS = re.compile(r"\|?[^|]++(\|\|[^|]++){2,}\|?")  # each cell has bars of its own


def read_drawing(lines: list[str], guesser: Guesser, may_have_dividers: bool = True) -> Board:
    """Returns the size and the squares of a board that has a line for each row."""
    if with_bars := [line for line in within_limit(lines) if "|" in line]:
        bar = "||" if all(map(_DOUBLE_BARS.fullmatch, with_bars)) else "|"
        lines = [line.replace(bar, "|").replace("\t", "    ") for line in lines]

    # Column labels stand in the first line or the last.
    drawn = [n for n, line in enumerate(lines) if line.strip() and not DASHES.fullmatch(line)]
    headers = {n: labels for n in drawn[:1] + drawn[-1:] if (labels := column_labels(lines[n]))}
    body = [line for n, line in enumerate(lines) if n not in headers]
    labels = max(headers.values(), key=len, default=[])

    read_rows = _cells_between_dividers if may_have_dividers else cells_of_rows
    if labelled := without_row_labels(body, bool(labels)):
        rows = cells_of_rows(labelled, guesser, len(labels), is_labelled=True)
    else:
        rows = read_rows(body, guesser, len(labels))
        # Empty squares may show their numbers, so 1 2 3 may be a row of them.
        cells = {cell.upper() for row in [labels, *rows] for cell in row} - {"X", "O"}
        may_be_row = labels and all(map(str.isdecimal, cells))
        question = "the line of numbers is a row of the board"
        if may_be_row and guesser.choose(question, [True, False]):
            rows, labels = read_rows(lines, guesser, 0), []

    # An irregular drawing may be misread, so it is accepted only if it comes out as 3×3.
    symbols = {"1" if cell.isdecimal() else cell for row in rows for cell in row if cell != "0"}
    if len(symbols - {*"XOxo"}) > 1:
        guesser.doubt("Empty squares are written in two ways: write . in each, and draw no lines.")
    text = "\n".join(line.strip(" ") for line in lines).strip("\n")
    if len(set(re.findall("\n+", text))) > 1:
        guesser.doubt("Only some rows have a blank line between them: give one board, with none.")

    zeros = sum(row.count("0") for row in rows)
    size, squares = read_cells(rows, len(re.findall(r"\d", "".join(lines))) > zeros)
    if labels and len(labels) != size.columns:
        raise ValueError(f"There are {len(labels)} column labels, but rows of {size.columns}.")
    return size, squares


def _cells_between_dividers(drawn: list[str], guesser: Guesser, columns: int) -> Cells:
    """Returns the cells of the lines that are not dividers."""
    separator = separator_of([line for line in drawn if not DASHES.fullmatch(line)] or drawn)
    lines = []
    for line in drawn:
        if (stripped := without_underline(line)) != line:  # It is a row and a divider in one.
            lines += [stripped, re.sub("[^|]+", "=", line.strip())]
        elif line.strip() or not separator or separator in line:
            lines.append(line)
    dividers = find_dividers(lines, guesser, bool(columns))

    # A band is the lines between two dividers.
    bands = [
        list(band) for is_divider, band in groupby(lines, dividers.__contains__) if not is_divider
    ]
    is_table = len(bands) == 2 and len(bands[0]) == 1
    # In a tall drawing each band is one row, and only one of its lines has anything in it.
    filled_bands = [[line for line in band if line.strip("| ")] or band[:1] for band in bands]
    is_tall = separator and len(bands) > 1 and not is_table and max(map(len, filled_bands)) == 1
    texts = [line for band in (filled_bands if is_tall else bands) for line in band]
    if texts and not columns:
        columns = max((columns_under(divider, texts[-1]) for divider in dividers), default=0)
    rows = cells_of_rows(texts, guesser, columns)

    # Square blocks with blank lines between them are several boards, as in a game's log.
    blocks = [len(list(block)) for is_filled, block in groupby(drawn, key=bool) if is_filled]
    width = len(rows[0]) if rows else 0
    if len(blocks) > 1 and len(set(blocks)) == 1 and width > 2 and len(rows) == width * len(blocks):
        raise ValueError("This looks like several boards: give one, with no blank line in it.")
    # A Markdown table must have a heading, so a blank first row may be only that.
    is_markdown = is_table and any("|" in line and "-" in line for line in dividers)
    if is_markdown and rows and not any(rows[0]):
        return guesser.choose("the table's blank heading is a row of the board", [rows, rows[1:]])
    return rows
