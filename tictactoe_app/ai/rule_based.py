"""Challenge 3: win, else block, else take the first empty square of a fixed order."""

from tictactoe_app.game import EMPTY, Player, Position, Square, other

MOVE_ORDER = (4, 0, 2, 6, 8, 1, 3, 5, 7)


def ranked_moves(position: Position) -> list[Square]:
    """The empty squares, best first by the three rules."""
    moves = [square for square in MOVE_ORDER if position.squares[square] == EMPTY]

    def wins(square: Square, player: Player) -> bool:
        return Position(position.squares, player).play(square).winner == player

    me = position.to_move
    return sorted(moves, key=lambda move: (not wins(move, me), not wins(move, other(me))))
