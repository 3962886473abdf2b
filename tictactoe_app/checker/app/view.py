"""What a user sees at one moment: the board, the controls and the lines of text."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from tictactoe_app.game import EMPTY

from .board import Board, NoBoardError, find_cells, read_board
from .controls import Control, find_controls
from .element import Element, clean_text
from .words import MARK_TEXTS, Role

_WITHIN_A_LINE = ("span", "b", "i", "em", "strong", "u", "small", "mark", "img", "svg")


class View:
    def __init__(self, answer: Mapping[str, Any], known_path: str | None) -> None:
        self._page = Element(answer["page"])
        self._alerts: list[str] = answer["alerts"]
        self.has_all_styles: bool = answer["has_all_styles"]
        rows = find_cells(self._page, known_path)
        self._cells = {cell for row in rows for cell in row}
        self.board: Board | None = None
        self.why_no_board = ""
        try:
            self.board = read_board(rows, self.has_all_styles)
        except NoBoardError as error:
            self.why_no_board = str(error)

    @cached_property
    def controls(self) -> list[Control]:
        return find_controls(self._page, self._cells)

    def with_role(self, role: Role) -> list[Control]:
        return [control for control in self.controls if control.role == role]

    @cached_property
    def lines(self) -> list[str]:
        """The text outside the board, and that of alerts."""
        text = "".join(_pieces_of(self._page, self._cells))
        return [line for line in map(clean_text, [*text.split("\0"), *self._alerts]) if line]

    @cached_property
    def appearance(self) -> set[str]:
        """The page's tags, classes, ids and styles. A new one may show something unread."""
        elements = list(self._page.walk())
        styles = (f"{name}:{value}" for each in elements for name, value in each.style.items())
        classes = (f".{name}" for each in elements for name in each.class_name.split())
        ids = (f"#{each.attributes.get('id')}" for each in elements)
        return {*styles, *classes, *ids, *(each.tag for each in elements)}

    @property
    def rows(self) -> tuple[str, ...]:
        if not self.board:
            return ()
        squares, width = self.board.squares, self.board.size.columns
        return tuple(squares[start : start + width] for start in range(0, len(squares), width))


def _pieces_of(element: Element, cells: Collection[Element]) -> Iterator[str]:
    """Yields the element's text, with pictures as X or O and a null character between lines."""
    if element in cells:
        return
    if element.is_picture:
        yield f" {(element.pictured_mark or '').strip(EMPTY)} "
        return
    edge = " " if element.tag in _WITHIN_A_LINE else "\0"
    yield edge
    for each in element.content:
        yield from [_with_plain_marks(each)] if isinstance(each, str) else _pieces_of(each, cells)
    yield edge


def _with_plain_marks(text: str) -> str:
    if text.isascii():
        return text
    plain = {c: m for c in text if not c.isascii() for m in "XO" if MARK_TEXTS[m].fullmatch(c)}
    return text.translate(str.maketrans(plain))
