"""Chooses the computer's move."""

from tictactoe_app.game import Position, Square

from .rule_based import ranked_moves


def find_best_move(position: Position) -> Square:
    if position.is_over:
        raise ValueError("The game is finished.")
    return ranked_moves(position)[0]
