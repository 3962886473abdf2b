"""The report of `tictactoe check` on a class: a row for each hand-in."""

from tictactoe_app.checker.functions.challenges import TITLES
from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.running.reply import printable

from .tables import Row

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
