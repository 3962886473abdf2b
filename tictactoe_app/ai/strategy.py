"""Chooses the computer's move."""

from collections.abc import Callable

from tictactoe_app.game import Position, Square
from tictactoe_app.game.match import Strategy

from .minimax import minimax
from .pruned import search
from .rule_based import ranked_moves

MINIMAX_SQUARES = 9  # plain minimax visits every game, which no larger board allows


def needs_search(position: Position, strategy: Strategy) -> bool:
    return strategy == "minimax" and position.size.area > MINIMAX_SQUARES


def find_best_move(
    position: Position,
    strategy: Strategy = "minimax",
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Square:
    position.require_open()
    if needs_search(position, strategy):
        return search(position, seconds, nodes, stop)
    moves = ranked_moves(position)
    if strategy == "rules":
        return moves[0]
    x_moves = position.to_move == "X"
    scores = {
        move: minimax(list(position.play(move).squares), 1, not x_moves, position.size)
        for move in moves
    }
    return (max if x_moves else min)(moves, key=scores.__getitem__)
