"""Says which branch and commit each challenge was graded on."""

from collections.abc import Iterator

from tictactoe_app.checker.hand_ins.result import Result
from tictactoe_app.checker.hand_ins.versions import Version
from tictactoe_app.checker.text import printable

SHORT_COMMIT = 7  # characters, as GitHub shows


def origin_of(version: Version) -> str:
    """Returns a text such as "main, commit 1a2b3c4", or nothing outside a repository."""
    if not version.choice:
        return ""
    branch = version.choice.branch
    commit = f"commit {branch.commit[:SHORT_COMMIT]}" if branch.commit else "no commit yet"
    edits = ", with uncommitted edits" if version.has_edits else ""
    return f"{printable(branch.full_name)}, {commit}{edits}"


def branch_lines(result: Result) -> Iterator[str]:
    numbers: dict[str, list[str]] = {}
    for number, version in result.versions.items():
        if origin := origin_of(version):
            numbers.setdefault(origin, []).append(str(number))
    for origin, graded in numbers.items():
        noun = "challenges" if len(graded) > 1 else "challenge"
        yield f"Branch {origin}: {noun} {', '.join(graded)}"
    used = {version.choice.branch for version in result.versions.values() if version.choice}
    for branch in result.branches:
        if branch.is_checked_out and branch not in used:
            yield f"Branch {printable(branch.name)} is checked out, but nothing was graded on it."
