"""Chooses the computer's move."""

from tictactoe_app.game import Position, Square

from .minimax import minimax
from .rule_based import ranked_moves


def find_best_move(position: Position, strategy: str = "minimax") -> Square:
    if position.is_over:
        raise ValueError("The game is finished.")
    moves = ranked_moves(position)
    if strategy == "rules":
        return moves[0]
    x_moves = position.to_move == "X"
    scores = {move: minimax(list(position.play(move).squares), 1, not x_moves) for move in moves}
    return (max if x_moves else min)(moves, key=scores.__getitem__)
