"""Reads a table of students, whose columns are known by their headings."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .hand_in import HandIn
from .links import LINK, links_in

MAX_NAME_CHARACTERS = 200

# Each pattern must match a whole heading. In a list, the best kind comes first.
_FULL_NAME = r"(what is )?(your |student s? ?)?((full|display) ?)?name|student|roster identifier"
_LAST_NAME = r"(student |your )?(last|family|sur|nach) ?name"
_PART_OF_A_NAME = rf"(student |your )?(first|given|fore|vor) ?name|{_LAST_NAME}"
_IDS = [
    r"(student|sis user|sis login) ?(id|number)( number)?|id number",
    r"(your |student )?e ?mail( address)?",
    r"(\w+ )?(user ?name|login)",
    r"id",
    r"(\w+ )?(id|identifier)",
]
_LINKS = [r".*(\brepo(s|sitor\w*)?\b|\bgit).*", r".*(link|url).*", r".*(submission|online text).*"]
_NOT_THE_STUDENTS_LINK = (
    r"assignment url|.*\b(partner|teammate|starter|template|demo|profile|live|deploy|feedback).*"
)
_LATENESS = r"late( submission)?|(submission )?status"

_NOT_A_NAME = re.compile(r"(?<!\S)\S+@\S*|\bgit clone\b|[\[\]<>()\"`*]")
_AROUND_A_NAME = " :：=-–—→"  # noqa: RUF001


class Row(NamedTuple):
    number: int  # of the line on which it starts
    cells: list[str]


def is_header(cells: Sequence[str], may_lack_names: bool) -> bool:
    kinds = [_FULL_NAME, _PART_OF_A_NAME, *_IDS, *(_LINKS[:1] if may_lack_names else [])]
    has_heading = any(_columns(cells, kind) for kind in kinds)
    return has_heading and sum(map(bool, cells)) > 1 and not any(map(LINK.search, cells))


def name_among(cells: Iterable[str]) -> str:
    """Returns the cells' words without punctuation. Numbers and addresses count only when alone."""
    short = [" ".join(cell.split()) for cell in cells if len(cell.strip()) <= MAX_NAME_CHARACTERS]
    words = [" ".join(_NOT_A_NAME.sub(" ", cell).split()).strip(_AROUND_A_NAME) for cell in short]
    names = [each for each in words if any(map(str.isalpha, each))]
    others = (found[0] for cell in short if (found := re.search(r"[\w.+-]+@[\w.-]+|\d+", cell)))
    return ", ".join(names) or next(others, "")


class Table:
    """A header and the rows below it. Raises ValueError if a link might go to the wrong student."""

    def __init__(self, header: list[str], rows: Iterable[Row]) -> None:
        self._header = header
        self._rows = [
            Row(number, cells + [""] * (len(header) - len(cells)))
            for number, cells in rows
            if cells != header and any(map(str.isalnum, "".join(cells)))
        ]
        excluded = _columns(header, _NOT_THE_STUDENTS_LINK)
        self._own_columns = [each for each in range(len(header)) if each not in excluded]
        self._link_column = self._choose_link_column()
        self._name_columns = _name_columns(header)
        self._last_name_columns = _columns(header, _LAST_NAME)
        self._id_columns = [column for kind in _IDS for column in _columns(header, kind)]
        self._late_columns = _columns(header, _LATENESS)

    @property
    def link_heading(self) -> str:
        return "" if self._link_column is None else self._header[self._link_column]

    def students(self, may_be_local: bool) -> dict[int, HandIn]:
        """Returns the student on each line."""
        found = {row.number: self._student(row, may_be_local) for row in self._rows}
        return {number: each for number, each in found.items() if each.name or each.links}

    def _choose_link_column(self) -> int | None:
        own = self._own_columns
        with_links = [each for each in own if any(links_in(row.cells[each]) for row in self._rows)]
        headed = [[each for each in _columns(self._header, kind) if each in own] for kind in _LINKS]
        # Only a table with no such heading, as in another language, may have its links anywhere.
        for columns in headed if any(headed) else [own]:
            found = [each for each in columns if each in with_links]
            if len(found) > 1:
                headings = " and ".join(f'"{self._header[each]}"' for each in found)
                raise ValueError(
                    f"The columns {headings} have links. "
                    'Head the one to grade "Repository", and no other.'
                )
            if found:
                return found[0]
        return None

    def _student(self, row: Row, may_be_local: bool) -> HandIn:
        cells = self._in_step_with_header(row)
        ids = (cells[column].strip() for column in self._id_columns)
        student_id = next((each for each in ids if each and not LINK.search(each)), "")
        names = (self._name_in(cells, columns) for columns in self._name_columns)
        name = next(filter(None, names), student_id)
        if LINK.search(name):
            raise ValueError(f"Line {row.number} has a link in the place of a name. Correct it.")
        if not self._name_columns and not name:
            name = name_among(cell for cell in cells if not LINK.search(cell))
        student = HandIn(name, student_id=student_id)
        for column in self._late_columns:
            if re.search(r"\blate\b", cells[column], re.IGNORECASE):
                student = student.with_note("The platform marks it as late.")
        if self._link_column is not None and (links := links_in(cells[self._link_column])):
            return student.with_links(links, may_be_local)
        for column in self._own_columns:
            if links_in(cells[column]) or (column == self._link_column and cells[column].strip()):
                text = " ".join(cells[column].split())[:80]
                student = student.with_note(f'Not graded, under "{self._header[column]}": {text}')
        return student

    def _name_in(self, cells: list[str], columns: list[int]) -> str:
        parts = filter(None, (" ".join(cells[column].split()) for column in columns))
        return (", " if columns[0] in self._last_name_columns else " ").join(parts)

    def _in_step_with_header(self, row: Row) -> list[str]:
        """Returns the row's cells, unless a separator or a quotation mark has put them astray."""
        width, cells = len(self._header), row.cells
        for column, cell in enumerate(cells):
            separators = "\t" if column == self._link_column else "\t;,"  # Prose has commas.
            with_links = filter(LINK.search, cell.splitlines()[1:])
            if any(line.count(each) >= width - 1 for line in with_links for each in separators):
                raise ValueError(unclosed_quote(row.number))
        if not any(cell.strip() for cell in cells[width:]):
            return cells
        if width == 2 and self._link_column == 1 and not any(map(LINK.search, cells[:-1])):
            return [", ".join(cells[:-1]), cells[-1]]
        raise ValueError(
            f"Line {row.number} has more cells than the header. "
            "Put quotation marks around the cell that has a comma or a semicolon."
        )


def unclosed_quote(line: int) -> str:
    return f"Line {line} has a quotation mark that does not close at its cell's end. Remove it."


def _columns(header: Sequence[str], pattern: str) -> list[int]:
    headings = (re.findall(r"[^\W_]+", cell[:MAX_NAME_CHARACTERS].lower()) for cell in header)
    return [index for index, words in enumerate(headings) if re.fullmatch(pattern, " ".join(words))]


def _name_columns(header: Sequence[str]) -> list[list[int]]:
    """Returns each group of columns that makes a whole name."""
    full, parts = _columns(header, _FULL_NAME), _columns(header, _PART_OF_A_NAME)
    if len(parts) == 1:  # Beside "First name", a column "Name" has the rest.
        return [sorted(full[:1] + parts)]
    return [[column] for column in full] + ([parts] if parts else [])
