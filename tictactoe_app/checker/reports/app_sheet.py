"""The report of `tictactoe grade` on a class: a row for each student."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tictactoe_app.checker.app.verdict import CHALLENGES
from tictactoe_app.checker.hand_ins.hand_in import HandIn
from tictactoe_app.checker.result import Result, local_time
from tictactoe_app.checker.text import printable

from .tables import Row

NEEDS_A_LOOK = "Needs a look"
MAX_NAMES = 5  # of classmates in one sentence


class SheetEntry(NamedTuple):
    """What the sheet needs of a student's result, which is too large to keep for a whole class."""

    hand_in: HandIn
    cells: Row  # from the first challenge to the last commit
    needs_a_look: tuple[str, ...]
    commits: frozenset[str]
    met_at: dict[int, str]  # the commit of each challenge that is met


def sheet_entry(hand_in: HandIn, result: Result) -> SheetEntry:
    verdicts = result.report.verdicts
    met = {n: result.versions[n] for n, verdict in verdicts.items() if verdict.is_met}
    last_commit = local_time(result.last_commit) if result.last_commit else ""
    cells = [*(verdict.answer for verdict in verdicts.values()), str(len(met)), last_commit]
    met_at = {n: each.commit.hash for n, each in met.items() if each.commit and not each.has_edits}
    notes = (*hand_in.notes, *result.needs_a_look)
    return SheetEntry(hand_in, cells, notes, result.commits, met_at)


def sheet_rows(challenges: Sequence[int], entries: Sequence[SheetEntry]) -> list[Row]:
    titles = (f"{number} {CHALLENGES[number].title}" for number in challenges)
    rows = [["Name", *titles, "Met", "Last commit", NEEDS_A_LOOK, "ID", "Link"]]
    for entry in entries:
        student = entry.hand_in
        notes = " ".join(needs_a_look(entry, entries))
        links = " ".join(link.without_password for link in student.links)
        row = [student.name, *entry.cells, notes, student.student_id, links]
        rows.append(list(map(printable, row)))
    return rows


def needs_a_look(entry: SheetEntry, entries: Sequence[SheetEntry]) -> Iterator[str]:
    """Yields the student's own sentences, after those about work that classmates have too."""
    links = {link.key for link in entry.hand_in.links}
    classmates: dict[str, list[str]] = {}
    for other in (each for each in entries if each is not entry):
        shared = sorted(_met_in_history_of(entry, other) | _met_in_history_of(other, entry))
        if any(link.key in links for link in other.hand_in.links):
            classmates.setdefault("The same link as", []).append(other.hand_in.title)
        elif shared:
            words = f"Shares the commit of challenge {', '.join(map(str, shared))} with"
            classmates.setdefault(words, []).append(other.hand_in.title)
    for words, names in classmates.items():
        more = f" and {len(names) - MAX_NAMES} more" if len(names) > MAX_NAMES else ""
        yield f"{words} {'; '.join(names[:MAX_NAMES])}{more}."
    yield from entry.needs_a_look


def _met_in_history_of(entry: SheetEntry, other: SheetEntry) -> set[int]:
    return {number for number, commit in entry.met_at.items() if commit in other.commits}
