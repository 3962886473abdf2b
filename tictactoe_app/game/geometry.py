"""The lines of a board, and the rank of each square.

The engine and the checker take the truth from here, since a student may have edited rules.py.
"""

from functools import lru_cache
from itertools import product

from .marks import Player, Square
from .size import Size

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # rows down, columns across
CENTRE, CORNER = 0.0, 1.0  # the two lowest ranks that `square_rank` gives


def has_line(squares: str, player: Player, size: Size) -> bool:
    """Returns whether `player` has a line, whatever the other player has."""
    line = player * size.win_length
    has_enough_marks = squares.count(player) >= len(line)
    return has_enough_marks and any(line in squares[run] for run in _run_slices(size))


@lru_cache(maxsize=256)
def runs(size: Size) -> tuple[range, ...]:
    """Returns the squares of each row, column and diagonal that has room for a line."""
    found = []
    for (down, across), square in product(DIRECTIONS, range(size.area)):
        starts_at_the_edge = len(_ray(size, square, -down, -across)) == 1
        if starts_at_the_edge and len(run := _ray(size, square, down, across)) >= size.win_length:
            found.append(run)
    return tuple(found)


@lru_cache(maxsize=64)
def segments(size: Size, length: int) -> tuple[range, ...]:
    """Returns every `length` squares that lie side by side in a row, a column or a diagonal."""
    directions = DIRECTIONS if length > 1 else DIRECTIONS[:1]  # One square has no direction.
    rays = (_ray(size, square, *each) for each in directions for square in range(size.area))
    return tuple(ray[:length] for ray in rays if len(ray) >= length)


def all_lines(size: Size) -> tuple[range, ...]:
    """Returns the squares of each place for a line."""
    return segments(size, size.win_length)


def as_slice(squares: range) -> slice:
    """Returns the slice that takes these squares' marks from a position's string."""
    return slice(squares.start, squares.stop, squares.step)


@lru_cache(maxsize=256)
def _run_slices(size: Size) -> tuple[slice, ...]:
    return tuple(map(as_slice, runs(size)))


def _ray(size: Size, square: Square, down: int, across: int) -> range:
    """Returns the squares from this one to the board's edge, in one direction."""
    row, column = size.place_of(square)
    rows_left = {1: size.rows - row, -1: row - 1, 0: size.area}[down]
    columns_left = {1: size.columns - column, -1: column - 1, 0: size.area}[across]
    step = down * size.columns + across or 1  # It is 0 for a diagonal of a single column.
    return range(square, square + step * (min(rows_left, columns_left) + 1), step)


def from_centre(size: Size, square: Square) -> tuple[float, float]:
    """Returns how many rows and how many columns lie between the square and the board's centre."""
    row, column = size.place_of(square)
    return abs(row - (size.rows + 1) / 2), abs(column - (size.columns + 1) / 2)


def square_rank(size: Size, square: Square) -> float:
    """Returns a number that is lowest for the centre, then for a corner, and grows outwards.

    On a board with an even number of rows or columns, two or four squares count as the centre.
    """
    row, column = size.place_of(square)
    down, across = from_centre(size, square)
    if down < 1 and across < 1:
        return CENTRE
    if row in (1, size.rows) and column in (1, size.columns):
        return CORNER
    return CORNER + down**2 + across**2


@lru_cache(maxsize=64)
def ranked_squares(size: Size) -> tuple[Square, ...]:
    """Returns all the squares: the centre, the corners, then the rest from the centre outwards."""
    return tuple(sorted(range(size.area), key=lambda square: square_rank(size, square)))
