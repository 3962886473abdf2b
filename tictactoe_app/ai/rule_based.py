"""Challenge 3: win, else block, else take the first empty square of a fixed order."""

from collections.abc import Collection
from random import Random

from tictactoe_app.game import Position, Size, Square, other
from tictactoe_app.game.geometry import CENTRE, CORNER, ranked_squares, square_rank
from tictactoe_app.game.lines import winning_moves

from . import wording
from .decision import Decision, pick

MOVE_ORDER = (4, 0, 2, 6, 8, 1, 3, 5, 7)  # on 3×3: the centre, the corners, the edges


def by_rules(position: Position, variety: Random | None = None) -> Decision:
    """Chooses a move by the assignment's three rules.

    If the rules rank several squares alike, it takes the first, or with `variety` a random one.
    """
    size, opponent = position.size, other(position.to_move)

    # a. If a square wins, take it.
    if wins := in_move_order(size, winning_moves(position, position.to_move)):
        return Decision(pick(wins, variety), wording.won("Rules"))

    # b. If a square would win for the opponent, block it.
    if blocks := in_move_order(size, winning_moves(position, opponent)):
        return Decision(pick(blocks, variety), wording.blocked("Rules", opponent))

    # c. Take the first empty square of the move order.
    empty = in_move_order(size, set(position.empty_squares))
    rank = square_rank(size, empty[0])
    equally_good = [square for square in empty if square_rank(size, square) == rank]
    move = pick(equally_good, variety)
    place = _describe_square(position, move)
    return Decision(move, wording.followed_the_order(rank == CENTRE, rank == CORNER, place))


def in_move_order(size: Size, squares: Collection[Square]) -> list[Square]:
    """Returns the squares sorted by `move_order`. Any that an edit has left out come last."""
    in_order = [square for square in move_order(size) if square in squares]
    return in_order + sorted(set(squares) - set(in_order))


def move_order(size: Size) -> tuple[Square, ...]:
    """Returns all the squares: the centre, the corners, then the rest from the centre outwards."""
    if (size.rows, size.columns) == (3, 3):
        return MOVE_ORDER
    return ranked_squares(size)


def _describe_square(position: Position, square: Square) -> str:
    """Returns words for a square that is neither the centre nor a corner."""
    size = position.size
    row, column = size.place_of(square)
    if row in (1, size.rows) or column in (1, size.columns):
        return "an edge"
    best = min(square_rank(size, empty) for empty in position.empty_squares)
    return "the most central square" if square_rank(size, square) == best else size.name_of(square)
