"""Challenge 1 and Challenge 6: who has won, by regular expression and without a loop."""

import re
from collections.abc import Sequence
from functools import lru_cache

from .marks import EMPTY, Player
from .position import Position, join_squares
from .size import CLASSIC, Size

# Challenge 1: the assignment's expression. It reads the nine squares as one string, row by row.
# ([OX]) finds a mark, a dot skips one square, and \1 to \4 ask for the same mark again.
# Its four branches are:
#   (?:...){0,2}([OX])\1\1    a row, after 0 to 2 whole rows
#   .{0,2}([OX])..\2..\2      a column, after 0 to 2 squares
#   ([OX])...\3...\3          the diagonal from the top left
#   ..([OX]).\4.\4            the diagonal from the top right
THREE_IN_A_ROW = re.compile(
    r"^(?:(?:...){0,2}([OX])\1\1|.{0,2}([OX])..\2..\2|([OX])...\3...\3|..([OX]).\4.\4)"
)


def calculate_winner(board: Position | Sequence[str | None], size: Size = CLASSIC) -> Player | None:
    """Returns the player who has a line, or None if neither has one or both do.

    `board` is a position, or a list of squares as in the tutorial. Only a list needs `size`.
    `minimax` and the page's status call it.
    """
    squares, size = _squares_and_size(board, size)  # one string, such as "XXXOO----"
    expression = line_expression(size)  # On the 3×3 board this is THREE_IN_A_ROW.

    # A match stops at the first line, but a resize can give both players one. So the expression
    # is matched once for each player, with the other player's marks removed.
    x_has_line = expression.match(squares.replace("O", EMPTY))
    o_has_line = expression.match(squares.replace("X", EMPTY))
    if x_has_line and not o_has_line:
        return "X"
    if o_has_line and not x_has_line:
        return "O"
    return None


@lru_cache(maxsize=256)
def line_expression(size: Size) -> re.Pattern[str]:
    """Challenge 6: builds an expression with the four branches of THREE_IN_A_ROW, for any size."""
    rows, columns, length = size.rows, size.columns, size.win_length
    if (rows, columns, length) == (3, 3, 3):
        return THREE_IN_A_ROW

    def line(name: str, first_column: int, last_column: int, gap: int) -> str:
        # A line must start between the two columns, or it would wrap around the board's edge.
        # The examples are for a diagonal of three on a 4×4 board.
        skip_rows = f"(?:.{{{columns}}})*"  # (?:.{4})*
        skip_columns = f".{{{first_column},{last_column}}}"  # .{0,1}
        first_mark = f"(?P<{name}>[OX])"  # (?P<down_right>[OX])
        other_marks = f"(?:.{{{gap}}}(?P={name})){{{length - 1}}}"  # (?:.{4}(?P=down_right)){2}
        return skip_rows + skip_columns + first_mark + other_marks

    # `gap` is the number of squares between two marks of the line, in the string.
    branches = []
    if length <= columns:
        branches.append(line("row", 0, columns - length, gap=0))
    if length <= rows:
        branches.append(line("column", 0, columns - 1, gap=columns - 1))
    if 1 < length <= min(rows, columns):
        branches.append(line("down_right", 0, columns - length, gap=columns))
        branches.append(line("down_left", length - 1, columns - 1, gap=columns - 2))
    return re.compile(f"^(?:{'|'.join(branches)})")


def _squares_and_size(board: Position | Sequence[str | None], size: Size) -> tuple[str, Size]:
    if isinstance(board, Sequence):
        return join_squares(board, size), size
    if isinstance(board, Position):
        return board.squares, board.size
    raise ValueError(f"A board is a position or a list, not {type(board).__name__}.")
