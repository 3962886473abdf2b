"""Checks one size of the book against every reply, without using the long proofs."""

from collections.abc import Iterator

from tictactoe_app.engine import tuning
from tictactoe_app.engine.book.entry import BookEntry, standard_form
from tictactoe_app.engine.book.small_search import find_goal_move, small_search_nodes
from tictactoe_app.game import Player, Position


def positions_in(entry: BookEntry, player: Player) -> Iterator[Position]:
    """Yields each position that the player's book moves and any replies reach.

    Of positions that are mirror images, it yields one.
    """
    seen, waiting = set(), [Position.empty(entry.size)]
    while waiting:
        position = waiting.pop()
        board, _ = standard_form(position.squares, position.size)
        if board in seen:
            continue
        seen.add(board)
        yield position
        if position.to_move == player:
            waiting += map(position.play, sorted(entry.moves_in(position))[:1])
        elif not position.is_over:
            waiting += map(position.play, position.empty_squares)


def ends_of(entry: BookEntry, player: Player) -> Iterator[Position]:
    """Yields the positions at which the book has no further move for the player."""
    for position in positions_in(entry, player):
        if position.is_over or (position.to_move == player and not entry.moves_in(position)):
            yield position


def reaches_goal(entry: BookEntry, player: Player, end: Position) -> bool:
    """Returns whether the small search proves the result that the book guarantees."""
    goal = entry.goal(player)
    assert goal
    if end.is_over:
        return end.winner == player or (end.winner is None and goal == "draw")
    return (
        find_goal_move(end, goal, tuning.SMALL_SEARCH_RESERVE * small_search_nodes(entry.size))
        is not None
    )


def check(entry: BookEntry) -> tuple[int, list[Position]]:
    """Returns the number of positions at which the book ends, and those that are not proven."""
    ends = [(player, end) for player in entry.players for end in ends_of(entry, player)]
    return len(ends), [end for player, end in ends if not reaches_goal(entry, player, end)]
