"""Moves that are mirror images of each other need only one search."""

from tictactoe_app.game import Position, Square


def representatives(position: Position) -> list[Square]:
    """For each square, the lowest one it becomes when the position is mapped onto itself."""
    rows, columns = position.size.rows, position.size.columns
    cells = [divmod(square, columns) for square in range(rows * columns)]
    layouts = [
        cells,
        [(rows - 1 - row, column) for row, column in cells],
        [(row, columns - 1 - column) for row, column in cells],
        [(rows - 1 - row, columns - 1 - column) for row, column in cells],
    ]
    if rows == columns:
        layouts += [[(column, row) for row, column in layout] for layout in layouts]
    mappings = [[row * columns + column for row, column in layout] for layout in layouts]
    marks = position.squares
    symmetries = [each for each in mappings if "".join(marks[image] for image in each) == marks]
    return [min(images) for images in zip(*symmetries, strict=True)]
