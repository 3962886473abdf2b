"""Finds the board on a page: rows of similar elements that take clicks and show X, O or nothing."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from tictactoe_app.game import CLASSIC, EMPTY, Size
from tictactoe_app.game.size import MAX_SIDE

from .element import Element
from .words import AXES, MARK_TEXTS

UNREADABLE = "?"
SHORTEST_ROW = 3  # so that a pair of buttons is not taken for a row


class NoBoardError(Exception):
    """The message says why no board could be read."""


class Board(NamedTuple):
    size: Size
    squares: str
    cells: list[Element]
    is_one_grid: bool  # True if all squares have one parent, False if each row has its own


def find_cells(page: Element, known_path: str | None) -> list[list[Element]]:
    """Returns the squares, grouped as on the page.

    A taken square may no longer be clickable, so it is known by `known_path`: the tags that
    led to the squares of an earlier board.
    """
    rows: dict[tuple[Element, str], list[Element]] = defaultdict(list)
    for element in page.walk():
        if (_takes_clicks(element) or element.path == known_path) and _could_be_a_square(element):
            rows[_container_of(element), element.path].append(element)
    boards: dict[tuple[Element | None, str], list[list[Element]]] = defaultdict(list)
    for (container, path), row in rows.items():
        if sum(map(_takes_clicks, row)) >= CLASSIC.area:  # The rest may be a line through a win.
            row = [each for each in row if _takes_clicks(each) or _mark_in(each) != EMPTY]
        if len(row) >= SHORTEST_ROW:
            boards[_container_of(container), path].append(row)
    return max(boards.values(), key=lambda board: sum(map(len, board)), default=[])


def read_board(rows: list[list[Element]], has_all_styles: bool) -> Board:
    cells = [cell for row in rows for cell in row]
    if len(cells) < CLASSIC.area:
        raise NoBoardError("No board of squares to click was found on the page.")
    if len({len(row) for row in rows}) > 1:
        raise NoBoardError("The board's rows seem to be of different lengths.")
    squares = "".join(_mark_in(cell) or UNREADABLE for cell in cells)
    if UNREADABLE in squares:
        raise NoBoardError("A square shows a picture whose name doesn't say which mark it is.")
    columns = len(rows[0]) if len(rows) > 1 else _width_of_grid(cells, has_all_styles)
    if max(columns, len(cells) // columns) > MAX_SIDE:
        raise NoBoardError(f"The board has more than {MAX_SIDE} rows or columns.")
    return Board(Size(len(cells) // columns, columns), squares, cells, len(rows) == 1)


def _takes_clicks(element: Element) -> bool:
    """Returns whether the element is clickable, or is in a grid that handles its clicks."""
    grid = element.parent
    is_in_a_grid = grid is not None and grid.is_clickable and len(grid.children) >= CLASSIC.area
    return element.is_clickable or is_in_a_grid


def _could_be_a_square(element: Element) -> bool:
    if element.is_field or _mark_in(element) is None:
        return False
    return not any(each.is_clickable for child in element.children for each in child.walk())


def _mark_in(element: Element) -> str | None:
    """Returns the mark that the element shows, UNREADABLE for an unknown picture, or else None."""
    text = element.text
    if not text and (picture := next((e for e in element.walk() if e.is_picture), None)):
        return picture.pictured_mark or UNREADABLE
    return _mark_for(text)


@lru_cache(maxsize=1024)
def _mark_for(text: str) -> str | None:
    return next((mark for mark, pattern in MARK_TEXTS.items() if pattern.fullmatch(text)), None)


def _container_of(element: Element) -> Element:
    """Returns the nearest element around this one that holds something else too."""
    container = element.parent
    while container and len(container.children) == 1:
        container = container.parent
    return container or element


def _width_of_grid(cells: list[Element], has_all_styles: bool) -> int:
    """Returns the number of columns of a flat list of squares, which only a style can give."""
    styles = (style for each in cells[0].ancestors() for style in each.style.items())
    as_laid_out = [_container_of(cells[0]).first_row] if has_all_styles else []
    for width in [*as_laid_out, *(_columns_by_style(*style) for style in styles)]:
        if width and width > 1 and len(cells) % width == 0:
            return width
    if len(cells) == CLASSIC.area:
        return CLASSIC.columns
    why = "form no grid" if has_all_styles else "are one list, whose style sheet is not here"
    raise NoBoardError(f"The {len(cells)} squares {why}.")


def _columns_by_style(name: str, value: str) -> int | None:
    if name == "gridTemplateColumns":
        if repeat := re.fullmatch(r"\s*repeat\(\s*(\d+)\s*,.*", value):
            return int(repeat[1])
        return None if "(" in value else len(value.split())
    is_a_width = AXES["columns"].search(name) or AXES["size"].search(name)
    return int(value) if name.startswith("--") and is_a_width and value.isdecimal() else None
