"""The report of `tictactoe grade` on one app, for a person."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from tictactoe_app.checker.app.verdict import ANSWERS, CHALLENGES, AppReport, ShownStep, Verdict

from .links import position_link

INDENT = "    "


def app_text(report: AppReport) -> str:
    if report.error:
        return f"It could not be run. {report.error}"
    first, *others = report.verdicts.values()
    if others and all(each == first for each in others):  # the game could not be played at all
        return "\n".join([f"Every challenge: {first.answer}. {first.why}", *_indented(first)])
    paragraphs = []
    first_with: dict[tuple[ShownStep, ...], int] = {}
    for number, verdict in report.verdicts.items():
        earlier = first_with.setdefault(verdict.steps, number)
        if verdict.steps and earlier != number:
            paragraphs.append(_paragraph(number, replace(verdict, steps=())))
            if verdict.has_steps:
                paragraphs.append(f"{INDENT}The steps are those of challenge {earlier}.")
        else:
            paragraphs.append(_paragraph(number, verdict))
    return "\n".join([*paragraphs, "", summary_of(report)])


def summary_of(report: AppReport) -> str:
    """Returns a line such as "4 met, 2 not met, 1 can't tell."."""
    counts = Counter(verdict.answer for verdict in report.verdicts.values())
    return ", ".join(f"{counts[each]} {each}" for each in ANSWERS.values() if counts[each]) + "."


def _paragraph(number: int, verdict: Verdict) -> str:
    heading = f"Challenge {number}, {CHALLENGES[number].title}: {verdict.answer}. {verdict.why}"
    return "\n".join([heading, *_indented(verdict)])


def _indented(verdict: Verdict) -> list[str]:
    return [f"{INDENT}{line}".rstrip() for line in _details(verdict)]


def _details(verdict: Verdict) -> Iterator[str]:
    if verdict.line:
        yield f"Where: {verdict.file}, line {verdict.line}"
    if verdict.has_steps:
        yield from (f"{number}. {step.text}" for number, step in enumerate(verdict.steps, 1))
        yield from board_lines(verdict)
    if verdict.expected:
        yield f"Expected: {verdict.expected}"
    if verdict.cause:
        yield f"Cause: {verdict.cause}"
    if verdict.position:
        yield f"The position in this game: {position_link(verdict.position)}"
    yield from (f"Remark: {remark}" for remark in verdict.remarks)


def board_lines(verdict: Verdict) -> Iterator[str]:
    """Yields the board before and after the last step, and a right one, side by side."""
    boards = {
        "Before": verdict.steps[-2].board,
        "After": verdict.steps[-1].board,
        "Expected": verdict.expected_board,
    }
    columns = [[title, *map(" ".join, rows)] for title, rows in boards.items() if rows]
    width = max((len(line) for column in columns for line in column), default=0) + len(INDENT)
    for lines in zip_longest(*columns, fillvalue=""):
        yield INDENT + "".join(line.ljust(width) for line in lines)
