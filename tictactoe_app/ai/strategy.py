"""Chooses the computer's move, and says how."""

from collections.abc import Callable
from random import Random

from tictactoe_app.game import Position, Square
from tictactoe_app.game.match import STRATEGIES, Strategy

from .decision import Decision, counted, outcome
from .easy import by_chance
from .engine import Result, Value, solve
from .minimax import WIN, minimax
from .rule_based import by_rules, first_rule

MINIMAX_SQUARES = 9  # plain minimax visits every game, which no larger board allows


def find_best_move(
    position: Position,
    strategy: Strategy = "minimax",
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
) -> Square:
    """The strategy's move. A seed varies it among equally good moves, and makes Easy repeatable."""
    return decide(position, strategy, seconds, nodes=nodes, seed=seed).move


def decide(
    position: Position,
    strategy: Strategy = "minimax",
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Decision:
    """`find_best_move`, with the reason. `stop` can end a search early."""
    if strategy not in STRATEGIES:
        raise ValueError(f"Unknown strategy {strategy!r}: choose {', '.join(STRATEGIES)}.")
    position.require_open()
    if needs_search(position, strategy):
        result = solve(position, seconds, nodes=nodes, seed=seed, stop=stop)
        return Decision(result.move, _explain_search(position, result))
    # The board is part of the seed, or one seed would roll the same dice on every move.
    variety = None if seed is None else Random(f"{seed} {position}")
    if strategy == "easy":
        return by_chance(position, variety or Random())
    if strategy == "rules":
        return by_rules(position, variety)
    return by_minimax(position, variety)


def needs_search(position: Position, strategy: Strategy = "minimax") -> bool:
    """Whether the engine must stand in for minimax, and may use up its budget."""
    return strategy == "minimax" and position.size.area > MINIMAX_SQUARES


def by_minimax(position: Position, variety: Random | None = None) -> Decision:
    """Challenge 5: X takes the highest score, O the lowest. Of equal moves, a block comes first."""
    x_moves = position.to_move == "X"
    scored_before = minimax.positions_scored
    scores = {
        move: minimax(list(position.play(move).squares), 1, not x_moves, position.size)
        for move in position.empty_squares
    }
    best = max(scores.values()) if x_moves else min(scores.values())
    _, moves = first_rule(position, {move for move in scores if scores[move] == best})

    value: Value = "draw" if best == 0 else "win" if (best > 0) == x_moves else "loss"
    result = outcome(position.to_move, value, WIN - int(abs(best)))
    if scored := minimax.positions_scored - scored_before:
        explanation = f"Minimax proved {result} by scoring {counted(scored, 'new position')}."
    else:
        explanation = f"Minimax remembered the answer: {result} with best play."
    return Decision(variety.choice(moves) if variety else moves[0], explanation)


def _explain_search(position: Position, result: Result) -> str:
    effort = counted(result.nodes, "position")
    if result.value is None:
        return f"The search looked {counted(result.depth, 'move')} ahead in {effort}: no proof."
    return f"The search proved {outcome(position.to_move, result.value, result.plies)} ({effort})."
