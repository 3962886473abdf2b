"""Challenge 3 and Challenge 5: `find_best_move`, which chooses each built-in player's move."""

from collections.abc import Callable
from random import Random

from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.search import search
from tictactoe_app.game import AnyBoard, Position, Square, as_position
from tictactoe_app.game.match import Strategy

from . import wording
from .decision import Decision
from .easy import by_chance
from .medium import by_patterns
from .minimax import by_minimax
from .rule_based import by_rules

# To add a player: write its function, list it here, and add its name to `Strategy`.
PLAYERS: dict[Strategy, Callable[[Position, Random | None], Decision]] = {
    "minimax": by_minimax,
    "medium": by_patterns,
    "rules": by_rules,
    "easy": by_chance,
}

MINIMAX_SQUARES = 9  # Plain minimax visits every game, which is too slow on larger boards.


def find_best_move(
    position: AnyBoard,
    strategy: Strategy = "minimax",
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
    report: Callable[[str], None] | None = None,
    on_decision: Callable[[Decision], None] | None = None,
) -> Square:
    """Returns the square that the strategy plays.

    A `seed` varies it among equally good moves, and makes chance repeatable. `stop` can end a
    search early, and `report` is told the reason for the move. `on_decision` gets that reason
    together with the facts behind it, which the page needs.
    """
    position = as_position(position)
    position.require_open()
    if strategy not in PLAYERS:
        raise ValueError(f"Unknown strategy {strategy!r}: choose {', '.join(PLAYERS)}.")

    if needs_engine(position, strategy):
        decision = by_engine(position, Limit(seconds, nodes, stop), seed)
    else:
        # The board is part of the seed, or one seed would roll the same dice on every move.
        variety = None if seed is None else Random(f"{seed} {position}")
        decision = PLAYERS[strategy](position, variety)

    if report:
        report(decision.explanation)
    if on_decision:
        on_decision(decision)
    return decision.move


def needs_engine(position: Position, strategy: Strategy = "minimax") -> bool:
    """Challenge 6: whether the engine must replace minimax, and may use up its budget."""
    return strategy == "minimax" and position.size.area > MINIMAX_SQUARES


def by_engine(position: Position, limit: Limit, seed: int | None) -> Decision:
    """Chooses a move on a large board, and says whether its result is proven."""
    result = search(position, limit, seed)
    if result.value is None:
        explanation = wording.guessed(result.depth, result.nodes)
    else:
        explanation = wording.proved("The search", position.to_move, result.value, result.plies)
    return Decision(result.move, explanation, is_spoiler=True, proven_value=result.value)
