"""The boards and edges of the Game tree page, as SVG paths. A square is one unit wide.

The top position is drawn once. Each board repeats that drawing and adds the moves made since,
so that fifty boards of 19×19 cost little more than one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tictactoe_app.game import Position, Size, Square
from tictactoe_app.game.lines import finished_lines
from tictactoe_app.tree.recorder.nodes import Branch

from .figure import Figure

# Each shape starts at the centre of a square.
SHAPES = {
    "X": "m-.23-.23 .46 .46m0-.46-.46 .46",
    "O": "m-.25 0a.25 .25 0 0 0 .5 0a.25 .25 0 0 0-.5 0",
    "square": "m-.5-.5h1v1h-1z",
}
MAX_PLAIN_SIDE = 5  # on a longer side the marks get too small to find a move by


@dataclass(frozen=True)
class Start:
    view_box: str = ""
    aspect: float = 1  # width over height
    grid: str = ""
    x_marks: str = ""
    o_marks: str = ""
    is_large: bool = False


@dataclass(frozen=True)
class Drawing:
    x_marks: str
    o_marks: str
    last_move: str
    strike: str


def draw_start(position: Position) -> Start:
    size = position.size
    across = [f"M0 {row}H{size.columns}" for row in range(1, size.rows)]
    down = [f"M{column} 0V{size.rows}" for column in range(1, size.columns)]
    return Start(
        f"0 0 {size.columns} {size.rows}",
        size.columns / size.rows,
        "".join(across + down),
        *_marks(position, range(size.area)),
        is_large=size.longer_side > MAX_PLAIN_SIDE,
    )


def draw_moves(branch: Branch) -> Drawing:
    size = branch.position.size
    lines = finished_lines(branch.position)
    return Drawing(
        *_marks(branch.position, branch.moves),
        last_move=_shapes(size, "square", branch.moves[-1:]),
        strike="".join(f"M{_centre(size, line[0])}L{_centre(size, line[-1])}" for line in lines),
    )


def draw_edge(branch: Branch, figure: Figure) -> str:
    """Returns the path from the board's parent: x counts columns, and y runs from 0 to 1."""
    if not branch.parent:
        return ""
    start, end = (figure.places[each.moves] + 0.5 for each in (branch.parent, branch))
    return f"M{start} 0L{end} 1" if figure.is_whole else f"M{start} 0C{start} .7 {end} 0 {end} 1"


def _marks(position: Position, squares: Sequence[Square]) -> tuple[str, str]:
    x_marks, o_marks = (
        _shapes(position.size, mark, [each for each in squares if position.squares[each] == mark])
        for mark in "XO"
    )
    return x_marks, o_marks


def _shapes(size: Size, shape: str, squares: Sequence[Square]) -> str:
    return "".join(f"M{_centre(size, square)}{SHAPES[shape]}" for square in squares)


def _centre(size: Size, square: Square) -> str:
    row, column = size.place_of(square)
    return f"{column - 0.5} {row - 0.5}"
