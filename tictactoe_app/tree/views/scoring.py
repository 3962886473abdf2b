"""Says what the scores mean. A student may edit `minimax`, so every claim is checked first."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import inf

from tictactoe_app.ai import minimax
from tictactoe_app.engine.outcomes import true_outcomes
from tictactoe_app.game import Player, Position, other
from tictactoe_app.tree.recorder.nodes import Branch, Node, Visit, best_move, line_through
from tictactoe_app.tree.recorder.recording import Stop, Stopped

from .figure import call_at, children_of

# These two small trees have every ending, and each side's win at two depths.
_SAMPLES = Position.parse("XOX/O--/O--", "X"), Position.parse("OXO/X--/X--", "O")

Formulas = dict[Player | None, str]  # by winner, with {} for the depth


def format_score(score: float) -> str:
    """Writes a score much as Python prints it, so that a student can compare their own output."""
    return {inf: "+∞", -inf: "-∞", 0: "0"}.get(score) or f"{round(score, 3):.10g}"


def formulas_that_hold(shown: Iterable[Branch], is_pruning: bool, stop: Stop) -> Formulas:
    """Returns the course's formulas for a finished game, without any that an edit has changed."""
    win = getattr(minimax, "WIN", 1000)
    formulas: Formulas = {"X": f"{win} − {{}}", "O": f"{{}} − {win}", None: "0"}
    samples = [line_through(position, stop=stop, is_pruning=is_pruning)[0] for position in _SAMPLES]
    for branch in chain(shown, *map(_subtree, samples)):
        if branch.position.is_over:
            winner = branch.position.winner
            expected = {"X": win - branch.depth, "O": branch.depth - win, None: 0}[winner]
            if (call_at(branch, is_pruning) or branch.node).score != expected:
                formulas.pop(winner, None)
    return formulas


def _subtree(branch: Branch) -> Iterator[Branch]:
    yield branch
    for child in children_of(branch):
        yield from _subtree(child)


def is_guess(branch: Branch, call: Node | Visit) -> bool:
    """Whether the call scored an open board without trying a move."""
    return not call.children and not branch.position.is_over


def _outcome(branch: Branch) -> str:
    """Returns the result of best play in words, or "" if the score does not stand for it."""
    position, node = branch.position, branch.node
    if is_guess(branch, node):
        return "guess"
    if position.is_over:
        return f"{position.winner} has won" if position.winner else "draw"
    if _comes_from_a_guess(branch):
        return ""
    mover = position.to_move
    outcomes = true_outcomes(position.squares, mover, position.size).values()
    wins, losses = ([n for value, n in outcomes if n and value == kind] for kind in ("win", "loss"))
    if not wins and len(losses) < len(outcomes):
        return "draw" if node.winner is None else ""
    winner, moves = (mover, min(wins)) if wins else (other(mover), max(losses))
    return f"{winner} wins in {moves}" if node.winner == winner else ""


def outcomes_in_words(rows: list[list[Branch]], stop: Stop) -> dict[Node, str]:
    """Returns the words under each board's score, such as "X wins in 3"."""
    # From the bottom up the solver works in small pieces, so `stop` is checked often.
    found = {}
    for branch in (branch for row in reversed(rows) for branch in row):
        found[branch.node] = _outcome(branch)
        if stop and stop():
            raise Stopped
    return found


def _comes_from_a_guess(branch: Branch) -> bool:
    while (move := best_move(branch.node)) is not None:
        branch = branch.after(move)
    return is_guess(branch, branch.node)
