"""Checks minimax's scores against the true results, since a student may have edited it."""

from functools import lru_cache

from tictactoe_app.game import EMPTY, Player, Position, Size, Square, Value, other
from tictactoe_app.game.rules import has_line

from . import wording

# The result for the side that moves, and the number of moves by both sides until a win or a loss.
Outcome = tuple[Value, int | None]


def explain_minimax_move(
    position: Position, move: Square, score: float, outcomes: dict[Square, Outcome]
) -> str:
    """Says "proved" only if all of minimax's `outcomes` are true. Otherwise it gives the score."""
    if outcomes == true_outcomes(position.squares, position.to_move, position.size):
        return wording.proved("Minimax", position.to_move, *outcomes[move])
    return wording.scored(score)


@lru_cache(maxsize=10_000)
def true_outcomes(squares: str, mover: Player, size: Size) -> dict[Square, Outcome]:
    """Returns the exact result of each legal move, in a game that is not over.

    The engine could find these too, but it would slow down every click.
    """
    outcomes: dict[Square, Outcome] = {}
    for square in (square for square, mark in enumerate(squares) if mark == EMPTY):
        after = squares[:square] + mover + squares[square + 1 :]
        if has_line(after, mover, size):
            outcomes[square] = "win", 1
            continue
        replies = true_outcomes(after, other(mover), size).values()
        if wins := [plies for value, plies in replies if value == "win" and plies]:
            outcomes[square] = "loss", min(wins) + 1
        elif not replies or ("draw", None) in replies:
            outcomes[square] = "draw", None
        else:
            outcomes[square] = "win", max(plies for _, plies in replies if plies) + 1
    return outcomes
