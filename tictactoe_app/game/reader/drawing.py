"""Finds the rows of a drawn board among its labels and rules."""

import re
from itertools import groupby

from ..size import Size
from .cells import cells_of_rows, separator_of
from .labels import column_labels, without_row_labels
from .margins import Clues
from .ruling import RULE, columns_under, rules_among
from .spelling import Cells, read_cells, unclear


def read_drawing(lines: list[str], may_have_rules: bool = True) -> tuple[Size, str]:
    drawn = [n for n, line in enumerate(lines) if line.strip() and not RULE.fullmatch(line)]
    headers = {n: labels for n in drawn[:1] + drawn[-1:] if (labels := column_labels(lines[n]))}
    body = [line for n, line in enumerate(lines) if n not in headers]
    labels = max(headers.values(), key=len, default=[])
    labelled = without_row_labels(body, bool(labels))
    if labelled:
        rows = cells_of_rows(labelled, Clues(len(labels) or None, has_row_labels=True))
    else:
        rows = _read_rows(body, may_have_rules, len(labels) or None)
        if labels and labels[0].isdecimal() and _is_numbered_row(rows, len(labels)):
            rows, labels = _read_rows(lines, may_have_rules, None), []

    cells = "".join(cell for row in rows for cell in row)
    size, squares = read_cells(rows, len(re.findall(r"\d", "".join(lines))) > cells.count("0"))
    if labels and len(labels) != size.columns:
        raise ValueError(f"There are {len(labels)} column labels, but rows of {size.columns}.")
    return size, squares


def _is_numbered_row(other_rows: Cells, length: int) -> bool:
    """Whether a line such as `1 2 3` is empty squares that show their numbers, not labels."""
    cells = {cell.upper() for row in other_rows for cell in row}
    if cells <= {"X", "O"} and len(other_rows) == length:
        raise unclear("the line of numbers is a row of the board")
    return all(cell in ("X", "O") or cell.isdecimal() for cell in cells)


def _read_rows(lines: list[str], may_have_rules: bool, columns: int | None) -> Cells:
    blocks = [len(list(block)) for is_filled, block in groupby(lines, key=bool) if is_filled]
    if separator := separator_of([line for line in lines if not RULE.fullmatch(line)] or lines):
        lines = [line for line in lines if line.strip() or separator in line]
    rules = rules_among(lines, has_header=bool(columns)) if may_have_rules else set()
    bands = [list(band) for is_rule, band in groupby(lines, rules.__contains__) if not is_rule]
    texts = _rows_of_tall(bands) or [line for band in bands for line in band]
    if rules and texts and not columns:
        columns = columns_under(min(rules), texts[-1])
    rows = cells_of_rows(texts, Clues(columns))

    width = len(rows[0]) if rows else 0
    if len(blocks) > 1 and len(set(blocks)) == 1 and width > 2 and len(rows) == width * len(blocks):
        raise ValueError("This looks like several boards: give one, with no blank line in it.")
    is_table = len(bands) == 2 and len(bands[0]) == 1
    if is_table and width > 1 and not any(rows[0]) and len(rows) == width + 1:
        raise unclear("the table's blank heading is a row of the board")
    return rows


def _rows_of_tall(bands: list[list[str]]) -> list[str]:
    """In a tall drawing a row is several lines between two rules, all blank but one."""
    inked = [[line for line in band if line.strip("| ")] for band in bands]
    if len(bands) < 2 or min(map(len, bands)) < 2 or max(map(len, inked)) > 1:
        return []
    return [(ink or band)[0] for ink, band in zip(inked, bands, strict=True)]
