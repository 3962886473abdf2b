"""What the book, and the small search where it ends, can tell the engine about a position."""

from typing import NamedTuple

from tictactoe_app.engine import tuning
from tictactoe_app.engine.result import Known
from tictactoe_app.game import Position, Square, Value, other

from .entry import BookEntry, entry_for
from .small_search import find_goal_move, small_search_nodes


class Lookup(NamedTuple):
    known: Known
    in_book: bool
    """Whether the moves in `known` are the book's own."""


def look_up(position: Position) -> Lookup:
    entry = entry_for(position)
    if entry is None:
        return Lookup(Known(), in_book=False)
    goal, moves = entry.goal(position.to_move), entry.moves_in(position)
    in_book = bool(moves)
    if goal and not in_book and entry.may_have_led_to(position):
        move = find_goal_move(
            position, goal, tuning.SMALL_SEARCH_RESERVE * small_search_nodes(position.size)
        )
        moves = set() if move is None else {move}
    at_least: dict[Square, Value] = dict.fromkeys(moves, goal) if goal else {}
    return Lookup(Known(at_least, _at_most(entry, position)), in_book)


def _at_most(entry: BookEntry, position: Position) -> Value:
    """Returns the best result that the opponent's part of the book leaves the player to move."""
    goal = entry.goal(other(position.to_move))
    # On a drawn board no first move loses, or O could win a game of its own by moving first.
    is_first_reply = goal == "draw" and len(position.empty_squares) == position.size.area - 1
    if goal and (is_first_reply or entry.has_just_played(position)):
        return "loss" if goal == "win" else "draw"
    return "win"
