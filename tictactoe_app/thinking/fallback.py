"""The move that is made when a player fails, so that the game goes on."""

import logging

from tictactoe_app.ai.decision import Decision
from tictactoe_app.ai.rule_based import by_rules
from tictactoe_app.game import Position

from .watchdog import describe_failure


def by_rules_instead(position: Position, why: str) -> Decision:
    try:
        move = by_rules(position).move
        position.play(move)
    except Exception as error:  # Rules is the student's to edit too
        logging.getLogger(__name__).exception("Rules found no move for %s.", position)
        move, failure = position.empty_squares[0], describe_failure(error)
        why = f"Rules {failure}, so the first empty square was taken. The log says why."
    return Decision(move, why, is_fallback=True)
