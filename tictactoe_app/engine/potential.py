"""The Erdős-Selfridge potential: how close a player is to a line, as one number.

A line that needs n marks weighs 2**-n, a square weighs as much as the lines through it, and the
potential is the weight of all the lines. A player's mark adds the square's weight to the
potential; the opponent's mark takes it away. So an opponent who is to move, and always takes the
heaviest square, never lets the potential rise. A complete line weighs 1: if the potential is
below 1, there will never be one.
"""

from tictactoe_app.game import Square

from . import tuning
from .grid import Grid, State

Weighted = list[tuple[int, float]]
"""Sets of lines, each with the weight of one of its lines."""


def weigh(grid: Grid, lines: int, ratio: float = 0.5) -> Weighted:
    """Weighs each of a player's lines as `ratio` to the power of the marks that it needs."""
    weighted = []
    weight = ratio
    while lines:
        if band := lines & grid.band:
            weighted.append((band, weight))
        lines >>= grid.width
        weight *= ratio
    return weighted


def potential(weighted: Weighted) -> float:
    return sum([lines.bit_count() * weight for lines, weight in weighted])


def square_weights(weighted: Weighted, crossings: list[int]) -> list[float]:
    """Returns the weight of each of some squares, given the set of lines through each."""
    totals = [0.0] * len(crossings)
    for lines, weight in weighted:
        totals = [
            total + (through & lines).bit_count() * weight
            for total, through in zip(totals, crossings, strict=True)
        ]
    return totals


def order_by_priority(grid: Grid, state: State, squares: list[Square]) -> list[Square]:
    """Sorts the squares, heaviest first for both players together. Equal ones keep their order."""
    weighted = weigh(grid, state.mine, tuning.PRIORITY_RATIO) + weigh(
        grid, state.theirs, tuning.PRIORITY_RATIO
    )
    weights = square_weights(weighted, [grid.lines_through[square] for square in squares])
    return sorted(squares, key=dict(zip(squares, weights, strict=True)).__getitem__, reverse=True)
