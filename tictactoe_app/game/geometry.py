"""What depends only on a board's size: the rank of each square."""

from functools import lru_cache

from .marks import Square
from .size import Size

CENTRE, CORNER = 0.0, 1.0  # the two lowest ranks that `square_rank` gives


def square_rank(size: Size, square: Square) -> float:
    """Returns a number that is lower for a square that is usually better to take.

    On a board with an even number of rows or columns, two or four squares count as the centre.
    """
    row, column = size.place_of(square)
    down, across = abs(row - (size.rows + 1) / 2), abs(column - (size.columns + 1) / 2)
    if down < 1 and across < 1:
        return CENTRE
    if row in (1, size.rows) and column in (1, size.columns):
        return CORNER
    return CORNER + down**2 + across**2


@lru_cache(maxsize=64)
def ranked_squares(size: Size) -> tuple[Square, ...]:
    """Returns all the squares: the centre, the corners, then the rest from the centre outwards."""
    return tuple(sorted(range(size.area), key=lambda square: square_rank(size, square)))
