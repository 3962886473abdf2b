"""The game tree: what `minimax` and `alpha_beta` do at each board, kept so that it can be shown.

Those two return a number and keep nothing, and they look for lines on the whole board at every
visit. Here each board is worked out once, from the few lines that the empty squares can finish.
The tests hold every score, bound and count to the two real functions.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from tictactoe_app.game import EMPTY, Player, Position, Square, other
from tictactoe_app.game.lines import finished_lines

from .minimax import WIN

MAX_EMPTY_SQUARES = 9

Marks = frozenset[Square]  # what one side has played since the top of the tree


@dataclass(frozen=True, eq=False)
class Node:
    """A call of `minimax`. Moves made in another order lead to the same node."""

    is_maximizing: bool
    score: float
    children: dict[Square, "Node"]
    visits: int  # the calls from here on, this one included, if none is remembered

    @property
    def winner(self) -> Player | None:
        """Who wins from here under best play."""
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
    """A board of the tree, with the way to it from the top."""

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
        return len(self.node.children) - len(self.visit.children) if self.visit else 0

    def is_backed_up(self, is_pruning: bool) -> bool:
        """Whether its parent returns this board's score, in alpha-beta or in plain minimax."""
        call = self.parent and (self.parent.visit if is_pruning else self.parent.node)
        return call is not None and best_move(call) == self.moves[-1]

    def after(self, move: Square) -> "Branch":
        visit = self.visit.children.get(move) if self.visit else None
        node = self.node.children[move]
        return Branch(self.position.play(move), node, visit, (*self.moves, move), self)


def line_through(position: Position, moves: Sequence[Square] = ()) -> list[Branch]:
    """The boards from `position` to the end: along `moves` while they are legal, then best play."""
    line = [_top(position)]
    for move in moves:
        if move not in line[-1].node.children:
            break
        line.append(line[-1].after(move))
    while (best := best_move(line[-1].node)) is not None:
        line.append(line[-1].after(best))
    return line


def best_move(call: Node | Visit) -> Square | None:
    """The move whose score is backed up: of equal ones the first, as `max` and `min` keep it."""
    return next((move for move, child in call.children.items() if child.score == call.score), None)


@lru_cache(maxsize=4)  # each choice on the page asks for the same tree again
def _top(position: Position) -> Branch:
    node = _grow(position)
    return Branch(position, node, _prune(node))


def _grow(position: Position) -> Node:
    if position.is_over:
        return Node(position.to_move == "X", _end_score(position.winner, 0), {}, 1)
    empty = position.empty_squares
    if len(empty) > MAX_EMPTY_SQUARES:
        raise ValueError(f"A tree is for at most {MAX_EMPTY_SQUARES} empty squares.")
    lines = {player: _ways_to_win(position, player) for player in ("X", "O")}

    @cache
    def node(player: Player, own: Marks, others: Marks) -> Node:
        is_maximizing, taken = player == "X", own | others
        winner = other(player) if any(map(others.issuperset, lines[other(player)])) else None
        if winner or len(taken) == len(empty):
            return Node(is_maximizing, _end_score(winner, len(taken)), {}, 1)
        children = {
            move: node(other(player), others, own | {move}) for move in empty if move not in taken
        }
        best = max if is_maximizing else min
        score = best(child.score for child in children.values())
        return Node(is_maximizing, score, children, 1 + sum(c.visits for c in children.values()))

    return node(position.to_move, frozenset(), frozenset())


def _ways_to_win(position: Position, player: Player) -> set[Marks]:
    """For each line that is open to `player`, the squares that it still needs."""
    empty = frozenset(position.empty_squares)
    filled = replace(position, squares=position.squares.replace(EMPTY, player))
    return {empty.intersection(line) for line in finished_lines(filled)}


def _end_score(winner: Player | None, depth: int) -> float:
    return {"X": WIN - depth, "O": depth - WIN, None: 0}[winner]


def _prune(top: Node) -> Visit:
    @cache
    def visit(node: Node, alpha: float, beta: float) -> Visit:
        if not node.children:
            return Visit(alpha, beta, node.score, {}, 1, node.score, node.score)
        children: dict[Square, Visit] = {}
        low, high = alpha, beta
        for move, child in node.children.items():
            children[move] = visit(child, low, high)
            score = children[move].score
            low, high = (max(low, score), high) if node.is_maximizing else (low, min(high, score))
            if low >= high:
                break

        seen = children.values()
        best = max if node.is_maximizing else min
        is_cut = len(children) < len(node.children)  # a pruned move could have any score
        return Visit(
            alpha,
            beta,
            best(child.score for child in seen),
            children,
            1 + sum(child.visits for child in seen),
            at_least=best([child.at_least for child in seen] + [-inf] * is_cut),
            at_most=best([child.at_most for child in seen] + [inf] * is_cut),
        )

    return visit(top, -inf, inf)
