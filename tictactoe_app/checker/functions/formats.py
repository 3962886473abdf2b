"""The formats in which students' files hold a board, and return a move or a score."""

import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from tictactoe_app.game import EMPTY, Player, Position

Cell = str | int | None
Layout = Literal["a flat list", "a list of rows", "a string"]
NUMBERED = "its own index"  # Some files number their empty squares.


class BoardFormat(NamedTuple):
    """How a file holds a board: its layout, and its values for empty, X and O."""

    layout: Layout = "a flat list"
    empty: Cell = EMPTY
    x: Cell = "X"
    o: Cell = "O"

    def board(self, position: Position) -> Any:
        """Returns the position's squares in this format."""
        marks = {"X": self.x, "O": self.o, EMPTY: self.empty}
        cells: list[Any] = [marks[mark] for mark in position.squares]
        if self.empty == NUMBERED:
            cells = [square if cell == NUMBERED else cell for square, cell in enumerate(cells)]
        if self.layout == "a list of rows":
            width = position.size.columns
            return [cells[start : start + width] for start in range(0, len(cells), width)]
        return "".join(cells) if self.layout == "a string" else cells

    def mark(self, player: Player) -> Cell:
        return self.x if player == "X" else self.o

    def players_in(self, value: object) -> list[Player]:
        """Returns the marks in a board or a result, however deeply they are nested."""
        if isinstance(value, list | dict):
            items = value.values() if isinstance(value, dict) else value
            return [player for item in items for player in self.players_in(item)]
        return ["X"] if value == self.x else ["O"] if value == self.o else []

    def describe(self, for_javascript: bool) -> str:
        empty = as_literal(self.empty, for_javascript)
        marks = "" if self.x == "X" else f", {self.x} for X and {self.o} for O"
        return f"{self.layout} with {empty} for empty{marks}"


def as_literal(cell: Cell, in_javascript: bool) -> str:
    """Returns the value as it is written in source code, such as null or "-" with its quotes."""
    if cell is None:
        return "null" if in_javascript else "None"
    is_text = isinstance(cell, str) and cell not in (NUMBERED, "undefined")
    return f'"{cell}"' if is_text else str(cell)


def cells_of(board: Any) -> list[Cell]:
    """Returns the squares of a board in any layout, row by row."""
    rows = board if isinstance(board, list | str) else []
    return [cell for row in rows for cell in (row if isinstance(row, list) else [row])]


STANDARD = BoardFormat()

_LISTS: tuple[Layout, ...] = ("a flat list", "a list of rows")
_EMPTIES = (EMPTY, None, " ", "", "_", ".", 0, NUMBERED)
_CELLS: list[tuple[Cell, Cell, Cell]] = [
    *((empty, x, o) for x, o in (("X", "O"), ("x", "o")) for empty in _EMPTIES),
    *((0, x, o) for x, o in ((1, 2), (1, -1), (-1, 1))),
]
FORMATS = [
    *(BoardFormat(layout, *cells) for cells in _CELLS for layout in _LISTS),
    *(BoardFormat("a string", empty) for empty in (EMPTY, " ", "_", ".")),
]


def likeliest_formats(source: str) -> list[list[BoardFormat]]:
    """Returns the formats in groups. A group is tried only if nothing in an earlier one fits.

    A function may work on a format that its own program never uses: `squares.join("")` works on "-"
    but not on null. So the value with which a script fills its own board comes first.
    """
    letters = {mark for mark in "XOxo" if appears_in(mark, source)}
    marked = [f for f in FORMATS if {f.x, f.o} & letters or not letters or isinstance(f.x, int)]
    written = [each for each in marked if appears_in(each.empty, source)]
    filled = [f for f in written if re.search(rf"\.fill\({_pattern_for(f.empty)}\)", source)]
    # A file that knows only "X" sees an empty board in "x", which would hide its crashes.
    return [filled, [STANDARD, *written], [f for f in FORMATS if f in marked or f.x == "X"]]


def appears_in(cell: Cell, source: str) -> bool:
    """Returns whether the source has this value, other than as a part of some longer text."""
    alone = rf"(?<!join\()(?<!split\()(?<!\+ )(?<!\+){_pattern_for(cell)}(?! ?[+*]|\.join)"
    return bool(re.search(alone, source))


def _pattern_for(cell: Cell) -> str:
    """Returns a regular expression for the ways to write this value in source code."""
    if isinstance(cell, str):
        return f"[\"'`]{re.escape(cell)}[\"'`]"
    if cell is None:
        return r"\b(?:null|None|undefined)\b"
    return rf"(?:(?<=\.fill\(){cell}|\[{cell}(?:, ?{cell}\b| for |\](?= ?\*) ?\*))"  # but not a[0]


def _from_pair(value: Any, position: Position, _: BoardFormat) -> object:
    match value:
        case [int(row), int(column)] if 0 <= column < position.size.columns:
            return row * position.size.columns + column
    return None


def _from_fields(value: Any, position: Position, board_format: BoardFormat) -> object:
    fields = value if isinstance(value, dict) else {}
    for names in (("row", "col"), ("row", "column"), ("i", "j"), ("r", "c")):
        if fields.keys() >= set(names):
            return _from_pair([fields[name] for name in names], position, board_format)
    moves = (fields[name] for name in ("index", "move", "bestMove", "position") if name in fields)
    move = next(moves, None)
    return _from_fields(move, position, board_format) if isinstance(move, dict) else move


def _from_board(value: Any, position: Position, board_format: BoardFormat) -> object:
    pairs = zip(cells_of(board_format.board(position)), cells_of(value), strict=False)
    changed = [(square, now) for square, (was, now) in enumerate(pairs) if now != was]
    return changed[0][0] if len(changed) == 1 and board_format.players_in(changed[0][1]) else None


INDEX, IN_PLACE = "an index", "made on the board"
# The ways to read a player's result. Each gives a square, or something else if it finds none.
MOVES: dict[str, Callable[[Any, Position, BoardFormat], object]] = {
    INDEX: lambda value, *_: value,
    "a (row, column) pair": _from_pair,
    "an object with the square": _from_fields,
    "the next board": _from_board,
    IN_PLACE: _from_board,
}

Viewpoint = Literal["X", "O", "mover"]  # the side for which a high score is good


def score_in(value: object) -> float | None:
    score = value.get("score") if isinstance(value, dict) else value
    return score if isinstance(score, int | float) else None
