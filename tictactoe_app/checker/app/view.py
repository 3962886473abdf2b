"""What a user sees at one moment: the board, the controls and the lines of text."""

import json
from collections.abc import Collection
from functools import cached_property

from tictactoe_app.game import EMPTY

from .board import Board, NoBoardError, find_cells, read_board
from .controls import Control, find_controls
from .element import Element, clean_text
from .words import MARK_TEXTS, Role

_WITHIN_A_LINE = ("span", "b", "i", "em", "strong", "u", "small", "mark", "img", "svg")


class View:
    def __init__(
        self, page: str, alerts: tuple[str, ...], has_all_styles: bool, known_path: str | None
    ) -> None:
        """`page` is the JSON of js/page.js."""
        self._page = Element(json.loads(page))
        self._alerts, self.has_all_styles = alerts, has_all_styles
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
        text = _text_of(self._page, self._cells)
        return [line for line in map(clean_text, [*text.split("\0"), *self._alerts]) if line]

    @cached_property
    def appearance(self) -> set[str]:
        """The page's tags, classes, ids and styles. A new one may show something unread."""
        elements = self._page.walk()
        styles = (f"{name}:{value}" for each in elements for name, value in each.style.items())
        classes = " ".join({each.class_name for each in elements}).split()
        ids = {each.attributes.get("id") for each in elements}
        tags = {each.tag for each in elements}
        return {*styles, *(f".{name}" for name in classes), *(f"#{each}" for each in ids), *tags}

    @property
    def rows(self) -> tuple[str, ...]:
        if not self.board:
            return ()
        squares, width = self.board.squares, self.board.size.columns
        return tuple(squares[start : start + width] for start in range(0, len(squares), width))


def _text_of(element: Element, cells: Collection[Element]) -> str:
    """Returns the element's text, with pictures as X or O and a null character between lines."""
    if element in cells:
        return ""
    if element.is_picture:
        return f" {(element.pictured_mark or '').strip(EMPTY)} "
    text = edge = " " if element.tag in _WITHIN_A_LINE else "\0"
    for each in element.content:
        text += _with_plain_marks(each) if isinstance(each, str) else _text_of(each, cells)
    return text + edge


def _with_plain_marks(text: str) -> str:
    if text.isascii():
        return text
    plain = {c: m for c in text if not c.isascii() for m in "XO" if MARK_TEXTS[m].fullmatch(c)}
    return text.translate(str.maketrans(plain))
