"""Whole games between two players."""

from collections.abc import Callable, Mapping

from tictactoe_app.game import Player, Position, Size, Square
from tictactoe_app.game.match import Strategy

from .strategy import find_best_move

Contestant = Strategy | Callable[[Position], Square]


def play_game(
    size: Size,
    players: Mapping[Player, Contestant],
    seconds: float,
    nodes: int | None = None,
    seed: int | None = None,
) -> tuple[Position, list[Square]]:
    """The final position, and the moves that led to it."""
    position, moves = Position.empty(size), []
    while not position.is_over:
        player = players[position.to_move]
        if callable(player):
            move = player(position)
        else:
            move = find_best_move(position, player, seconds, nodes=nodes, seed=seed)
        position = position.play(move)
        moves.append(move)
    return position, moves
