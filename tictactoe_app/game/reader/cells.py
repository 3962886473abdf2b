"""Splits lines into cells: at a separator if they have one, or else one cell for each symbol."""

import re
from math import isqrt

from .edges import edges_that_fit, possible_column_spans
from .guesses import Guesser, unclear_error
from .symbols import Cells

SEPARATORS = "|,;\t"

_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_ONE_SQUARE = re.compile(r"\S?|\d+")
_EMPTY_SYMBOL = re.compile(r"[-._*]|(?!0$)\d+")  # a 0 may be an O
_SPACES_QUESTION = "the spaces are squares"
_BLANK_ROW_QUESTION = "the blank line is a row of the board"
_BLANK_COLUMN_QUESTION = "the blank cells are a column of the board"


def separator_of(lines: list[str]) -> str | None:
    """Returns the separator that every line has, or None."""
    filled = [line for line in lines if line.strip()] or lines
    return next((each for each in SEPARATORS if all(each in line for line in filled)), None)


def cells_of_rows(
    lines: list[str], guesser: Guesser, columns: int, is_labelled: bool = False
) -> Cells:
    """Splits the rows into cells. `columns` is the count that labels or dividers give, or 0."""
    if not (separator := separator_of(lines)):
        return _unseparated_cells(lines, guesser, columns if is_labelled and all(lines) else 0)
    fields = [without_underline(line).split(separator) for line in lines if separator in line]
    cells = [[field.strip() for field in row] for row in fields]
    texts = {cell for row in cells for cell in row}
    used_columns = sorted({number for row in cells for number, cell in enumerate(row) if cell})

    # Bars may only frame whole rows, as in `| X O X |`.
    has_two_bars = separator == "|" and {len(row) for row in fields} == {3}
    is_frame = has_two_bars and used_columns in ([], [1])
    if is_frame and (in_frame := _cells_in_frame([row[1] for row in fields])):
        return in_frame
    if len(used_columns) == 1:  # That is a frame, or a board with marks in only one column.
        framed = [row[used_columns[0]] for row in fields if len(row) > used_columns[0]]
        is_off_centre = any(re.fullmatch(r"\S {2,}| {2,}\S| \S {3,}| {3,}\S ", x) for x in framed)
        if max(map(len, texts)) > 1 or (is_off_centre and used_columns[0]):
            return _unseparated_cells(framed, guesser)

    # Uneven rows, or several symbols in a cell, show that the separator is only decoration.
    if len(set(map(len, cells))) != 1 or not all(map(_ONE_SQUARE.fullmatch, texts)):
        has_inner_blank = any("" in row[1:-1] for row in cells if any(row))
        has_blanks = has_inner_blank or not _has_empty_symbol(lines)
        return cells if has_blanks else _unseparated_cells(lines, guesser)

    spans = possible_column_spans(fields, separator, is_labelled, columns)
    rows = [[row[number] for number in used_columns] for row in cells]
    if any(map(_EMPTY_SYMBOL.fullmatch, texts)) and all(all(row) for row in rows if any(row)):
        return _without_blank_cells(fields, separator, spans, guesser)

    # Blank cells are empty squares, but one at either end of the rows may be only a margin.
    span = guesser.choose("the blank edge is a column of the board", spans)
    # The spaces beside a single column of marks could be further squares.
    widest = max(len(field) for row in fields for field in row[span])
    has_room = widest > (3 if columns == 1 else 1)
    if len(cells[0][span]) == 1 and has_room and not _has_empty_symbol(lines):
        guesser.doubts.append(unclear_error(_SPACES_QUESTION))
    return [row[span] for row in cells]


def _without_blank_cells(
    fields: Cells, separator: str, spans: list[slice], guesser: Guesser
) -> Cells:
    """Drops the blank rows and columns of a board that has a symbol for its empty squares.

    They are most likely only layout, but the board may also write an empty square in two ways.
    """
    cells = [[field.strip() for field in row] for row in fields]
    numbers = range(len(cells[0]))
    used = [number for number in numbers if any(row[number] for row in cells)]
    inside = numbers if all(edges_that_fit(fields)) else numbers[1:-1]
    if any(row[number] for row in fields for number in inside if number not in used):
        guesser.doubts.append(unclear_error(_BLANK_COLUMN_QUESTION))  # It has room for marks.
    # A square beside a bar always takes up room, but one in a spreadsheet's row may take none.
    others = [] if separator == "|" else [numbers[span] for span in spans]
    kept = guesser.choose(_BLANK_COLUMN_QUESTION, [used, *others])
    rows = [[row[number] for number in kept] for row in cells]

    # In a drawing with underscores, the last row has nothing under it and so may be blank.
    has_underscores = separator == "|" and any("_" in row for row in rows)
    if has_underscores and all(map(any, rows[:-1])):
        return rows
    filled = [row for row in rows if any(row)]
    if any(all(row) and not "".join(row).strip() for row in fields):  # It too has room for marks.
        guesser.doubts.append(unclear_error(_BLANK_ROW_QUESTION))
    return guesser.choose(_BLANK_ROW_QUESTION, [filled, rows])


