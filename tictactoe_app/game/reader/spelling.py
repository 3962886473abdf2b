"""The ways to write one square, and the board that rows of such cells make."""

# ruff: noqa: RUF001 (the look-alike characters are the point)

import re
import unicodedata

from ..marks import EMPTY, check_marks
from ..size import Size

Cells = list[list[str]]  # row by row, as written; a blank cell is ""

EMPTY_SIGNS = frozenset("-._*")

_SYMBOLS = {
    "X": "×✕✖✗✘❌❎╳\u0425\u0445\u03a7",  # the last three are Cyrillic and Greek
    "O": "○◯〇⭕🅾\u041e\u043e\u039f\u03bf",
    ".": "·•∙⋅・□▢☐◻◽▫⬜⬛🔲🔳➖",
    "-": "‐‑‒–−",
    "|": "│┃║¦┆┊╎",
    "=": "─━═┄┈╌‾¯",
    " ": "\0",  # a char that Java or C never set
    "'": "‘’“”„",
    "\n": "\r\u2028\u2029",
    "": "\ufeff\u200b\ufe0e\ufe0f\u20e3",  # invisible, or what makes a symbol an emoji
}
_PLAIN = dict.fromkeys(range(0x2500, 0x2571), "+")  # the corners and crossings of a box
_PLAIN |= {ord(symbol): plain for plain, symbols in _SYMBOLS.items() for symbol in symbols}
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_BOLD = re.compile(r"(?<=\| )\*\*(\w+)\*\*")  # in a Markdown table
_NOTHING = re.compile(r"\b(?:none|null|nil|nan|undefined|empty)\b", re.IGNORECASE)


def tidied(text: str) -> str:
    """The same text with one spelling for each symbol."""
    text = _COLOUR.sub("", text).replace("\r\n", "\n").replace("\\n", "\n")
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN))
    text = _BOLD.sub(r"\1", re.sub(r"[^\S\n\t]", " ", text))
    return _NOTHING.sub(".", re.sub(r"(\s{200})\s+", r"\1\n", text))


def shows_empty(cell: str) -> bool:
    """Whether the cell is a visible sign for an empty square. A 0 may be an O."""
    return cell in EMPTY_SIGNS or (cell.isdecimal() and cell != "0")


def unclear(what: str) -> ValueError:
    return ValueError(f"It is unclear whether {what}. Write . in each empty square.")


def as_three_by_three(cells: list[str], advice: str) -> Cells:
    if len(cells) != 9:
        _check_cells([[cell for cell in cells if not cell.isdecimal()]])
        raise ValueError(
            f"A board with no rows marked must have nine squares, not {len(cells)}: {advice}."
        )
    return [cells[:3], cells[3:6], cells[6:]]


def read_cells(rows: Cells, has_digit_labels: bool = False) -> tuple[Size, str]:
    """The size and the squares."""
    _check_cells(rows)
    if not any(rows):
        raise ValueError("The board is empty: write its rows with / between them, as XO-/-X-/---.")
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"Ragged rows: row {number} has length {len(row)}, but row 1 has {len(rows[0])}."
            )
    size = Size(len(rows), len(rows[0]))
    cells = [cell.upper() for row in rows for cell in row]
    if "*" in cells and set(cells) & {"", "-", ".", "_"}:
        check_marks("*")  # with another sign for empty, it must mean something else
    if numbers := {cell for cell in cells if cell.isdecimal()}:
        if numbers == {"0"} and "O" not in cells and not has_digit_labels:
            cells = _zeros_as_o(cells)
        elif not _are_numbered(cells, size):
            raise _unknown_number(min(numbers))
    return size, "".join(cell if cell in ("X", "O") else EMPTY for cell in cells)


def _check_cells(rows: Cells) -> None:
    for number, row in enumerate(rows, start=1):
        for cell in row:
            if re.fullmatch(r"[-XOxo._*]?|\d{1,3}", cell):
                continue
            if re.fullmatch(r"-?\d{1,9}(\.\d?)?", cell):
                raise _unknown_number(cell)
            check_marks(re.sub(r"[-XOxo._*\s]", "", cell))
            raise ValueError(f"A cell in row {number} holds more than one mark: write one in each.")


def _unknown_number(number: str) -> ValueError:
    return ValueError(
        f"Unknown mark {number!r}: numbers don't say which squares are X, O or empty. "
        f"Write X, O and {EMPTY}."
    )


def _zeros_as_o(cells: list[str]) -> list[str]:
    zeros, crosses = cells.count("0"), cells.count("X")
    if zeros + crosses == len(cells) and zeros > crosses + 1:
        raise unclear("0 is an O or an empty square")
    return ["O" if cell == "0" else cell for cell in cells]


def _are_numbered(cells: list[str], size: Size) -> bool:
    """Whether each empty square shows its own number: from 0, from 1, or as on a keypad."""
    starts = reversed(range(1, size.area + 1, size.columns))
    keypad = [start + column for start in starts for column in range(size.columns)]
    return any(
        all(
            cell in ("X", "O") or (cell.isdecimal() and int(cell) == number)
            for cell, number in zip(cells, numbers, strict=True)
        )
        for numbers in (range(size.area), range(1, size.area + 1), keypad)
    )
