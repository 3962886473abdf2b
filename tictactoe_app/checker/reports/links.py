"""The addresses that the commands print."""

from collections.abc import Iterable

from tictactoe_app.game import Player, Position, Size, Square
from tictactoe_app.game.match import Match, Opponent
from tictactoe_app.game.pasted import address_of


def position_link(position: Position) -> str:
    return address_of(Match().start_from(position))


def game_link(
    size: Size, moves: Iterable[Square], user_side: Player, opponent: Opponent = "minimax"
) -> str:
    match = Match().start_from(Position.empty(size))
    for move in moves:
        match = match.move(move)
    return address_of(match._replace(user_side=user_side, opponent=opponent))
