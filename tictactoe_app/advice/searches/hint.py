"""A hint: the move that Minimax would make, what is proven of it, and how the game then goes."""

import logging
from typing import NamedTuple

from tictactoe_app.ai.line import line_from
from tictactoe_app.ai.minimax import by_minimax
from tictactoe_app.ai.strategy import needs_engine
from tictactoe_app.ai.study import exact_best
from tictactoe_app.engine import Result
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.values import best_squares, exact_values
from tictactoe_app.game import Position, Square
from tictactoe_app.thinking.watchdog import describe_failure

from .proofs import NOTHING_PROVEN, OPPOSITE, Proof, Proofs, search_avoiding


class Hint(NamedTuple):
    result: Result
    line: list[Square]  # of a proven win or loss, from the hinted move on
    failure: str = ""  # what went wrong in an edited minimax, such as "failed at line 12 of …"


def hint_for(position: Position, limit: Limit, known: Proof = NOTHING_PROVEN) -> Hint:
    """Finds the move to suggest. `known` is what earlier searches have proven of the position."""
    failure = ""
    if needs_engine(position):
        result = search_avoiding(position, known.losing_moves, limit)
        if not result.value:
            result = known.best(position) or result
    else:
        values, (move, failure) = exact_values(position), _ask_minimax(position)
        # An edited minimax may choose badly, and a hint must not.
        result = values[move] if move in best_squares(values) else exact_best(position)
    line = line_from(position, limit, first=result) if result.value in ("win", "loss") else []
    return Hint(result, line, failure)


def _ask_minimax(position: Position) -> tuple[Square | None, str]:
    """Returns Minimax's move, or else how it failed."""
    try:
        return by_minimax(position).move, ""
    except Exception as error:
        logging.getLogger(__name__).exception("Minimax found no hint for %s.", position)
        return None, describe_failure(error)


def is_outdated(hint: Hint, position: Position, known: Proof) -> bool:
    """Returns whether the hint is a guess, and `known` refutes it or has a proven move."""
    is_refuted = hint.result.move in known.losing_moves
    return not hint.result.value and (is_refuted or known.best(position) is not None)


def proofs_in(hint: Hint, position: Position) -> Proofs:
    """Returns what the hint proves of its position, and of each one along its line."""
    value = hint.result.value
    proofs = {position: Proof.from_results(value, [hint.result])}
    for move, reply in zip(hint.line, hint.line[1:], strict=False):
        position, value = position.play(move), OPPOSITE[value]
        proofs[position] = Proof(value, {reply: value} if value else {})
    return proofs
