"""Says which branch, commit and file each challenge was graded on."""

from collections.abc import Iterator
from pathlib import PurePath

from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.hand_ins.versions import Version
from tictactoe_app.checker.result import SHORT_COMMIT, Result
from tictactoe_app.checker.text import printable


def origin_of(version: Version) -> str:
    """Returns a text such as "Branch main, commit 1a2b3c4", or nothing outside a repository."""
    if not (reference := version.reference):
        return ""
    name = f"{'Tag' if reference.is_tag else 'Branch'} {printable(reference.full_name)}"
    edits = ", with uncommitted edits" if version.has_edits else ""
    return f"{name}, commit {reference.commit.hash[:SHORT_COMMIT]}{edits}"


def entry_of(version: Version) -> str:
    """Returns the file in which the app starts, as a path in the hand-in, if there is an app."""
    if not isinstance(version.app, Project):
        return ""
    return printable("/".join(filter(None, [version.source, version.app.entry])))


def origin_lines(result: Result, name: str) -> Iterator[str]:
    """Yields the branches, and the files that were run, unless the hand-in's name says so."""
    numbers: dict[str, list[str]] = {}
    for number, version in result.versions.items():
        if origin := origin_of(version):
            numbers.setdefault(origin, []).append(str(number))
    for origin, graded in numbers.items():
        noun = "challenges" if len(graded) > 1 else "challenge"
        yield f"{origin}: {noun} {', '.join(graded)}"
    entries = dict.fromkeys(filter(None, map(entry_of, result.versions.values())))
    if any(not PurePath(name).as_posix().endswith(entry) for entry in entries):
        yield f"Run from {', '.join(entries)}"
