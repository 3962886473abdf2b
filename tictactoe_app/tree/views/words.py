"""What the Game tree page says about a board."""

from tictactoe_app.ai.wording import counted
from tictactoe_app.game import Position, other
from tictactoe_app.tree.recorder.nodes import MAX_EMPTY_SQUARES, Branch, Node, Visit

from .figure import call_at
from .scoring import Formulas, format_score, is_guess

NBSP = "\N{NO-BREAK SPACE}"


def place(branch: Branch) -> str:
    if not branch.moves:
        return ""
    return "({}, {})".format(*branch.position.size.place_of(branch.moves[-1]))


def title(branch: Branch) -> str:
    size = branch.position.size
    return size.name_of(branch.moves[-1]).capitalize() if branch.moves else "The position"


def score_text(call: Node | Visit) -> str:
    """Writes the score that a call returns, with ≤ or ≥ if it is only a bound."""
    if isinstance(call, Node) or call.is_exact:
        return format_score(call.score)
    sign = {call.at_most: f"≤{NBSP}", call.at_least: f"≥{NBSP}"}.get(call.score, "")
    return sign + format_score(call.score)


def search_label(branch: Branch) -> str:
    """Says in a word or three what alpha-beta learned of the score, or why it learned nothing."""
    if visit := branch.visit:
        return "bound" if not visit.is_exact else "" if is_guess(branch, visit) else "exact"
    parent = branch.parent
    return f"cut by {_bound_that_cuts(parent)}" if parent and is_cut(parent) else "pruned"


def accessible_name(branch: Branch, outcome: str, is_pruning: bool) -> str:
    visit, parent = branch.visit, branch.parent
    parts = [f"{title(branch)}: score {format_score(branch.node.score)}", outcome]
    if is_pruning and not visit:
        parts.append(f"pruned: {search_label(branch)}" if parent and is_cut(parent) else "pruned")
    elif is_pruning and visit and not visit.is_exact:
        parts.append(f"alpha-beta has the bound {score_text(visit)}")
    elif is_pruning and visit:
        agrees = visit.score == branch.node.score
        parts.append(search_label(branch) if agrees else f"alpha-beta: {score_text(visit)}")
    if branch.is_backed_up(is_pruning):
        parts.append("backed up")
    return ", ".join(filter(None, parts))


def explain_score(branch: Branch, is_pruning: bool, formulas: Formulas) -> str:
    """Says where the board's score comes from, or why alpha-beta never looks at it."""
    call, player = call_at(branch, is_pruning), branch.position.to_move
    if call is None:
        return _why_pruned(branch)
    score = format_score(call.score)
    if is_guess(branch, call):
        return f"The search stops here with the game still open, and guesses {score}."
    if not call.children:
        return _explain_ending(branch, call, formulas)
    if is_pruning and is_cut(branch):
        pruned = counted(branch.pruned_moves, "move")
        return f"Cut by {_bound_that_cuts(branch)}: {why_cut(branch)}. That prunes {pruned} below."
    if not takes_the_best(branch, call):
        return f"{player} moves, and the call returns {score}."
    best = highest_or_lowest(branch)
    if isinstance(call, Visit) and not call.is_exact:
        return (
            f"{player} takes the {best} result below, but it is only a bound: {score_text(call)}."
        )
    return f"{player} moves, and takes the {best} score below:{NBSP}{score}."


def highest_or_lowest(branch: Branch) -> str:
    return "highest" if branch.node.is_maximizing else "lowest"


def best_of(branch: Branch, scores: list[float]) -> float:
    return max(scores) if branch.node.is_maximizing else min(scores)


def takes_the_best(branch: Branch, call: Node | Visit) -> bool:
    return call.score == best_of(branch, [child.score for child in call.children.values()])


def alpha_and_beta(visit: Visit) -> str:
    return f"α{NBSP}={NBSP}{format_score(visit.alpha)}, β{NBSP}={NBSP}{format_score(visit.beta)}"


def is_cut(branch: Branch) -> bool:
    """Whether moves were left untried here because the score had reached α or β."""
    return branch.pruned_moves > 0 and has_reached_bound(branch)


def has_reached_bound(branch: Branch) -> bool:
    """Whether the moves that were tried here brought the score to β for X, or to α for O."""
    if not (visit := branch.visit) or not visit.children:
        return False
    return visit.score >= visit.beta if branch.node.is_maximizing else visit.score <= visit.alpha


def why_cut(branch: Branch, where: str = "here") -> str:
    player, visit = branch.position.to_move, branch.visit
    assert visit
    bound, further = (visit.beta, "more") if player == "X" else (visit.alpha, "less")
    return (
        f"{player} gets {format_score(visit.score)} or {further} {where}, but {other(player)} "
        f"already has {format_score(bound)} at depth{NBSP}{_depth_of_bound(branch)}"
    )


def too_large(position: Position) -> str:
    empty = len(position.empty_squares)
    moves = counted(empty - MAX_EMPTY_SQUARES, "more move")
    return (
        f"This position has {empty} empty squares. A tree is drawn for at most "
        f"{MAX_EMPTY_SQUARES}, since it grows about tenfold with each further one. "
        f"Go back to the game and play {moves}, choose a smaller board, or set up a fuller one."
    )


def _why_pruned(branch: Branch) -> str:
    while branch.parent and not branch.visit:
        branch = branch.parent
    if not is_cut(branch):  # an edit can skip moves for any reason
        return "Alpha-beta never looks at the chosen board."
    where = f"{title(branch).lower()}, depth{NBSP}{branch.depth}"
    reason = why_cut(branch, "there")
    return f"Never tried, because of the cut by {_bound_that_cuts(branch)} at {where}: {reason}."


def _explain_ending(branch: Branch, call: Node | Visit, formulas: Formulas) -> str:
    winner, depth, score = branch.position.winner, branch.depth, format_score(call.score)
    if not winner:
        return f"The game is drawn, which scores {score}."
    if winner in formulas:
        score = f"{formulas[winner].format(depth)} = {score}".replace(" ", NBSP)
    return f"{winner} has a line at depth {depth}, which scores {score}."


def _bound_that_cuts(branch: Branch) -> str:
    return "β" if branch.node.is_maximizing else "α"


def _depth_of_bound(branch: Branch) -> int:
    """Returns the depth of the board that found the bound which cuts this board's moves."""

    def bound(board: Branch) -> float | None:
        visit = board.visit
        return visit and (visit.beta if branch.node.is_maximizing else visit.alpha)

    source = branch
    while source.parent and bound(source) == bound(branch):
        source = source.parent
    return source.depth
