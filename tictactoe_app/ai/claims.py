"""Checks minimax's scores against the true results, since a student may have edited it."""

from tictactoe_app.engine.outcomes import Outcome, true_outcomes
from tictactoe_app.game import Position, Square

from . import wording


def explain_minimax_move(
    position: Position, move: Square, score: float, outcomes: dict[Square, Outcome]
) -> str:
    """Says "proved" only if all of minimax's `outcomes` are true. Otherwise it gives the score."""
    if outcomes == true_outcomes(position.squares, position.to_move, position.size):
        return wording.proved("Minimax", position.to_move, *outcomes[move])
    return wording.scored(score)
