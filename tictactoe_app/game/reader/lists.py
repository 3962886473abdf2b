"""Reads a board from a Python list, or from the text that a program prints for a list."""

import re
from collections.abc import Sequence

from .cells import spaced_cells
from .symbols import Cells, as_three_by_three, normalize, within_limit
from .titles import ROW_LIKE

_NESTING_ADVICE = "give a list for each row"

_START = re.compile(
    r"""\A\[\s*\]\s*\Z
    | (?: [\[{] | ^\( | \((?=[('".]) ) \s*+  # a bracket, but not one as in "Player (X)"
      (?!\d+,\ ?\d+\])                       # nor a move, as [1, 2]
      (?: [\[{(]                             # then a row,
        | (['"])[^'"]*+\1(?!\s*:)            # or a quoted cell that is no key,
        | [-\w.*]{0,9}\s*+, | \.\s           # or a bare cell
      )""",
    re.VERBOSE | re.MULTILINE,
)
_ROW = r"\[[^\[\]]*+\]"
_ROWS = rf"{_ROW}(?:[\s,;]*+{_ROW})*+"
_LIST = re.compile(rf"\[\s*+({_ROWS})[\s,]*+\]|({_ROWS})")
_ENTRY = re.compile(r"""[{,]\s*+['"]?([^{,:='"]*+)['"]? ?(?:=>|[:=])([^{,}]*+)""")
_SQUARE_BRACKETS = str.maketrans('{(})"', "[[]]'")


def cells_of_list(board: object) -> Cells:
    """Returns the cells of a flat list, a list of strings or a list of lists."""
    if (items := _items(board)) is None:
        raise ValueError(f"A board is text or a list, not {type(board).__name__}.")
    rows = [row for item in items if (row := _items(item)) is not None]
    if rows and len(rows) < len(items):
        raise ValueError(f"The list mixes rows and squares: {_NESTING_ADVICE}.")
    within_limit([item for row in rows for item in row] or list(items))
    if rows:
        return [[_cell(item).strip() for item in row] for row in rows]
    cells = [_cell(item) for item in items]
    is_padded = len(cells) == 9 and all(len(cell.strip()) < 2 for cell in cells)  # as " X "
    if len(cells) > 1 and min(map(len, cells)) > 1 and not is_padded:
        return _cells_of_rows(cells)
    return as_three_by_three([cell.strip() for cell in cells], _NESTING_ADVICE)


def find_list(text: str) -> Cells | None:
    """Returns the cells of the list in the text, or None if it has none. Code may surround it."""
    if not (start := _START.search(text)):
        return _cells_of_dict(text) if re.search(r"{\s*+['\"]?\d['\"]? ?[:=]", text) else None
    found = _LIST.match(text.translate(_SQUARE_BRACKETS), start.start())
    if not found:
        raise ValueError(
            f"The list is cut short or nested too deeply: {_NESTING_ADVICE}, and close each."
        )
    before, after = text[: found.start()], text[found.end() :]
    if re.search(r"\[[XO][^\[\]\n]*+\][\s>]*\Z", before, re.IGNORECASE):
        return None  # It is a later row of a drawing whose rows have brackets.
    if ROW_LIKE.search(f"{before}\n{after}") and re.fullmatch(r"[\d\s,\[\]]*", found[0]):
        return None  # The numbers belong to a remark beside a drawing, such as the legal moves.
    if _START.search(after) or ROW_LIKE.search(f"{before}\n{after}") or "'X'" in after.upper():
        raise ValueError("There is more than the list here: give one board alone.")
    rows = [row[1:-1] for row in within_limit(re.findall(_ROW, found[1] or found[2]))]
    if max(map(len, rows)) > 1 and not re.search("[,']", "".join(rows)):
        cells = spaced_cells(rows)
    else:
        # Where nothing is quoted, as Java prints, a blank after the last comma is a square.
        has_blanks = not re.search(r"[-'._\d]", "".join(rows).replace("0", ""))
        cells = [_split(row, has_blanks) for row in rows]
    return cells_of_list(cells if found[1] or len(cells) != 1 else cells[0])


def _cells_of_dict(text: str) -> Cells:
    """Returns the cells of a dict of nine squares, sorted by key unless the keys are a keypad's."""
    entries = [(key.strip(), cell) for key, cell in _ENTRY.findall(text)]
    if "".join(key for key, _ in entries) != "789456123":
        entries.sort()
        if "".join(key for key, _ in entries) not in ("012345678", "123456789"):
            raise ValueError(
                f"The keys must number nine squares, from 0 or from 1: {_NESTING_ADVICE}."
            )
    return cells_of_list([cell.strip("'\" \n") for _, cell in entries])


def _split(row: str, has_blanks: bool) -> list[str]:
    cells = row.split(",") if "," in row else re.findall(r"'[^']*'|\S+|^ $", row)
    if len(cells) > 1 and not cells[-1].strip() and not has_blanks:
        cells.pop()
    return [re.sub(r"^'(.*)'$", r"\1", cell.strip()) for cell in within_limit(cells)]


def _items(thing: object) -> Sequence[object] | None:
    """Returns the items of a list or an array, or None for a string or a single value."""
    if hasattr(thing, "tolist"):  # numpy's arrays are no sequences
        thing = thing.tolist()
    is_text = isinstance(thing, str | bytes | bytearray)
    return thing if isinstance(thing, Sequence) and not is_text else None


def _cell(item: object) -> str:
    if item is None:
        return "."
    if isinstance(item, str):
        return normalize(item).replace("—", "-")
    if type(item) is int and abs(item) < 1000:
        return str(item)
    raise ValueError(f"Unknown mark of type {type(item).__name__}: a square holds X, O or None.")


def _cells_of_rows(texts: list[str]) -> Cells:
    """Splits strings into cells. A space is an empty square, unless the marks are spaced out."""
    has_empty_symbol = re.search(r"[^XOxo0 ]", "".join(texts))
    is_spaced = all(len(text) % 2 and not text[1::2].strip() for text in texts)
    if has_empty_symbol or (is_spaced and len(texts) != len(texts[0])):
        return spaced_cells(texts)
    return [[mark.strip() for mark in text] for text in texts]
