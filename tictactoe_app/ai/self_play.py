"""Whole games between two strategies."""

from collections.abc import Mapping

from tictactoe_app.game import Player, Position, Size, Square
from tictactoe_app.game.match import Strategy

from .strategy import find_best_move


def play_game(
    size: Size,
    players: Mapping[Player, Strategy],
    seconds: float,
    nodes: int | None = None,
    seed: int | None = None,
) -> tuple[Position, list[Square]]:
    """The final position, and the moves that led to it."""
    position, moves = Position.empty(size), []
    while not position.is_over:
        move = find_best_move(position, players[position.to_move], seconds, nodes=nodes, seed=seed)
        position = position.play(move)
        moves.append(move)
    return position, moves
