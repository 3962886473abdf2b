"""Positions and moves that are mirror images of each other need only one search."""

from functools import lru_cache

from tictactoe_app.game import Position, Square


@lru_cache(maxsize=16)
def mirrorings(rows: int, columns: int) -> list[list[Square]]:
    """Each way to flip or turn a board so that it has no more rows than columns.

    A way is a list: for each square of the image, the square that it shows.
    """
    board = [[row * columns + column for column in range(columns)] for row in range(rows)]
    turned = [list(column) for column in zip(*board, strict=True)]
    return [
        [square for row in layout[::down] for square in row[::across]]
        for layout in (board, turned)
        if len(layout) <= len(layout[0])
        for down in (1, -1)
        for across in (1, -1)
    ]


def representatives(position: Position) -> list[Square]:
    """For each square, the lowest one it becomes when the position is mapped onto itself."""
    ways = mirrorings(position.size.rows, position.size.columns)
    images = [[position.squares[square] for square in way] for way in ways]
    alike = [way for way, image in zip(ways, images, strict=True) if image == images[0]]
    lowest = {squares[0]: min(squares) for squares in zip(*alike, strict=True)}
    return [lowest[square] for square in range(position.size.area)]
