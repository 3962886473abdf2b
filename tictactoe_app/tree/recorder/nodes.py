"""The game tree: what `minimax` and `alpha_beta` do at each board, recorded from a real run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from tictactoe_app.ai import minimax
from tictactoe_app.game import EMPTY, Player, Position, Square

from .call_trace import CallTrace
from .faults import BrokenAlphaBetaError, BrokenFunctionError
from .recording import Call, Kept, Recorder, Stop, Variant

MAX_EMPTY_SQUARES = 9

_AS_WRITTEN = Variant()
_cached = lru_cache(maxsize=16)(Recorder)  # each choice on the page asks for the same tree again


@dataclass(frozen=True, eq=False)
class Node:
    """A call of `minimax`. Moves made in another order lead to the same node."""

    is_maximizing: bool
    score: float
    children: dict[Square, "Node"]
    visits: int  # the calls from here on, this one included, without a cache

    @property
    def winner(self) -> Player | None:
        """The player whom the score favours. Unless it is a guess, they win with best play."""
        return "X" if self.score > 0 else "O" if self.score < 0 else None


class Visit(NamedTuple):
    """A call of `alpha_beta`, with the `alpha` and `beta` that it was given."""

    alpha: float
    beta: float
    score: float
    children: dict[Square, "Visit"]  # without the moves that were pruned
    visits: int
    # What the call has shown of the true score. Unless the two are equal, `score` is a bound.
    at_least: float
    at_most: float

    @property
    def is_exact(self) -> bool:
        return self.at_least == self.at_most


class Branch(NamedTuple):
    """A board of the tree, with the moves that lead to it from the top."""

    position: Position
    node: Node
    visit: Visit | None  # None if alpha-beta never looks at this board
    moves: tuple[Square, ...] = ()
    parent: "Branch | None" = None

    @property
    def depth(self) -> int:
        return len(self.moves)

    @property
    def row(self) -> list["Branch"]:
        """This board and the others that its parent could have led to."""
        return list(map(self.parent.after, self.parent.node.children)) if self.parent else [self]

    @property
    def pruned_moves(self) -> int:
        """How many of its moves alpha-beta leaves untried, after a cut at this very board."""
        return len(self.node.children.keys() - self.visit.children) if self.visit else 0

    def is_backed_up(self, is_pruning: bool) -> bool:
        """Whether its parent returns this board's score, in alpha-beta or in plain minimax."""
        call = self.parent and (self.parent.visit if is_pruning else self.parent.node)
        return call is not None and best_move(call) == self.moves[-1]

    def after(self, move: Square) -> "Branch":
        if self.position.is_over and self.node.children:
            raise BrokenFunctionError("minimax plays on after the game is over.")
        visit = self.visit.children.get(move) if self.visit else None
        node = self.node.children[move]
        return Branch(self.position.play(move), node, visit, (*self.moves, move), self)


def line_through(
    position: Position,
    moves: Sequence[Square] = (),
    variant: Variant = _AS_WRITTEN,
    stop: Stop = None,
    is_pruning: bool = True,
) -> list[Branch]:
    """Returns the boards from `position` to the end: the legal `moves`, and then best play.

    `alpha_beta` runs only if `is_pruning`. Otherwise no board has a visit.
    """
    if position.is_over and position.empty_squares and not position.winner:
        # A resize can leave a line for both sides. That is a draw, which no search ever meets.
        call = Call[Any](position.squares, position.to_move)
        return [Branch(position, _node(call, 0), _visit(call, 0))]
    if len(position.empty_squares) > MAX_EMPTY_SQUARES and not position.is_over:
        raise ValueError(f"A tree is for at most {MAX_EMPTY_SQUARES} empty squares.")
    node, _ = _recorder(minimax.minimax, position, variant, _node).run(stop)
    visit = _top_visit(position, variant, stop) if is_pruning else None
    line = [Branch(position, node, visit)]
    for move in moves:
        if move not in line[-1].node.children:
            break
        line.append(line[-1].after(move))
    while (best := best_move(line[-1].node)) is not None:
        line.append(line[-1].after(best))
    return line


def _top_visit(position: Position, variant: Variant, stop: Stop) -> Visit:
    """Returns the first call of `alpha_beta`, with all the calls that it made."""
    try:
        return _recorder(minimax.alpha_beta, position, variant, _visit).run(stop)[0]
    except BrokenFunctionError as error:
        raise BrokenAlphaBetaError(str(error)) from error


def trace_of(position: Position, variant: Variant, is_pruning: bool, stop: Stop) -> CallTrace:
    """Returns the lines and variables of the run that `line_through` shows."""
    if is_pruning:
        return _recorder(minimax.alpha_beta, position, variant, _visit).run(stop)[1]
    return _recorder(minimax.minimax, position, variant, _node).run(stop)[1]


def _recorder(
    function: Callable[..., float],
    position: Position,
    variant: Variant,
    keep: Callable[[Call[Kept], float], Kept],
) -> Recorder[Kept]:
    if variant.depth_limit is not None and variant.depth_limit >= len(position.empty_squares):
        variant = variant._replace(depth_limit=None)  # Every game ends before that.
    return _cached(function, position, variant, keep)


def best_move(call: Node | Visit) -> Square | None:
    """Returns the move whose score is backed up: the first of equal ones, exact before bounds."""
    equal = [move for move, child in call.children.items() if child.score == call.score]
    if isinstance(call, Visit):
        equal.sort(key=lambda move: not call.children[move].is_exact)
    return equal[0] if equal else None


def _node(call: Call[Node], score: float) -> Node:
    visits = 1 + sum(child.visits for _, child in call.tried)
    return Node(call.to_move == "X", score, dict(call.tried), visits)


def _visit(call: Call[Visit], score: float) -> Visit:
    children = dict(call.tried)
    seen = children.values()
    best = max if call.to_move == "X" else min
    is_cut = 0 < len(children) < call.squares.count(EMPTY)
    lower_bounds = [child.at_least for child in seen]
    upper_bounds = [child.at_most for child in seen]
    if is_cut:  # A pruned move could have any score.
        lower_bounds.append(-inf)
        upper_bounds.append(inf)
    at_least, at_most = best(lower_bounds, default=score), best(upper_bounds, default=score)
    return Visit(
        call.arguments.get("alpha", -inf),
        call.arguments.get("beta", inf),
        score,
        children,
        1 + sum(child.visits for _, child in call.tried),
        # An edit may return something else than its best move's score, such as alpha.
        min(at_least, score),
        max(at_most, score),
    )
