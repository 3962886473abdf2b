"""Challenge 7: whole games between two computer players, without the page."""

from collections.abc import Callable, Mapping
from itertools import count

from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Player, Position, Size, Square
from tictactoe_app.game.match import Strategy
from tictactoe_app.game.timeline import History, Step, after_move, after_resize

from .strategy import find_best_move

Contestant = Strategy | Callable[[Position], Square]


def play_with_resizes(
    size: Size,
    resizes: Mapping[int, Size],
    players: Mapping[Player, Contestant],
    limit: Limit,
    seed: int | None = None,
) -> History:
    """Plays one game, and returns its history.

    `resizes` maps a number of moves to a new size. The board is resized after that many moves, even
    if the last of them ended the game.
    """
    history: History = (Step(Position.empty(size)),)
    for moves_played in count():
        if moves_played in resizes:
            history = after_resize(history, resizes[moves_played])
        position = history[-1].position
        if position.is_over:
            break
        player = players[position.to_move]
        if callable(player):
            move = player(position)
        else:
            move = find_best_move(position, player, **limit._asdict(), seed=seed)
        history = after_move(history, move)
    return history
