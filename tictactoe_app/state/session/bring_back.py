"""Bring back: reads the dropped game from the page, which keeps one for each entry of its history.

game/dropped.py has the rules for which game is kept, and for how long.
"""

import reflex as rx

from tictactoe_app.game.dropped import kept_after
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.game.pasted import read_game_in_address

from .events import sent_by_page


def dropped_on_page(state: rx.State, opened: Match, known: Match | None) -> Match | None:
    """Returns the game to offer beside `opened`, which is the game in the page's address.

    If that is `known`, the one that the server has, its computer's comments are kept.
    """
    replaced = _read(sent_by_page(state, "replaced"))  # by the tree's Play from here
    if replaced and (kept := kept_after(replaced, opened, None)):
        return kept
    if sent_by_page(state, "last_link") != state.router.url.fragment:
        return None  # The offer was made beside another game.
    link = sent_by_page(state, "dropped_link")
    return known if known and write_link(known) == link else _read(link)


def _read(link: str) -> Match | None:
    try:
        return read_game_in_address(link) if link else None
    except ValueError:
        return None