def _cells_in_frame(framed: list[str]) -> Cells | None:
    """Reads three rows like `| X   O |`, where the frame shows the place of each blank square."""
    for row_pattern in (" (.) (.) (.) ", "(.) (.) (.)"):
        rows = [re.fullmatch(row_pattern, row) for row in framed]
        if len(rows) == 3 and all(rows) and not _has_empty_symbol(framed):
            return [[cell.strip() for cell in row.groups()] for row in rows if row]
    return None


def _unseparated_cells(lines: list[str], guesser: Guesser, columns: int = 0) -> Cells:
    """Makes each symbol a square, for rows whose separators do not stand between all cells."""
    rows = [re.split(f"[^ {SEPARATORS}]+", line) for line in lines if symbols_in(line)]
    # The text is regular only if every row has the same separators, in the same places.
    patterns = {tuple(gap.replace(" ", "") for gap in row) for row in rows}
    kinds = {gap for gaps in patterns for gap in gaps[1:-1]}
    is_grouped = any(kinds) and any(re.search("[-XOxo._*]{2}", line) for line in lines)
    are_spaced = {
        " " in line.strip(f" {SEPARATORS}") for line in lines if len(symbols_in(line)) > 1
    }
    separators = {"".join(gaps) for gaps in patterns}
    has_blank_row = any(line.strip() and not symbols_in(line) for line in lines)
    if max(len(separators), len(kinds), len(are_spaced)) > 1 or is_grouped or has_blank_row:
        guesser.doubt("The separators differ from place to place: use the same one everywhere.")
    return spaced_cells(lines, columns)


def spaced_cells(lines: list[str], columns: int = 0) -> Cells:
    """Makes each symbol a square. Raises a ValueError if a space could be a square too."""
    lines = "\n".join(_SEPARATOR.sub(" ", line) for line in lines).strip("\n").split("\n")
    rows = [symbols_in(line) for line in lines if line.strip()]
    if _has_empty_symbol(lines) or not rows or all(re.fullmatch(r"\S+", line) for line in lines):
        return rows

    # There are only marks and spaces. No space is a square if all rows have one even shape.
    width = max(len(line.rstrip()) for line in lines)
    shapes = {re.sub(r"\S", "X", line) for line in lines if line.strip() or len(line) >= width}
    is_sure = len(rows) == len(rows[0]) > 2 or len(rows[0]) == columns
    shape, *others = {x.strip() if is_sure else re.sub("(?<!XX) $", "", x) for x in shapes}
    may_be_three_by_three = not is_sure and max(len(rows), len(rows[0])) <= 3
    if others or may_be_three_by_three or not re.fullmatch(r" *X(( *)X(\2X)*)?", shape):
        raise unclear_error(_SPACES_QUESTION)
    return rows


def rows_in_line(line: str) -> list[str]:
    """Splits a line such as `XO-|-X-|---` into rows. Returns none if it does not show any."""
    marks = len(line.replace(" ", ""))
    has_only_marks = " " in line and not re.search("[^XOxo0 ]", line)
    if has_only_marks and (marks < 9 or isqrt(len(line)) ** 2 == len(line)):
        raise unclear_error(_SPACES_QUESTION)
    for separator in "|;,\t ":
        pieces = [piece for piece in line.split(separator) if piece]
        rows = [piece for piece in pieces if piece.strip()]
        lengths = {
            row.count(",") + 1 if "," in row else len(symbols_in(row)) + row.count("|")
            for row in set(rows)
        }
        is_separated = separator != " " or not separator_of([line.strip()])
        if is_separated and len(rows) > 1 and len(lengths) == 1 and min(lengths) > 1:
            return pieces
    return []


def cells_of_line(line: str) -> list[str]:
    """Returns the squares of a board on one line that does not show its rows."""
    symbols = symbols_in(line)
    if not (separator := separator_of([line])) or len(symbols) == 9:
        return symbols
    cells = [field.strip() for field in line.split(separator)]
    if re.fullmatch(r" *\|([^|]+\|)+ *", line):  # a box
        cells = cells[1:-1]
    has_blanks = len(cells) == 9 or ("" in cells and not _has_empty_symbol([line]))
    return cells if has_blanks and all(len(cell) < 2 for cell in cells) else symbols


def without_underline(line: str) -> str:
    """Replaces the underscores in a row such as `_X_|___` by spaces."""
    is_underlined = "|" in line.strip("| ") and re.search(r"(?:\w|_ )_\||\|_(?:\w| _)", line)
    return line.replace("_", " ") if is_underlined else line


def symbols_in(line: str) -> list[str]:
    """Returns the line's symbols. A number between spaces is one symbol, however long."""
    line = _SEPARATOR.sub(" ", line).strip()
    return re.findall(r"(?<!\S)-?(?:[1-9]\d*+|\d++\.\d*+)(?!\S)|\S" if " " in line else r"\S", line)


def _has_empty_symbol(lines: list[str]) -> bool:
    """Returns whether the lines have more than X and O. Then empty squares are not blank."""
    return any(re.search(rf"[^XOxo0\s{SEPARATORS}]", line) for line in lines)
