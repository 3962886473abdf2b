"""The report of `tictactoe check` on a class: a row for each hand-in."""

from collections.abc import Sequence

from tictactoe_app.checker.functions.challenges import TITLES, short_answer
from tictactoe_app.checker.functions.code import describe_missing
from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.text import printable

from .tables import Row

HEADER = ["Hand-in", *(f"{number} {title}" for number, title in TITLES.items()), "Faults", "Cause"]


def report_as_row(name: str, report: Report, file: str, notes: Sequence[str]) -> Row:
    """Returns a hand-in's row. `file` is the one that was checked, if it has several."""
    grades = [short_answer(n, report.grades[n]) if report.grades else "not shown" for n in TITLES]
    faults = "" if report.refusal else str(report.faults)
    checked = f"checked {file}" if file else ""
    tied_file = f"{report.tied_file} is just as likely" if report.tied_file else ""
    cause = "; ".join(filter(None, [_cause(report), checked, tied_file, *notes]))
    return [printable(cell) for cell in (name, *grades, faults, cause)]


def _cause(report: Report) -> str:
    if report.cause:
        return report.cause.summary
    if not (refusal := report.refusal):
        return "follows the rules, which are not perfect" if report.faults else ""
    if report.adapter and not refusal.line:
        return "needs an adapter: check it alone"
    return refusal.in_brief + (f": {describe_missing(refusal.missing)}" if refusal.missing else "")
