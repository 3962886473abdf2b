"""Cuts lines into cells: at a separator if they have one, else at each sign."""

import re
from math import isqrt

from .edges import possible_columns
from .guesses import Guess, unclear
from .spelling import Cells

SEPARATORS = "|,;\t"

_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_ONE_SQUARE = re.compile(r"\S?|\d+")
_EMPTY_SIGN = re.compile(r"[-._*]|(?!0$)\d+")  # a 0 may be an O
_SPACES = "the spaces are squares"


def separator_of(lines: list[str]) -> str | None:
    """The one that every line has."""
    filled = [line for line in lines if line.strip()] or lines
    return next((sign for sign in SEPARATORS if all(sign in line for line in filled)), None)


def cells_of_rows(lines: list[str], guess: Guess, columns: int, is_labelled: bool = False) -> Cells:
    """`columns` is how many the labels or the rules show, or else 0."""
    if not (separator := separator_of(lines)):
        return _unseparated_cells(lines, guess, columns if is_labelled and all(lines) else 0)
    fields = [without_underline(line).split(separator) for line in lines if separator in line]
    cells = [[field.strip() for field in row] for row in fields]
    texts = {cell for row in cells for cell in row}
    inked = sorted({number for row in cells for number, cell in enumerate(row) if cell})
    is_frame = separator == "|" and {len(row) for row in fields} == {3} and inked in ([], [1])
    if is_frame and (in_frame := _cells_in_frame([row[1] for row in fields])):
        return in_frame
    if len(inked) == 1:  # a frame round whole rows, or a board with marks in one column
        framed = [row[inked[0]] for row in fields if len(row) > inked[0]]
        is_lopsided = any(re.fullmatch(r"\S {2,}| {2,}\S| \S {3,}| {3,}\S ", x) for x in framed)
        if max(map(len, texts)) > 1 or (is_lopsided and inked[0]):
            return _unseparated_cells(framed, guess)
    if len(set(map(len, cells))) != 1 or not all(map(_ONE_SQUARE.fullmatch, texts)):
        has_blanks = any("" in row[1:-1] for row in cells if any(row)) or not _has_signs(lines)
        return cells if has_blanks else _unseparated_cells(lines, guess)

    rows = [[row[number] for number in inked] for row in cells]
    if any(map(_EMPTY_SIGN.fullmatch, texts)) and all(all(row) for row in rows if any(row)):
        # Empty squares have a sign, so blanks are layout. But no line is under the last row.
        is_underlined = "_" in texts and separator == "|" and all(map(any, rows[:-1]))
        options = [rows] if is_underlined else [[row for row in rows if any(row)], rows]
        return guess("the blank line is a row of the board", options)
    spans = possible_columns(fields, separator, is_labelled, columns)
    span = guess("the blank edge is a column of the board", spans)
    # Blank squares could hide in the room beside a single column of marks.
    room = max(len(field) for row in fields for field in row[span])
    if len(cells[0][span]) == 1 and room > (3 if columns == 1 else 1) and not _has_signs(lines):
        guess.doubts.append(unclear(_SPACES))
    return [row[span] for row in cells]


def _cells_in_frame(framed: list[str]) -> Cells | None:
    """Reads three rows like `| X   O |`, where the frame shows the place of each blank square."""
    for row_pattern in (" (.) (.) (.) ", "(.) (.) (.)"):
        rows = [re.fullmatch(row_pattern, row) for row in framed]
        if len(rows) == 3 and all(rows) and not _has_signs(framed):
            return [[cell.strip() for cell in row.groups()] for row in rows if row]
    return None


