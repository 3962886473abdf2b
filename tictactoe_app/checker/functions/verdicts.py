"""Judges each move of a position, against perfect play or by the rules of challenge 3.

Nothing here calls rule_based.py or minimax.py, which the student may have edited.
"""

from typing import Literal

from tictactoe_app.checker.sandbox.reply import FailureKind
from tictactoe_app.engine import Result
from tictactoe_app.engine.outcomes import true_outcomes
from tictactoe_app.engine.values import Values, best_squares, thrown_away
from tictactoe_app.game import Position, Size, Square, other
from tictactoe_app.game.geometry import ranked_squares, square_rank
from tictactoe_app.game.lines import winning_moves

BadMove = Literal["missed_win", "missed_block", "lost_win", "lost_draw", "wrong_order"]
Fault = Literal[FailureKind, BadMove, "wrong_winner"]
Remark = Literal["slow_win", "no_block_when_lost", "changed_squares", "printed"]
Kind = Literal[Fault, Remark]

Verdict = Literal["right", "unproven", BadMove, "slow_win", "no_block_when_lost"]
Verdicts = dict[Square, Verdict]

# What a function did. The most basic faults come first, and the remarks last.
FAULT_TEXT: dict[Kind, str] = {
    "unusable": "could not be loaded again",
    "exception": "raised an exception",
    "exit": "called exit",
    "crash": "crashed",
    "timeout": "ran out of time",
    "memory": "took too much memory",
    "illegal_move": "gave no legal move",
    "wrong_winner": "named the wrong winner",
    "missed_win": "missed a win in one",
    "missed_block": "missed a block",
    "lost_win": "threw away a win",
    "lost_draw": "threw away a draw",
    "wrong_order": "left the move order",
    "slow_win": "put off a win",
    "no_block_when_lost": "did not block in a game already lost",
    "changed_squares": "changed the board that it was given",
    "printed": "printed, which is not shown here",
}


def exact_results(position: Position) -> Values:
    """Returns the exact result of each legal move, on a board of up to nine squares."""
    outcomes = true_outcomes(position.squares, position.to_move, position.size)
    return {move: Result(move, *outcome, depth=0, nodes=0) for move, outcome in outcomes.items()}


def judge_by_proof(position: Position, values: Values) -> Verdicts:
    """Returns the verdict on each move. A move is bad only if it provably loses a win or a draw."""
    wins = winning_moves(position, position.to_move)
    blocks = winning_moves(position, other(position.to_move))
    best = wins or best_squares(values)
    all_known = all(result.value for result in values.values())

    def verdict(move: Square) -> Verdict:
        ignores_a_threat = bool(blocks) and move not in blocks
        if lost := thrown_away(values, move):
            if wins or ignores_a_threat:
                return "missed_win" if wins else "missed_block"
            return "lost_win" if lost == "win" else "lost_draw"
        if values[move].value == "win":
            return "right" if move in best else "slow_win"
        if not all_known:
            return "unproven"
        return "no_block_when_lost" if ignores_a_threat else "right"

    return {move: verdict(move) for move in position.empty_squares}


def judge_by_rules(position: Position) -> Verdicts:
    """Returns the verdict on each move, by the rules: any win, else any block, else the order."""
    ranks = {move: _rank(position.size, move) for move in position.empty_squares}
    rules: dict[BadMove, set[Square]] = {
        "missed_win": winning_moves(position, position.to_move),
        "missed_block": winning_moves(position, other(position.to_move)),
        "wrong_order": {move for move in ranks if ranks[move] == min(ranks.values())},
    }
    # The first rule that allows any square decides. Its key is the fault of playing elsewhere.
    fault = next(rule for rule in rules if rules[rule])
    return {move: "right" if move in rules[fault] else fault for move in ranks}


def _rank(size: Size, square: Square) -> float:
    """Returns the square's rank in the move order: the centre, the corners, then outwards."""
    is_classic = (size.rows, size.columns) == (3, 3)  # where the course fixes the whole order
    return ranked_squares(size).index(square) if is_classic else square_rank(size, square)


def right_moves(verdicts: Verdicts, kind: Kind) -> list[Square]:
    """Returns the moves that would have been better than a move of this kind."""
    accepted = {"right", "no_block_when_lost", "slow_win"} - {kind}
    if kind == "missed_win":
        accepted = {"right"}
    return [move for move, verdict in verdicts.items() if verdict in accepted]
