"""Reads the game from the page's address, so that the server can forget a game at any time."""

from typing import NamedTuple

import reflex as rx

from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.game.notation import read_size
from tictactoe_app.game.pasted import read_game_in_address
from tictactoe_app.thinking.computer import OPPONENT_NAMES

from .events import sent_by_page

NO_CUSTOM = "This game was against a player that this server does not have, so Minimax plays on."


class Opened(NamedTuple):
    match: Match
    error: str = ""
    note: str = ""


def read_address(state: rx.State, known: Match) -> Opened:
    """Returns the game in the address. If that is `known`, its computer's comments are kept."""
    link, watch = state.router.url.fragment, state.router.url.query_parameters.get("watch")
    try:
        if link == write_link(known):
            match = known.pause() if known.self_play else known
        elif link:
            match = read_game_in_address(link)
        else:
            match = Match().resize(read_size(watch)).start_self_play() if watch else Match()
    except ValueError as error:
        reason = str(error) if link else "It names no board size."
        return Opened(Match(), f"This link could not be opened, so here is a new game. {reason}")
    if sent_by_page(state, "self_play") == "true":  # the connection broke, but the page stayed
        match = match._replace(self_play=True)
    return with_available_opponent(match)


def with_available_opponent(match: Match) -> Opened:
    """Returns the match, against Minimax if this server lacks the opponent that it names."""
    if match.opponent not in OPPONENT_NAMES:
        return Opened(match.against("minimax"), note=NO_CUSTOM)
    return Opened(match)
