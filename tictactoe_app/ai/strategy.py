"""Challenge 3 and Challenge 5: `find_best_move`, which chooses each built-in player's move."""

from collections.abc import Callable
from random import Random

from tictactoe_app.engine import Result
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.search import search
from tictactoe_app.game import AnyBoard, Position, Square, as_position
from tictactoe_app.game.match import Strategy

from . import wording
from .decision import Decision
from .easy import by_chance
from .medium import by_patterns
from .minimax import by_minimax as by_minimax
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
) -> Square:
    """Returns the square that the strategy plays.

    A `seed` varies it among equally good moves, and makes chance repeatable. `stop` can end a
    search early, and `report` is told the reason for the move.
    """
    position = as_position(position)
    position.require_open()
    if strategy not in PLAYERS:
        raise ValueError(f"Unknown strategy {strategy!r}: choose {', '.join(PLAYERS)}.")

    if needs_engine(position, strategy):
        result = search(position, Limit(seconds, nodes, stop), seed)
        move, reason = result.move, _reason_for(position, result)
    else:
        # The board is part of the seed, or one seed would roll the same dice on every move.
        variety = None if seed is None else Random(f"{seed} {position}")
        move, reason = PLAYERS[strategy](position, variety)

    if report:
        report(reason)
    return move


def decide(
    position: AnyBoard,
    strategy: Strategy = "minimax",
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Decision:
    """Returns the move of `find_best_move` together with its reason."""
    position = as_position(position)
    reasons: list[str] = []  # `find_best_move` returns only the square, and reports the reason.
    move = find_best_move(
        position, strategy, seconds, nodes=nodes, seed=seed, stop=stop, report=reasons.append
    )
    position.play(move)  # This raises an error if an edit has made the move illegal.
    return Decision(move, wording.reported(reasons, position, move))


def needs_engine(position: Position, strategy: Strategy = "minimax") -> bool:
    """Challenge 6: whether the engine must replace minimax, and may use up its budget."""
    return strategy == "minimax" and position.size.area > MINIMAX_SQUARES


needs_search = needs_engine  # The old name is kept so that old programs work.


def _reason_for(position: Position, result: Result) -> str:
    if result.value is None:
        return wording.guessed(result.depth, result.nodes)
    return wording.proved("The search", position.to_move, result.value, result.plies, result.move)
