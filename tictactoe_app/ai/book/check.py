"""Holds the book to its promise, trusting nothing that the long proofs found."""

from collections.abc import Iterator

from tictactoe_app.game import Player, Position

from .chapter import Chapter, standard_form
from .finish import RESERVE, finish, small_search


def ends_of(chapter: Chapter, player: Player) -> Iterator[Position]:
    """Where the player's book moves, and any replies at all, lead out of the book."""
    seen, waiting = set(), [Position.empty(chapter.size)]
    while waiting:
        position = waiting.pop()
        board, _ = standard_form(position.squares, position.size)
        if board in seen:
            continue
        seen.add(board)
        if position.is_over:
            yield position
        elif position.to_move != player:
            waiting += map(position.play, position.empty_squares)
        elif moves := chapter.moves_in(position):
            waiting.append(position.play(min(moves)))
        else:
            yield position


def reaches_goal(chapter: Chapter, player: Player, end: Position) -> bool:
    """Does the search that takes over in play prove what the book promised?"""
    goal = chapter.goal(player)
    assert goal
    if end.is_over:
        return end.winner == player or (end.winner is None and goal == "draw")
    return finish(end, goal, RESERVE * small_search(chapter.size)) is not None


def check(chapter: Chapter) -> tuple[int, list[Position]]:
    """The number of the chapter's ends, and those at which the promise fails."""
    players: list[Player] = ["X", "O"] if chapter.goal("O") else ["X"]
    ends = [(player, end) for player in players for end in ends_of(chapter, player)]
    return len(ends), [end for player, end in ends if not reaches_goal(chapter, player, end)]
