"""The exact result of every move on a small board, by trying all games."""

from functools import lru_cache

from tictactoe_app.game import EMPTY, Player, Size, Square, Value, other
from tictactoe_app.game.geometry import has_line

# The result for the side that moves, and the number of moves by both sides until a win or a loss.
Outcome = tuple[Value, int | None]


@lru_cache(maxsize=10_000)
def true_outcomes(squares: str, mover: Player, size: Size) -> dict[Square, Outcome]:
    """Returns the exact result of each legal move, in a game that is not over.

    `analyse` could find these too, but it would slow down every click.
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
