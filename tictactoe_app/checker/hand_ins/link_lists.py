"""Reads a list of links with their students' names: lines from a mail, or a platform's table."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from .links import LINK, Link, read_link

# The headings of the columns that name a student, the best kind first.
_NAME_HEADINGS = [
    re.compile(pattern)
    for pattern in (
        r"((student|full|display|your) ?)?name|student|roster identifier",
        r"(student )?(first|given|last|family|sur|fore|vor|nach) ?name",
        r"(\w+ )?(user ?name|login)|e ?mail( address)?",
        r"(\w+ )?(id|identifier)( number)?",
    )
]
_LINK_HEADING = re.compile(r"repo|git|link|url|submission|online text")
_NOT_THE_STUDENTS_LINK = re.compile(r"^assignment url$|starter|template|demo|profile")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_BULLET = re.compile(r"^[\s>*•·-]*(\d{1,3}[.)]\s)?")
_NOT_A_NAME = re.compile(r"\S+@\S+|\bgit clone\b|[\[\]<>()\"`*]")
_AROUND_A_NAME = " :：=-–—→"  # noqa: RUF001


class Entry(NamedTuple):
    name: str  # empty if the line has none
    link: Link | None  # None for a student of a table who has handed in nothing


class LinkList(NamedTuple):
    entries: list[Entry]
    skipped_lines: list[int]  # the numbers of those that have text, but no link


def read_link_list(text: str) -> LinkList:
    text = _INVISIBLE.sub("", text)
    for delimiter in "\t;,":
        with suppress(csv.Error):
            rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            if entries := _read_table(list(rows)):
                return LinkList(entries, [])
    found = LinkList([], [])
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip(' \t,;"') and not line.lstrip().startswith("#"):
            found.entries.extend(entries := list(_read_line(line)))
            if not entries:
                found.skipped_lines.append(number)
    return found


def _read_table(rows: list[list[str]]) -> list[Entry]:
    """Reads a table. Returns nothing unless it has a header with a column of names."""
    for index, row in enumerate(rows):
        if any(map(LINK.search, row)):
            break
        headings = [" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in row]
        kinds = [[i for i, h in enumerate(headings) if k.fullmatch(h)] for k in _NAME_HEADINGS]
        if len(row) > 1 and any(kinds):
            body = [each for each in rows[index + 1 :] if each != row]
            columns = _link_columns(headings, body)
            entries = (_read_row(each, len(row), kinds, columns) for each in body)
            return [each for each in entries if each.link or any(map(str.isalnum, each.name))]
    return []


def _link_columns(headings: list[str], rows: list[list[str]]) -> list[int]:
    """Returns the columns that may have a student's own link, the likeliest first."""

    def likelihood(column: int) -> tuple[int, bool]:
        links = {_link_in(row[column]) for row in rows if column < len(row)} - {None}
        return len(links), bool(_LINK_HEADING.search(headings[column]))

    own = (i for i, heading in enumerate(headings) if not _NOT_THE_STUDENTS_LINK.search(heading))
    return sorted(own, key=likelihood, reverse=True)


def _read_row(row: list[str], width: int, kinds: list[list[int]], columns: list[int]) -> Entry:
    cells = row + [""] * width
    name = _name_in(cells, kinds)
    link = next(filter(None, (_link_in(cells[column]) for column in columns)), None)
    if len(row) != width and (not link or LINK.search(name)):
        # The row is out of step with the header, as by a comma in a name.
        return next(_read_line("\t".join(row)), Entry(name, None))
    return Entry(name, link)


def _name_in(row: list[str], kinds: list[list[int]]) -> str:
    names = (" ".join(" ".join(row[column] for column in columns).split()) for columns in kinds)
    return next(filter(None, names), "")


def _link_in(cell: str) -> Link | None:
    found = LINK.search(cell)
    return read_link(found[0]) if found else None


def _read_line(line: str) -> Iterator[Entry]:
    """Yields each repository of the line once. Its name stands before it, or else after it."""
    texts = [_name_among(text) for text in LINK.split(_BULLET.sub("", line))]
    links: dict[str, Entry] = {}
    for name, link in zip(texts, map(read_link, LINK.findall(line)), strict=False):
        links.setdefault(link.key, Entry(name, link))
    for entry in links.values():
        yield entry._replace(name=entry.name or texts[-1]) if len(links) == 1 else entry


def _name_among(text: str) -> str:
    """Returns the text without its punctuation. Numbers and addresses count only when alone."""
    cells = [" ".join(cell.split()) for cell in re.split(r"[\t;,|]", text)]
    words = [" ".join(_NOT_A_NAME.sub(" ", cell).split()).strip(_AROUND_A_NAME) for cell in cells]
    names = [each for each in words if any(map(str.isalpha, each))]
    others = (found[0] for cell in cells if (found := re.search(r"[\w.+-]+@[\w.-]+|\d+", cell)))
    return ", ".join(names) or next(others, "")
