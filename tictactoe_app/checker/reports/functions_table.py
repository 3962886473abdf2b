"""The report of `tictactoe check` on a class: a row for each hand-in."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from tictactoe_app.checker.functions.challenges import TITLES
from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.running.reply import printable

Row = list[str]
HEADER = ["Hand-in", *(f"{number} {title}" for number, title in TITLES.items()), "Faults", "Cause"]


def report_as_row(name: str, report: Report) -> Row:
    grades = [report.grades[n].in_brief if report.grades else "not shown" for n in TITLES]
    faults = "" if report.refusal else str(report.faults)
    return [printable(cell) for cell in (name, *grades, faults, _cause(report))]


def _cause(report: Report) -> str:
    if report.cause:
        return report.cause.brief
    if report.refusal and report.adapter:
        place = report.refusal.place
        return f"its player fails{place}" if place else "needs an adapter: check it alone"
    if report.refusal:
        return report.refusal.in_brief
    return "follows the rules, which are not perfect" if report.faults else ""


def as_table(rows: Sequence[Row]) -> str:
    widths = [max(map(cell_len, column)) for column in zip(HEADER, *rows, strict=True)]
    return "\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in (HEADER, *rows))


def as_csv(rows: Sequence[Row]) -> str:
    """Every cell is quoted, since some spreadsheets also part cells at a semicolon."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(map(_never_a_formula, row) for row in (HEADER, *rows))
    return text.getvalue().removesuffix("\n")


def _never_a_formula(cell: str) -> str:
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return "'" * is_formula + cell
