"""Rows of text as a table for the terminal, and as CSV for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from rich.cells import cell_len

Row = list[str]

MAX_COLUMN_WIDTH = 50  # A longer cell pushes the rest of its own row aside, and no other row.


def as_table(rows: Sequence[Row]) -> str:
    columns = ([cell_len(cell) for cell in column] for column in zip(*rows, strict=True))
    widths = [max(each for each in column if each <= MAX_COLUMN_WIDTH) for column in columns]
    return "\n".join("  ".join(map(_padded, row, widths)).rstrip() for row in rows)


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - cell_len(cell))


def as_csv(rows: Sequence[Row]) -> str:
    """Returns the rows as CSV. Every cell is quoted, as some spreadsheets split at semicolons."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(map(_never_a_formula, row) for row in rows)
    return text.getvalue().removesuffix("\n")


def _never_a_formula(cell: str) -> str:
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell
