"""Rows of text as a table for the terminal, and as CSV for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

Row = list[str]


def as_table(rows: Sequence[Row]) -> str:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)


def as_csv(rows: Sequence[Row]) -> str:
    """Returns the rows as CSV. Every cell is quoted, as some spreadsheets split at semicolons."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(map(_never_a_formula, row) for row in rows)
    return text.getvalue().removesuffix("\n")


def _never_a_formula(cell: str) -> str:
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
