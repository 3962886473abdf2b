"""The report of `tictactoe grade` on a class: a row for each hand-in."""

from collections.abc import Iterable, Iterator, Sequence

from tictactoe_app.checker.app.verdict import CHALLENGES
from tictactoe_app.checker.hand_ins.result import Result, local_time
from tictactoe_app.checker.text import printable

from .tables import Row


def sheet_header(challenges: Iterable[int]) -> Row:
    titles = (f"{number} {CHALLENGES[number].title}" for number in challenges)
    return ["Name", *titles, "Met", "Last commit", "Needs a look"]


def sheet_row(name: str, result: Result, same_as: Sequence[str]) -> Row:
    """Returns a hand-in's row. `same_as` names the other rows with the same link."""
    verdicts = result.report.verdicts.values()
    warnings = [f"The same link as {', '.join(same_as)}."] if same_as else []
    warnings += _warnings(result)
    return [
        printable(name),
        *(verdict.answer for verdict in verdicts),
        str(sum(verdict.is_met is True for verdict in verdicts)),
        local_time(result.last_commit) if result.last_commit else "",
        printable(" ".join(warnings)),
    ]


def _warnings(result: Result) -> Iterator[str]:
    """Yields the sentences for the column "Needs a look"."""
    choices = {n: each.choice for n, each in result.versions.items() if each.choice}
    lists: dict[str, Sequence[object]] = {
        "Late commits on": [branch.full_name for branch in result.late_branches],
        "No branch for": [n for n, choice in choices.items() if not choice.is_own],
        "More than one branch for": [n for n, c in choices.items() if c.is_own and c.alternatives],
        "Uncommitted edits in": [n for n, each in result.versions.items() if each.has_edits],
    }
    yield from (f"{words} {_listed(items)}." for words, items in lists.items() if items)
    if result.report.error:
        yield result.report.error
        return
    doubts: dict[str, list[int]] = {}
    for number, verdict in result.report.verdicts.items():
        if verdict.is_met is None:
            doubts.setdefault(verdict.why, []).append(number)
    yield from (f"Can't tell {_listed(numbers)}: {why}" for why, numbers in doubts.items())


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
