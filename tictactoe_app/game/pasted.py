"""Reads what is pasted, or follows the # of an address: a game's link, or a typed board."""

import re
from contextlib import suppress

from .link import MAX_LENGTH, read_link, salvage_link, unescaped, write_link
from .marks import Player
from .match import Match, Opponent
from .position import Position

LOCAL_SITE = "http://localhost:3000/"  # where `make run` and `tictactoe serve` put the game

# A link starts with its version: first in the text, or else after a #.
_LINK = re.compile(r"(?:^\W*|#)(v[0-9]+(?:/.*|\W*$))", re.IGNORECASE | re.DOTALL)
# The part of an address before the board. A / alone is not one, as it also separates rows.
_SITE = r"(?:https?://|localhost\b|www\.|[\w.-]+:[0-9]+/)[^\s#]*"
_BEFORE_BOARD = re.compile(rf"\s*(?:{_SITE}#?|(?:/|/tree/?)?#)", re.IGNORECASE)


def read_game(text: str, to_move: Player | None = None, win_length: int | None = None) -> Match:
    """Reads the game in an address, a bare link or a typed board.

    `to_move` and `win_length` also override a link. If they change its position, the game starts
    from that position.
    """
    text = unescaped(text)
    if link := _LINK.search(text):
        return _with_overrides(read_link(link[1]), to_move, win_length)
    if len("".join(text.split())) > MAX_LENGTH:
        raise ValueError("The text is too long to be a board or a link.")
    if address := _BEFORE_BOARD.match(text):
        text = text[address.end() :]
        if not text.strip():
            raise ValueError("The address holds no game: the part after its # is missing.")
    return Match().start_from(Position.parse(text, to_move, win_length))


def read_game_in_address(text: str) -> Match:
    """Reads what follows the # of an address, without a full stop that only ends a sentence."""
    try:
        return read_game(text) if text else Match()
    except ValueError:
        if text.endswith("."):  # tried second, since a full stop can also be an empty square
            with suppress(ValueError):
                return read_game(text[:-1]) if text[:-1] else Match()
        raise


def salvage_game(text: str, opponent: Opponent = "minimax") -> Match | None:
    """Returns what can be read of a link that `read_game` refuses, or None if that is no mark."""
    if not (link := _LINK.search(unescaped(text))):
        return None
    try:
        match = salvage_link(link[1], opponent)
    except ValueError:
        return None
    return match if match.step_number or match.position.has_marks else None


def is_link(text: str) -> bool:
    """Returns whether the text is meant as a game's link, even if it is damaged."""
    return _LINK.search(unescaped(text)) is not None


def address_of(match: Match) -> str:
    """Returns the address that opens the game on this computer."""
    return f"{LOCAL_SITE}#{write_link(match)}"


def _with_overrides(match: Match, to_move: Player | None, win_length: int | None) -> Match:
    shown = match.position
    size = shown.size if win_length is None else shown.size.with_win_length(win_length)
    position = Position(size, shown.squares, to_move or shown.to_move)
    is_same = (position.to_move, size.win_length) == (shown.to_move, shown.size.win_length)
    return match if is_same else match.start_from(position)
