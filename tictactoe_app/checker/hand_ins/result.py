"""The verdicts on a hand-in, with where each comes from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from tictactoe_app.checker.app.verdict import AppReport, Verdict
from tictactoe_app.checker.text import printable

from .branches import Branch, challenges_in
from .versions import OpenedVersions, Version


class Result(NamedTuple):
    report: AppReport
    versions: Mapping[int, Version]  # by challenge
    branches: tuple[Branch, ...]
    late_branches: tuple[Branch, ...]

    @property
    def last_commit(self) -> datetime | None:
        return max((each.time for each in self.branches if each.time), default=None)


def result_of(
    opened: OpenedVersions, reports: Mapping[int, AppReport], due: datetime | None
) -> Result:
    """Joins the report on each challenge into one, with remarks on the branches."""
    late = tuple(each for each in opened.branches if due and each.time and each.time > due)
    verdicts: dict[int, Verdict] = {}
    for number, version in sorted(opened.versions.items()):
        verdict = reports[number].verdicts[number]
        remarks = map(printable, _remarks(version, late))
        verdicts[number] = replace(verdict, remarks=(*remarks, *verdict.remarks))
    errors = [reports[number].error for number in verdicts]
    report = AppReport(verdicts, errors[0] if all(errors) else None)
    return Result(report, opened.versions, opened.branches, late)


def local_time(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}"


def _remarks(version: Version, late: tuple[Branch, ...]) -> Iterator[str]:
    if not version.choice:
        return
    branch, is_own, alternatives = version.choice
    if not is_own:
        kind = "a later challenge's" if challenges_in(branch.name) else "the default"
        yield f"It has no branch of its own, so it was graded on {kind} branch, {branch.full_name}."
    if alternatives:
        others = ", ".join(each.full_name for each in alternatives)
        yield f"It was graded on {branch.full_name}, and not on {others}, with other commits."
    if version.has_edits:
        yield f"{branch.full_name} is checked out, and was read with its uncommitted edits."
    if branch.time and branch in late:
        yield f"Its commit is dated {local_time(branch.time)}, after the due time."
