"""Chooses the version of a student's app on which each challenge is graded."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from .app.verdict import AppReport, Verdict
from .hand_ins.branches import challenges_in, is_only_a_challenge
from .hand_ins.project import Project
from .hand_ins.versions import Version

MAX_VERSIONS = 20  # that are tried for one challenge

# Takes an app for each challenge, or why there is none, and returns a report for each.
Play = Callable[[Mapping[int, Project | str]], Mapping[int, AppReport]]


class Attempt(NamedTuple):
    version: Version
    verdict: Verdict
    error: str | None  # why the app could not be run at all


class Choice(NamedTuple):
    graded: Attempt
    tried: list[Attempt]
    candidates: list[Version]  # each with a different app
    is_own: bool  # whether they are on the challenge's own branches


def choose_versions(
    versions: Sequence[Version], challenges: Collection[int], play: Play
) -> dict[int, Choice]:
    """Tries each challenge on its own branches, or else on all versions, until one meets it."""
    own = {n: [each for each in versions if _is_own(each, n)] for n in challenges}
    candidates = {n: _in_order(own[n] or versions, n) for n in challenges}
    tried: dict[int, list[Attempt]] = {n: [] for n in challenges}
    for turn in range(MAX_VERSIONS):
        unmet = (n for n in challenges if not any(each.verdict.is_met for each in tried[n]))
        now = {n: candidates[n][turn] for n in unmet if turn < len(candidates[n])}
        for n, report in play({n: version.app for n, version in now.items()}).items():
            tried[n].append(Attempt(now[n], report.verdicts[n], report.error))
    return {n: Choice(_best_of(tried[n]), tried[n], candidates[n], bool(own[n])) for n in tried}


def _is_own(version: Version, challenge: int) -> bool:
    return bool(version.reference and challenge in version.reference.challenges)


def _in_order(versions: Sequence[Version], challenge: int) -> list[Version]:
    """Returns the likeliest first, and leaves out those that repeat an app."""
    distinct: dict[str, Version] = {}
    for version in sorted(versions, key=lambda each: _likelihood(each, challenge), reverse=True):
        distinct.setdefault(repr(version.app), version)
    return list(distinct.values())


def _likelihood(version: Version, challenge: int) -> tuple[object, ...]:
    """A sort key: first by how plainly its name says the challenge, and then by how new it is."""
    reference = version.reference
    has_begun = not reference or reference.has_begun
    names = [reference.name if reference and has_begun else "", version.folder, version.source]
    named = [name for name in names if challenge in challenges_in(name)]
    return (
        isinstance(version.app, Project),
        max(
            ((-len(challenges_in(each)), is_only_a_challenge(each)) for each in named),
            default=(-9,),
        ),
        has_begun,
        version.has_edits,
        (reference.commit.time.timestamp(), len(reference.history)) if reference else (),
        (reference.is_default, not reference.is_tag) if reference else (),
        max(challenges_in(version.folder) + challenges_in(version.source), default=0),
    )


def _best_of(attempts: list[Attempt]) -> Attempt:
    """Returns the one that meets the challenge, else the first in which it was started.

    If the likeliest version cannot be run, that is the answer, since the work may be in it.
    """
    played = [each for each in attempts if not each.error or each is attempts[0]]
    return max(played, key=lambda each: (each.verdict.is_met is True, each.verdict.is_started))
