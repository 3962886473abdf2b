"""What the Game tree page says about a board."""

from math import inf

from tictactoe_app.ai.minimax import WIN, meaning
from tictactoe_app.ai.tree import MAX_EMPTY_SQUARES, Branch, Visit
from tictactoe_app.ai.wording import counted
from tictactoe_app.game import Position, other

TIE = "\N{NO-BREAK SPACE}"


def number(score: float) -> str:
    """As Python prints it, so that it can be compared with a student's own output."""
    return {inf: "+∞", -inf: "-∞"}.get(score, str(score))


def place(branch: Branch) -> str:
    if not branch.moves:
        return ""
    return "({}, {})".format(*branch.position.size.place_of(branch.moves[-1]))


def verdict(branch: Branch) -> str:
    """What the score means. The moves are those of both sides, counted from this board."""
    _, last_depth = meaning(branch.node.score, "X")
    if last_depth is None:
        return "draw"
    moves_left = last_depth - branch.depth
    return f"{branch.node.winner} " + (f"wins in {moves_left}" if moves_left else "has won")


def finding(branch: Branch) -> str:
    """What alpha-beta learns of the score, or why it learns nothing."""
    if branch.visit:
        return "exact" if branch.visit.is_exact else _result(branch.visit)
    parent = branch.parent
    return f"cut by {_bound_that_cuts(parent)}" if parent and parent.visit else "pruned"


def name(branch: Branch, is_pruning: bool) -> str:
    size, visit, parent = branch.position.size, branch.visit, branch.parent
    start = size.name_of(branch.moves[-1]).capitalize() if parent else "The position"
    parts = [f"{start}: score {number(branch.node.score)}", verdict(branch)]
    if is_pruning and visit:
        parts.append("exact" if visit.is_exact else f"alpha-beta has the bound {_result(visit)}")
    elif is_pruning:
        parts.append(f"pruned: {finding(branch)}" if parent and parent.visit else "pruned")
    if branch.is_backed_up(is_pruning):
        parts.append("backed up")
    return ", ".join(parts)


def choice(branch: Branch, is_pruning: bool) -> str:
    """Where the board's score comes from."""
    node, visit, player = branch.node, branch.visit, branch.position.to_move
    if is_pruning and visit is None:
        return "Alpha-beta never looks at the chosen board."
    if not node.children:
        return _ending(branch)
    best = "highest" if node.is_maximizing else "lowest"
    if is_pruning and visit and branch.pruned_moves:
        return _cut(branch, visit)
    if is_pruning and visit and not visit.is_exact:
        return f"{player} takes the {best} result below, but it is only a bound: {_result(visit)}."
    return f"{player} moves, and takes the {best} score below:{TIE}{number(node.score)}."


def window(branch: Branch) -> str:
    visit = branch.visit
    return f"α = {number(visit.alpha)}, β = {number(visit.beta)}" if visit else ""


def too_large(position: Position) -> str:
    empty = len(position.empty_squares)
    moves = counted(empty - MAX_EMPTY_SQUARES, "more move")
    return (
        f"This position has {empty} empty squares. A tree is drawn for at most "
        f"{MAX_EMPTY_SQUARES}, since it grows about tenfold with each further one. "
        f"Go back to the game and play {moves}, choose a smaller board, or set up a fuller one."
    )


def _ending(branch: Branch) -> str:
    winner, depth = branch.node.winner, branch.depth
    if not winner:
        return "The game is drawn, which scores 0."
    terms = [WIN, "−", depth] if winner == "X" else [depth, "−", WIN]
    equation = TIE.join(map(str, [*terms, "=", branch.node.score]))
    return f"{winner} has a line at depth {depth}, which scores {equation}."


def _result(visit: Visit) -> str:
    return f"{'≤' if visit.at_most == visit.score else '≥'}{TIE}{number(visit.score)}"


def _bound_that_cuts(branch: Branch) -> str:
    return "β" if branch.node.is_maximizing else "α"


def _cut(branch: Branch, visit: Visit) -> str:
    player = branch.position.to_move
    bound, further = (visit.beta, "more") if player == "X" else (visit.alpha, "less")
    return (
        f"Cut by {_bound_that_cuts(branch)}: {player} gets {number(visit.score)} or {further} "
        f"here, but {other(player)} already has {number(bound)} at depth{TIE}"
        f"{_depth_of_bound(branch)}. That prunes {counted(branch.pruned_moves, 'move')} below."
    )


def _depth_of_bound(branch: Branch) -> int:
    """The depth of the board higher up that found the bound which cuts this board's moves."""

    def bound(board: Branch) -> float | None:
        visit = board.visit
        return visit and (visit.beta if branch.node.is_maximizing else visit.alpha)

    source = branch
    while source.parent and bound(source) == bound(branch):
        source = source.parent
    return source.depth
