"""Challenge 3: win, else block, else take the first empty square of a fixed order."""

from functools import lru_cache

from tictactoe_app.game import EMPTY, Position, Size, Square, other
from tictactoe_app.game.lines import winning_moves

MOVE_ORDER = (4, 0, 2, 6, 8, 1, 3, 5, 7)


def ranked_moves(position: Position) -> list[Square]:
    """The empty squares: wins, then blocks, then the rest, each in the move order."""
    wins = winning_moves(position, position.to_move)
    blocks = winning_moves(position, other(position.to_move))
    empty = [square for square in move_order(position.size) if position.squares[square] == EMPTY]
    return sorted(empty, key=lambda square: 0 if square in wins else 1 if square in blocks else 2)


@lru_cache(maxsize=64)
def move_order(size: Size) -> tuple[Square, ...]:
    """The centre, the corners, then the rest from the centre outwards."""
    if (size.rows, size.columns) == (3, 3):
        return MOVE_ORDER
    return tuple(sorted(range(size.area), key=lambda square: tier(size, square)))


def tier(size: Size, square: Square) -> float:
    """0 for the centre (two or four squares if a side is even), 1 for a corner, else above 1."""
    row, column = size.place_of(square)
    down, across = abs(row - (size.rows + 1) / 2), abs(column - (size.columns + 1) / 2)
    if down < 1 and across < 1:
        return 0
    if row in (1, size.rows) and column in (1, size.columns):
        return 1
    return 1 + down**2 + across**2
