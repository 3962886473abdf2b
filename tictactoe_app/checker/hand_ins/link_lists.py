"""Reads a list of students and their links: lines from a mail, a CSV file or a spreadsheet."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .files import MAX_LIST_BYTES, decode
from .hand_in import HandIn
from .links import INVISIBLE, LINK, likely_repositories, links_in
from .tables import Row, Table, is_header, name_among, unclosed_quote
from .zips import Zip

TABLES = (".csv", ".tsv", ".xlsx")
OTHER_SPREADSHEETS = (".xls", ".ods", ".numbers")
MAX_CELLS = 2_000_000  # in a sheet, with the empty ones
LINES_BEFORE_A_HEADER = 30

_BULLET = re.compile(r"^[\s>*•·-]*(#?\d{1,3}[.):]\s|#\d{1,3}\s)?")
_COMMENT = re.compile(r"\s*#(?!\d)")
_ABOUT_THE_LINK = re.compile(r"\b(repo|repository|link|url|github)\b", re.IGNORECASE)


@dataclass
class LinkList:
    students: list[HandIn] = field(default_factory=list)
    link_headings: list[str] = field(default_factory=list)
    left_out: list[Row] = field(default_factory=list)  # lines with text, but with no student


def read_link_list(path: Path, may_be_local: bool = False) -> LinkList:
    """Returns each student once, or raises ValueError with the cause and what to do."""
    if path.stat().st_size > MAX_LIST_BYTES:
        raise ValueError(f"It is larger than {MAX_LIST_BYTES // 10**6} MB.")
    suffix, found = path.suffix.lower(), LinkList()
    is_table = suffix in TABLES
    sheets = _sheets_in(path) if suffix == ".xlsx" else [_rows_in(path, is_table)]
    numbered: list[tuple[int, HandIn]] = []
    for rows in sheets:
        if (start := _header_index(rows, is_table)) is None:
            numbered += _read_lines(rows, found, is_table, may_be_local)
            continue
        table = Table(rows[start].cells, rows[start + 1 :])
        if table.link_heading or len(sheets) == 1:
            numbered += table.students(may_be_local).items()
            found.link_headings += filter(None, [table.link_heading])
            found.left_out += (row for row in rows[:start] if any(map(LINK.search, row.cells)))
    found.students = _without_repeats(numbered)
    if len(found.students) == 1 and _ABOUT_THE_LINK.search(found.students[0].name):
        found.students = [found.students[0]._replace(name=path.name)]  # It said "My repo: …".
    return found


def _rows_in(path: Path, is_table: bool) -> list[Row]:
    """Splits a text into cells, by the separator that gives it a header. Else a line is a cell."""
    try:
        text = INVISIBLE.sub("", decode(path.read_bytes()))
    except UnicodeDecodeError:
        raise ValueError("It is not saved as UTF-8. In Excel, save it as CSV UTF-8.") from None
    lines = io.StringIO(text, newline=None).readlines()
    csv.field_size_limit(MAX_LIST_BYTES)
    for separator in "\t;,":
        for start, line in enumerate(lines[:LINES_BEFORE_A_HEADER]):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            if not _COMMENT.match(line.removeprefix(f"#{separator}")) and is_header(
                cells, is_table
            ):
                above = [Row(number, [each]) for number, each in enumerate(lines[:start], 1)]
                return [*above, *_split(lines, start, separator)]
    return [Row(number, [line]) for number, line in enumerate(map(str.strip, lines), 1) if line]


def _split(lines: list[str], start: int, separator: str) -> Iterator[Row]:
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for cells in reader:
            yield Row(number, cells)
            number = start + reader.line_num + 1
    except csv.Error:
        raise ValueError(unclosed_quote(number)) from None


def _sheets_in(path: Path) -> list[list[Row]]:
    """Returns the rows of each visible sheet that has a link."""
    import openpyxl  # here, since it is slow to load

    try:
        Zip(path).files()  # This refuses one that unpacks to too much.
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
            book = openpyxl.load_workbook(path, data_only=True)
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise ValueError("It cannot be read as a spreadsheet. Save it as CSV UTF-8.") from None
    sheets = []
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        if sheet.max_row * sheet.max_column > MAX_CELLS:
            raise ValueError(f"It has more than {MAX_CELLS:,} cells. Save it as CSV UTF-8.")
        cells = [[_text_of(each.value, each.hyperlink) for each in row] for row in sheet.rows]
        if any(LINK.search(cell) for row in cells for cell in row):
            sheets.append([Row(number, row) for number, row in enumerate(cells, 1)])
    return sheets


def _text_of(value: object, hyperlink: object) -> str:
    """Prefers the link that a cell shows, since Excel keeps an old one behind retyped text."""
    text = INVISIBLE.sub("", "" if value is None else str(value))
    target = getattr(hyperlink, "target", None) or ""
    return target if text and LINK.match(target) and not LINK.search(text) else text


def _header_index(rows: list[Row], is_table: bool) -> int | None:
    first_rows = enumerate(rows[:LINES_BEFORE_A_HEADER])
    return next((index for index, row in first_rows if is_header(row.cells, is_table)), None)


def _read_lines(
    rows: list[Row], found: LinkList, is_table: bool, may_be_local: bool
) -> Iterator[tuple[int, HandIn]]:
    """Yields the students of a list with no header. A name stands before its link, or after it."""
    has_begun = False
    for row in rows:
        line = "\t".join(row.cells)
        links = [] if _COMMENT.match(line) else likely_repositories(links_in(line))
        texts = LINK.split(_BULLET.sub("", line))
        name = next(filter(None, (name_among(re.split(r"[\t;,|]", each)) for each in texts)), "")
        if len(links) > 1 and name:
            raise ValueError(
                f"Line {row.number} has {len(links)} links, and it is not clear whose each is. "
                "Give each student a line with one link, or the table a header."
            )
        for link in links:
            yield row.number, HandIn(name).with_links([link], may_be_local)
            has_begun = True
        if links or (_COMMENT.match(line) and not LINK.search(line)):
            continue
        if name and is_table and has_begun and not LINK.search(line):
            yield row.number, HandIn(name)
        elif any(map(str.isalnum, line)):
            found.left_out.append(row)


def _without_repeats(numbered: list[tuple[int, HandIn]]) -> list[HandIn]:
    """Keeps one of a student's lines. With no ID, another link means another student."""
    students: dict[object, tuple[int, HandIn]] = {}
    for number, student in numbered:
        name = student.name or next((link.name for link in student.links), f"Line {number}")
        who = (name, student.student_id or student.key or number)
        first, earlier = students.get(who, (number, student))
        if earlier.links and student.links and earlier.key != student.key:
            raise ValueError(
                f"Lines {first} and {number} are both for {name}, with different links. "
                "Remove the one that should not be graded."
            )
        if student.links or not earlier.links:
            students[who] = number, student._replace(name=name)
    return [student for _, student in students.values()]
