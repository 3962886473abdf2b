"""Positions and moves that are mirror images of each other need only one search."""

from functools import lru_cache

from tictactoe_app.game import Position, Square


@lru_cache(maxsize=16)
def board_symmetries(rows: int, columns: int) -> list[list[Square]]:
    """Returns each reflection and rotation that leaves a board with no more rows than columns.

    Each is a list that gives, for each square of the image, the square that it came from.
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
    """Returns, for each square, the lowest square that is its mirror image in this position."""
    symmetries = board_symmetries(position.size.rows, position.size.columns)
    images = [[position.squares[square] for square in symmetry] for symmetry in symmetries]
    alike = [
        symmetry for symmetry, image in zip(symmetries, images, strict=True) if image == images[0]
    ]
    lowest = {squares[0]: min(squares) for squares in zip(*alike, strict=True)}
    return [lowest[square] for square in range(position.size.area)]
