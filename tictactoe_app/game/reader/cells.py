"""Cuts lines into cells: at a separator if they have one, else at each sign."""

import re

from .margins import Clues, without_margins
from .spelling import Cells, shows_empty, unclear

SEPARATORS = "|,;\t"

_UNDERLINED = re.compile(r"_+([XOxo0]?)_+")
_ONE_SQUARE = re.compile(rf"\S?|\d+|{_UNDERLINED.pattern}")
_OFF_CENTRE = re.compile(r"\S {2,}| {2,}\S")


def separator_of(lines: list[str]) -> str | None:
    """The one that every line has."""
    filled = [line for line in lines if line.strip()] or lines
    return next((sign for sign in SEPARATORS if all(sign in line for line in filled)), None)


def cells_of_rows(lines: list[str], clues: Clues) -> Cells:
    if not (separator := separator_of(lines)):
        return spaced_cells(lines)
    lines = [line for line in lines if separator in line]
    if all(re.fullmatch(r"\|?[^|]+(\|\|[^|]+){2,}\|?", line) for line in lines):  # doubled bars
        lines = [line.replace("||", "|") for line in lines]
    fields = [line.split(separator) for line in lines]
    cells = [[field.strip() for field in row] for row in fields]
    is_even = len({len(row) for row in cells}) == 1
    texts = {cell for row in cells for cell in row}
    columns = {number for row in cells for number, cell in enumerate(row) if cell}
    if len(columns) == 1:
        whole_rows = [row[min(columns)] for row in fields if len(row) > min(columns)]
        if max(map(len, texts)) > 1 or any(map(_OFF_CENTRE.fullmatch, whole_rows)):
            return spaced_cells(whole_rows)
    if is_even and all(map(_ONE_SQUARE.fullmatch, texts)):
        rows = _without_layout(cells, separator) or without_margins(fields, separator, clues)
        return [[_without_underline(cell) for cell in row] for row in rows]
    if any("" in row[1:-1] for row in cells if any(row)) or not _has_signs(lines):
        return cells  # which are ragged, or hold too much: `read_cells` says where
    return spaced_cells(lines)


def spaced_cells(lines: list[str]) -> Cells:
    """Each sign is a square, and spaces mean nothing."""
    lines = [re.sub(f"[{SEPARATORS}]", " ", line) for line in lines]
    rows = [_signs_in(line) for line in lines if line.strip()]
    is_square = len(rows) > 2 and all(len(row) == len(rows) for row in rows)
    if not (_has_signs(lines) or is_square or _is_even(lines)):
        raise unclear("the spaces are squares")
    return rows


def rows_in_line(line: str) -> list[str]:
    """The rows of a board on one line, as `XO-|-X-|---` or `X,O,;,X,;,,O`, if it shows them."""
    for separator in "|;,\t ":
        rows = [row for row in line.strip().split(separator) if row.strip()]
        lengths = {row.count(",") + 1 if "," in row else len(_signs_in(row)) for row in rows}
        is_parted = separator != " " or not separator_of([line.strip()])
        if is_parted and len(rows) > 1 and len(lengths) == 1 and min(lengths) > 1:
            return rows
    return []


def cells_of_line(line: str) -> list[str]:
    """The squares of a board on one line that shows no rows."""
    signs = _signs_in(re.sub(f"[{SEPARATORS}]", " ", line))
    if not (separator := separator_of([line])) or len(signs) == 9:
        return signs
    cells = [field.strip() for field in line.split(separator)]
    if re.fullmatch(r" *\|([^|]+\|)+ *", line):  # a box
        cells = cells[1:-1]
    has_blanks = len(cells) == 9 or ("" in cells and not _has_signs([line]))
    return cells if has_blanks and all(len(cell) < 2 for cell in cells) else signs


def _signs_in(line: str) -> list[str]:
    """A number with spaces round it is one sign, however long."""
    return re.findall(r"(?<!\S)[1-9]\d+(?!\S)|\S" if " " in line.strip() else r"\S", line)


def _has_signs(lines: list[str]) -> bool:
    """Whether there is more than X and O: then empty squares are written, not left blank."""
    return any(re.search(rf"[^XOxo0\s{SEPARATORS}]", line) for line in lines)


def _is_even(lines: list[str]) -> bool:
    """Whether all lines are spaced alike, with no gap that could hold a square."""
    layouts = [re.sub(r"\S", "X", line) for line in lines if line]
    if not any(" " in layout for layout in layouts):
        return True
    all_end_in_a_gap = len(layouts) > 1 and all(re.search("XX $|  $", x) for x in layouts)
    is_alike = len({layout.rstrip() for layout in layouts}) == 1 and not all_end_in_a_gap
    return is_alike and re.fullmatch(r" *X(X*|( X)+|(  X)+) *", layouts[0]) is not None


def _without_underline(cell: str) -> str:
    underlined = _UNDERLINED.fullmatch(cell)
    return (underlined[1] or "_") if underlined else cell


def _without_layout(cells: Cells, separator: str) -> Cells | None:
    """Where empty squares have a sign, blank rows and columns are only layout."""
    columns = [number for number, column in enumerate(zip(*cells, strict=True)) if any(column)]
    rows = [[row[number] for number in columns] for row in cells if any(row)]
    texts = {cell for row in rows for cell in row}
    is_underlined = separator == "|" and any("_" in text for text in texts)
    if "" in texts or not (is_underlined or any(map(shows_empty, texts))):
        return None
    # An underlined grid has no line under its last row.
    has_last_row = is_underlined and not any(cells[-1]) and len(rows) == len(cells) - 1
    return [*rows, [""] * len(columns)] if has_last_row else rows
