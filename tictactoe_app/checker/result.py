"""The verdicts on a hand-in: where each comes from, and what the teacher should look at."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from .app.verdict import AppReport, Verdict
from .best_version import MAX_VERSIONS, Attempt, Choice, Play, choose_versions
from .hand_ins.branches import challenges_in
from .hand_ins.project import Project
from .hand_ins.versions import Version, Versions
from .text import printable

SHORT_COMMIT = 7  # characters, as GitHub shows
MAY_BE_A_CLASS = 3  # separate apps in one hand-in

NOTHING_ON_TIME = Verdict(False, "No app was committed by the deadline.", is_started=False)
TIME_UNKNOWN = "It has no history, so its time is unknown."


class Result(NamedTuple):
    report: AppReport
    versions: Mapping[int, Version]  # the one that each challenge was graded on
    needs_a_look: tuple[str, ...]  # sentences for the teacher
    warnings: tuple[str, ...]  # those of them that no verdict says too
    commits: frozenset[str]  # all that the hand-in has
    last_commit: datetime | None


def grade_versions(
    found: Versions, challenges: Collection[int], due: datetime | None, play: Play
) -> Result:
    """Grades each challenge on its best version, as that stood at the deadline."""
    versions = found.on_time or [Version(next(iter(found.problems), NOTHING_ON_TIME.why))]
    choices = choose_versions(versions, challenges, play)
    if _has_an_app(found.latest) and not _has_an_app(found.on_time):
        nothing = Attempt(Version(NOTHING_ON_TIME.why), NOTHING_ON_TIME, None)
        choices = {n: Choice(nothing, [], [], is_own=False) for n in challenges}
    findings = [*_on_the_default_branch(choices, versions, play)]
    if due:
        findings += _late_changes(choices, found, due, play)

    verdicts = {}
    for number, choice in choices.items():
        remarks = [*_remarks(choice, found, due), *(text for n, text in findings if n == number)]
        verdict = choice.graded.verdict
        verdicts[number] = replace(verdict, remarks=(*map(printable, remarks), *verdict.remarks))
    errors = [choice.graded.error for choice in choices.values()]
    report = AppReport(verdicts, errors[0] if all(errors) else None)
    warnings = [printable(each) for each in _warnings(choices, found) if each != report.error]
    doubts = [*_doubts(report, choices, due), *warnings, *(text for _, text in findings)]
    return Result(
        report,
        {number: choice.graded.version for number, choice in choices.items()},
        tuple(dict.fromkeys(map(printable, doubts))),
        tuple(dict.fromkeys(warnings)),
        frozenset(commit.hash for commit in found.commits),
        max((commit.time for commit in found.commits), default=None),
    )


def local_time(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}"


def name_of(version: Version) -> str:
    """Returns a text such as "branch main in game.zip", or nothing for a plain project."""
    reference = version.reference
    kind = "tag" if reference and reference.is_tag else "branch"
    parts = [version.folder, reference and f"{kind} {reference.full_name}", version.source]
    return " in ".join(filter(None, parts))


def _has_an_app(versions: Iterable[Version]) -> bool:
    return any(isinstance(each.app, Project) for each in versions)


def _label(version: Version) -> str:
    return name_of(version) or (version.app.entry if isinstance(version.app, Project) else "")


def _remarks(choice: Choice, found: Versions, due: datetime | None) -> Iterator[str]:
    version = choice.graded.version
    if not isinstance(version.app, Project):
        return
    if not choice.is_own and (version.reference or len(found.on_time) > 1):
        yield f"It has no branch of its own, and was graded on {_label(version)}."
    if choice.is_own and len(choice.candidates) > 1:
        others = ", ".join(_label(each) for each in choice.candidates if each != version)
        yield f"It was graded on {_label(version)}, and not on {others}."
    if version.has_edits:
        yield "The files that are checked out were read, with their uncommitted edits."
    if due and not version.reference:
        yield TIME_UNKNOWN
    if due and (tip := _latest_of(version, found.latest)) and tip.commit != version.commit:
        yield "Its commits after the deadline were not graded."


def _latest_of(version: Version, latest: list[Version]) -> Version | None:
    return next((each for each in latest if name_of(each) == name_of(version)), None)


def _on_the_default_branch(
    choices: Mapping[int, Choice], versions: list[Version], play: Play
) -> Iterator[tuple[int, str]]:
    """Yields each challenge that fails on its own branch, but is met where a student may fix it."""
    failed = [n for n, each in choices.items() if each.is_own and not each.graded.verdict.is_met]
    usual = [each for each in versions if not each.reference or each.reference.is_default]
    for number, choice in choose_versions(usual, failed if usual else [], play).items():
        if choice.graded.verdict.is_met:
            where = _label(choice.graded.version)
            yield number, f"Challenge {number} is met on {where}, but not on its own branch."


def _late_changes(
    choices: Mapping[int, Choice], found: Versions, due: datetime, play: Play
) -> Iterator[tuple[int, str]]:
    """Yields each challenge whose verdict would change with the work after the deadline."""
    same = dict(choices)
    # A rebase makes honest work look late, but it leaves the author dates as they were.
    for versions in filter(None, (found.written_on_time, found.latest)):
        for number, later in choose_versions(versions, list(same), play).items():
            version, verdict, _ = later.graded
            if verdict.is_met != same[number].graded.verdict.is_met:
                graded = same.pop(number).graded.version
                is_late = version.has_edits or (version.commit and version.commit.time > due)
                cause = _late_work(version if is_late else _latest_of(graded, versions))
                yield number, f'Challenge {number} would be "{verdict.answer}" with {cause}.'


def _late_work(version: Version | None) -> str:
    if not version or not version.commit:
        return "work that was not committed by the deadline"
    if version.has_edits:
        return f"the uncommitted edits of {name_of(version)}"
    commit = version.commit
    dates = f"author date {local_time(commit.author_time)}, committed {local_time(commit.time)}"
    return f"the late commit {commit.hash[:SHORT_COMMIT]} of {name_of(version)} ({dates})"


def _doubts(
    report: AppReport, choices: Mapping[int, Choice], due: datetime | None
) -> Iterator[str]:
    """Yields what the verdicts leave for the teacher to decide."""
    numbers_by_reason: dict[str, list[str]] = {}
    for number, verdict in report.verdicts.items():
        if verdict.is_met is None and not report.error:
            numbers_by_reason.setdefault(verdict.why, []).append(str(number))
    yield from filter(None, [report.error])
    yield from (f"Can't tell {', '.join(each)}: {why}" for why, each in numbers_by_reason.items())
    graded = (choice.graded.version for choice in choices.values())
    if due and _has_an_app(each for each in graded if not each.reference):
        yield TIME_UNKNOWN


def _warnings(choices: Mapping[int, Choice], found: Versions) -> Iterator[str]:
    """Yields what was not seen, if it might have met a challenge, and signs of several students."""
    unmet = {n: each for n, each in choices.items() if not each.graded.verdict.is_met}
    yield from found.problems if unmet else ()
    for choice in unmet.values():
        for attempt in (each for each in choice.tried if each is not choice.graded):
            if attempt.error and isinstance(attempt.version.app, Project):
                yield f"The app of {_label(attempt.version)} could not be run."
        if len(choice.candidates) > MAX_VERSIONS:
            yield f"Only {MAX_VERSIONS} of its {len(choice.candidates)} versions were tried."
    if len(apps := _separate_apps(found.latest)) >= MAY_BE_A_CLASS:
        yield f"It has {len(apps)} apps, such as {apps[0]}. Are they all this student's?"


def _separate_apps(versions: list[Version]) -> list[str]:
    """Names the repositories and the projects outside one, but for those named for a challenge."""
    apps = (each for each in versions if isinstance(each.app, Project))
    names = (each.source if each.reference else name_of(each) for each in apps)
    return [name for name in dict.fromkeys(names) if name and not challenges_in(name)]
