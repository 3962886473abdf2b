"""Slow, obvious versions of the rules, sharing no code with the product."""

from itertools import product


def squares_in_lines(squares, player, rows=3, columns=3, length=3):
    found = set()
    directions = [(0, 1), (1, 0), (1, 1), (1, -1)]
    for row, column, (down, right) in product(range(rows), range(columns), directions):
        places = [(row + down * i, column + right * i) for i in range(length)]
        if all(
            0 <= r < rows and 0 <= c < columns and squares[r * columns + c] == player
            for r, c in places
        ):
            found |= {r * columns + c for r, c in places}
    return found


def players_with_lines(squares, *size):
    return [player for player in "XO" if squares_in_lines(squares, player, *size)]
