"""The symbols that a square can be written with, and how rows of them become a board."""

# ruff: noqa: RUF001 (the look-alike characters are the point)

import re
import unicodedata
from typing import TypeVar

from tictactoe_app.game.marks import EMPTY, check_marks
from tictactoe_app.game.size import MAX_SIDE, Size

from .guesses import Board, unclear_error

Cells = list[list[str]]  # row by row, as written; a blank cell is ""
_Parts = TypeVar("_Parts", str, list[str], list[object])

LONGEST_TEXT = 100_000
_LONGEST_PLAIN_TEXT = 14_000  # without colours; the largest board, drawn tall, takes 9,000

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
_QUOTED = re.compile(r"^(?:> ?)+", re.MULTILINE)  # as in a mail
_BOLD = re.compile(r"(?<=\| )\*\*(\w+)\*\*")  # in a Markdown table
_NOTHING = re.compile(r"\b(?:none|null|nil|nan|undefined|empty)\b", re.IGNORECASE)


def within_limit(parts: _Parts, limit: int = 400) -> _Parts:
    """Returns `parts`, or raises a ValueError at once if there are too many for a board."""
    if len(parts) > limit:
        raise ValueError(f"This is too long to be a board, which is at most {MAX_SIDE}×{MAX_SIDE}.")
    return parts


def normalize(text: str) -> str:
    """Returns the text with one spelling for each symbol, and no colours or quoting by >."""
    text = within_limit(_COLOUR.sub("", within_limit(text, LONGEST_TEXT)), _LONGEST_PLAIN_TEXT)
    text = text.replace("\r\n", "\n").replace("\\n", "\n")
    # One character at a time, as normalizing a run of accents takes quadratic time.
    usual = {ord(character): unicodedata.normalize("NFKC", character) for character in set(text)}
    text = within_limit(text.translate(usual | _PLAIN), _LONGEST_PLAIN_TEXT)
    text = re.sub(r"[^\S\n\t ]", " ", _QUOTED.sub("", text))
    return _NOTHING.sub(".", _BOLD.sub(r"\1", re.sub(r"—(?<!\S—)(?!\S)", "-", text)))


def as_three_by_three(cells: list[str], advice: str) -> Cells:
    """Splits nine cells into rows. Any other number raises a ValueError with the advice."""
    if len(cells) != 9:
        _check_cells([[cell for cell in cells if not cell.isdecimal()]])
        raise ValueError(
            f"A board with no rows marked must have nine squares, not {len(cells)}: {advice}."
        )
    return [cells[:3], cells[3:6], cells[6:]]


def read_cells(rows: Cells, has_digit_labels: bool = False) -> Board:
    """Returns the size and the squares, or raises a ValueError that names the bad cell or row."""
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
        check_marks("*")  # This raises: empty has another symbol, so * means something else.
    numbers = list(filter(str.isdecimal, cells))
    if set(numbers) == {"0"} and "O" not in cells and not has_digit_labels:
        if set(cells) <= {"X", "0"} and len(numbers) > cells.count("X") + 1:
            raise unclear_error("0 is an O or an empty square")
        cells = ["O" if cell == "0" else cell for cell in cells]
    elif numbers and not _are_numbered(cells, size):
        raise _unknown_number(min(numbers))
    return size, "".join(cell if cell in ("X", "O") else EMPTY for cell in cells)


def _check_cells(rows: Cells) -> None:
    for number, row in enumerate(rows, start=1):
        for cell in dict.fromkeys(row):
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


def _are_numbered(cells: list[str], size: Size) -> bool:
    """Returns whether each empty square shows its own number: from 0, from 1, or as a keypad."""
    starts = reversed(range(1, size.area + 1, size.columns))
    keypad = [start + column for start in starts for column in range(size.columns)]
    shown = {(n, int(x) if x.isdecimal() else x) for n, x in enumerate(cells) if x not in {*"XO"}}
    orders = (range(size.area), range(1, size.area + 1), keypad)
    return any(shown <= set(enumerate(order)) for order in orders)
