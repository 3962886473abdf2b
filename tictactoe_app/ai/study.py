"""All that can be learnt about a position: the value of each square, and the best move."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tictactoe_app.engine import Result
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.shared_budget import SharedBudget
from tictactoe_app.engine.values import Values, best_squares, exact_values
from tictactoe_app.game import AnyBoard, Position, Square, as_position, other
from tictactoe_app.game.geometry import ranked_squares
from tictactoe_app.game.lines import winning_moves

from .strategy import needs_engine


class Study(NamedTuple):
    values: Values
    best: Result  # its value is that of the whole position, or None if that is not proven


def study(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Study:
    """Returns the result of each move and the best move, from one budget."""
    return values_and_best(as_position(position), Limit(seconds, nodes, stop))


def values_and_best(position: Position, limit: Limit) -> Study:
    """Finds the values and the best move: exactly on up to nine squares, else by two searches."""
    position.require_open()
    if not needs_engine(position):
        return Study(exact_values(position), exact_best(position))
    budget = SharedBudget(limit)
    chosen = budget.search(position, share=0.5)
    return merged(chosen, budget.search_values(position))


def exact_best(position: Position) -> Result:
    """Returns the move of the unedited minimax with its value, on up to nine squares."""
    values = exact_values(position)
    best = best_squares(values)
    # In a lost game it blocks if it can, since any other move would look like a mistake.
    blocks = best & winning_moves(position, other(position.to_move))
    is_lost = values[min(best)].value == "loss"
    best = blocks if is_lost and blocks else best
    return values[next(square for square in ranked_squares(position.size) if square in best)]


def merged(chosen: Result, found: Values) -> Study:
    """Combines the result of the search for the best move with the values of all squares."""
    values = dict(found)
    if chosen.value == "loss":  # then so is every move
        values = {square: replace(result, value="loss") for square, result in values.items()}
    if chosen.value and not values[chosen.move].plies:
        values[chosen.move] = chosen

    if best_moves := best_squares(values):
        best = values[chosen.move if chosen.move in best_moves else min(best_moves)]
        return Study(values, best if best.value or best.move != chosen.move else chosen)
    if values[chosen.move].value == "loss":
        return Study(values, replace(chosen, move=_not_lost(values)))
    return Study(values, chosen)


def _not_lost(values: Values) -> Square:
    """Returns a square that draws if there is one, or else one that is still unknown."""
    squares = [square for square in values if values[square].value != "loss"]
    return min(squares, key=lambda square: (values[square].value != "draw", square))