def _unseparated_cells(lines: list[str], guess: Guess, columns: int = 0) -> Cells:
    """Returns a square for each sign, where the separators do not part the cells one by one."""
    rows = [re.split(f"[^ {SEPARATORS}]+", line) for line in lines if signs_in(line)]
    patterns = {tuple(gap.replace(" ", "") for gap in row) for row in rows}
    kinds = {gap for gaps in patterns for gap in gaps[1:-1]}
    is_grouped = any(kinds) and any(re.search("[-XOxo._*]{2}", line) for line in lines)
    are_spaced = {" " in line.strip(f" {SEPARATORS}") for line in lines if len(signs_in(line)) > 1}
    separators = {"".join(gaps) for gaps in patterns}
    has_blank_row = any(line.strip() and not signs_in(line) for line in lines)
    if max(len(separators), len(kinds), len(are_spaced)) > 1 or is_grouped or has_blank_row:
        guess.doubt("The separators differ from place to place: use the same one everywhere.")
    return spaced_cells(lines, columns)


def spaced_cells(lines: list[str], columns: int = 0) -> Cells:
    """Each sign is a square. Spaces mean nothing, unless a square could hide among them."""
    lines = "\n".join(_SEPARATOR.sub(" ", line) for line in lines).strip("\n").split("\n")
    rows = [signs_in(line) for line in lines if line.strip()]
    if _has_signs(lines) or not rows or all(re.fullmatch(r"\S+", line) for line in lines):
        return rows
    width = max(len(line.rstrip()) for line in lines)
    shapes = {re.sub(r"\S", "X", line) for line in lines if line.strip() or len(line) >= width}
    is_sure = len(rows) == len(rows[0]) > 2 or len(rows[0]) == columns
    shape, *others = {x.strip() if is_sure else re.sub("(?<!XX) $", "", x) for x in shapes}
    may_be_three_by_three = not is_sure and max(len(rows), len(rows[0])) <= 3
    if others or may_be_three_by_three or not re.fullmatch(r" *X(( *)X(\2X)*)?", shape):
        raise unclear(_SPACES)
    return rows


def rows_in_line(line: str) -> list[str]:
    """The rows of a board on one line, as `XO-|-X-|---` or `X,O,;,X,;,,O`, if it shows them."""
    marks = len(line.replace(" ", ""))
    is_bare = " " in line and not re.search("[^XOxo0 ]", line)
    if is_bare and (marks < 9 or isqrt(len(line)) ** 2 == len(line)):
        raise unclear(_SPACES)
    for separator in "|;,\t ":
        pieces = [piece for piece in line.split(separator) if piece]
        rows = [piece for piece in pieces if piece.strip()]
        lengths = {
            row.count(",") + 1 if "," in row else len(signs_in(row)) + row.count("|")
            for row in set(rows)
        }
        is_parted = separator != " " or not separator_of([line.strip()])
        if is_parted and len(rows) > 1 and len(lengths) == 1 and min(lengths) > 1:
            return pieces
    return []


def cells_of_line(line: str) -> list[str]:
    """The squares of a board on one line that shows no rows."""
    signs = signs_in(line)
    if not (separator := separator_of([line])) or len(signs) == 9:
        return signs
    cells = [field.strip() for field in line.split(separator)]
    if re.fullmatch(r" *\|([^|]+\|)+ *", line):  # a box
        cells = cells[1:-1]
    has_blanks = len(cells) == 9 or ("" in cells and not _has_signs([line]))
    return cells if has_blanks and all(len(cell) < 2 for cell in cells) else signs


def without_underline(line: str) -> str:
    """Cells such as `_X_|___` become a mark and a blank."""
    is_underlined = "|" in line.strip("| ") and re.search(r"(?:\w|_ )_\||\|_(?:\w| _)", line)
    return line.replace("_", " ") if is_underlined else line


def signs_in(line: str) -> list[str]:
    """A number with spaces round it is one sign, however long."""
    line = _SEPARATOR.sub(" ", line).strip()
    return re.findall(r"(?<!\S)-?(?:[1-9]\d*+|\d++\.\d*+)(?!\S)|\S" if " " in line else r"\S", line)


def _has_signs(lines: list[str]) -> bool:
    """Whether there is more than X and O: then empty squares are written, not left blank."""
    return any(re.search(rf"[^XOxo0\s{SEPARATORS}]", line) for line in lines)
