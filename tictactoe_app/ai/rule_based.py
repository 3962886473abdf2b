"""Challenge 3: win, else block, else take the first empty square of a fixed order."""

from functools import lru_cache
from random import Random

from tictactoe_app.game import Position, Size, Square, other
from tictactoe_app.game.lines import winning_moves

from .decision import Decision

MOVE_ORDER = (4, 0, 2, 6, 8, 1, 3, 5, 7)
CENTRE, CORNER = 0.0, 1.0


def by_rules(position: Position, variety: Random | None = None) -> Decision:
    """With `variety`, any of the squares that the rules rank alike; without, the first."""
    size = position.size
    rule, moves = first_rule(position, set(position.empty_squares))
    if not rule:
        rank = tier(size, moves[0])
        moves = [move for move in moves if tier(size, move) == rank]
        place = {CENTRE: "the centre", CORNER: "a corner"}.get(rank, "the most central square left")
        rule = f"found nothing to win or block, and took {place}"
    return Decision(variety.choice(moves) if variety else moves[0], f"Rules {rule}.")


def first_rule(position: Position, among: set[Square]) -> tuple[str, list[Square]]:
    """The wins, else the blocks, else all of `among`, in the move order; and the rule, if any."""
    opponent = other(position.to_move)
    if moves := among & winning_moves(position, position.to_move):
        rule = "took the win"
    elif moves := among & winning_moves(position, opponent):
        rule = f"blocked {opponent}'s line"
    else:
        rule, moves = "", among
    return rule, [square for square in move_order(position.size) if square in moves]


@lru_cache(maxsize=64)
def move_order(size: Size) -> tuple[Square, ...]:
    """The centre, the corners, then the rest from the centre outwards."""
    if (size.rows, size.columns) == (3, 3):
        return MOVE_ORDER
    return tuple(sorted(range(size.area), key=lambda square: tier(size, square)))


def tier(size: Size, square: Square) -> float:
    """Lower is earlier. Where a side is even, the centre is two or four squares."""
    row, column = size.place_of(square)
    down, across = abs(row - (size.rows + 1) / 2), abs(column - (size.columns + 1) / 2)
    if down < 1 and across < 1:
        return CENTRE
    if row in (1, size.rows) and column in (1, size.columns):
        return CORNER
    return CORNER + down**2 + across**2
