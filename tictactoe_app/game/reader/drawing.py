"""Finds the rows of a drawn board among its labels and rules."""

import re
from itertools import groupby

from .cells import cells_of_rows, separator_of, without_underline
from .guesses import Board, Guess
from .labels import column_labels, without_row_labels
from .ruling import DASHES, columns_under, rules_among
from .spelling import Cells, limited, read_cells

_DOUBLED = re.compile(r"\|?[^|]++(\|\|[^|]++){2,}\|?")  # each cell has bars of its own


def read_drawing(lines: list[str], guess: Guess, may_have_rules: bool = True) -> Board:
    if barred := [line for line in limited(lines) if "|" in line]:
        bar = "||" if all(map(_DOUBLED.fullmatch, barred)) else "|"
        lines = [line.replace(bar, "|").replace("\t", "    ") for line in lines]
    drawn = [n for n, line in enumerate(lines) if line.strip() and not DASHES.fullmatch(line)]
    headers = {n: labels for n in drawn[:1] + drawn[-1:] if (labels := column_labels(lines[n]))}
    body = [line for n, line in enumerate(lines) if n not in headers]
    labels = max(headers.values(), key=len, default=[])
    cut = _cells_among_rules if may_have_rules else cells_of_rows
    if labelled := without_row_labels(body, bool(labels)):
        rows = cells_of_rows(labelled, guess, len(labels), is_labelled=True)
    else:
        rows = cut(body, guess, len(labels))
        # Empty squares may show their numbers, so 1 2 3 may be a row of them.
        cells = {cell.upper() for row in [labels, *rows] for cell in row} - {"X", "O"}
        may_be_row = labels and all(map(str.isdecimal, cells))
        if may_be_row and guess("the line of numbers is a row of the board", [True, False]):
            rows, labels = cut(lines, guess, 0), []

    signs = {"1" if cell.isdecimal() else cell for row in rows for cell in row if cell != "0"}
    if len(signs - {*"XOxo"}) > 1:
        guess.doubt("Empty squares are written in two ways: write . in each, and draw no lines.")
    text = "\n".join(line.strip(" ") for line in lines).strip("\n")
    if len(set(re.findall("\n+", text))) > 1:
        guess.doubt("Only some rows have a blank line between them: give one board, with none.")

    zeros = sum(row.count("0") for row in rows)
    size, squares = read_cells(rows, len(re.findall(r"\d", "".join(lines))) > zeros)
    if labels and len(labels) != size.columns:
        raise ValueError(f"There are {len(labels)} column labels, but rows of {size.columns}.")
    return size, squares


def _cells_among_rules(drawn: list[str], guess: Guess, columns: int) -> Cells:
    separator = separator_of([line for line in drawn if not DASHES.fullmatch(line)] or drawn)
    lines = []
    for line in drawn:
        if (bare := without_underline(line)) != line:  # it is a line with a rule under it
            lines += [bare, re.sub("[^|]+", "=", line.strip())]
        elif line.strip() or not separator or separator in line:
            lines.append(line)
    rules = rules_among(lines, guess, bool(columns))
    bands = [list(band) for is_rule, band in groupby(lines, rules.__contains__) if not is_rule]
    is_table = len(bands) == 2 and len(bands[0]) == 1
    # In a tall drawing a row is all the lines between two rules, of which only one has ink.
    inked = [[line for line in band if line.strip("| ")] or band[:1] for band in bands]
    is_tall = separator and len(bands) > 1 and not is_table and max(map(len, inked)) == 1
    texts = [line for band in (inked if is_tall else bands) for line in band]
    if texts and not columns:
        columns = max((columns_under(rule, texts[-1]) for rule in rules), default=0)
    rows = cells_of_rows(texts, guess, columns)

    blocks = [len(list(block)) for is_filled, block in groupby(drawn, key=bool) if is_filled]
    width = len(rows[0]) if rows else 0
    if len(blocks) > 1 and len(set(blocks)) == 1 and width > 2 and len(rows) == width * len(blocks):
        raise ValueError("This looks like several boards: give one, with no blank line in it.")
    if is_table and rows and not any(rows[0]) and any({*"|-"} <= {*rule} for rule in rules):
        return guess("the table's blank heading is a row of the board", [rows, rows[1:]])
    return rows
