"""The look-ahead's search: alpha-beta that goes deep on likely moves and shallow on the rest.

It leaves moves out and trusts an evaluation, so even a score that says "won" is only a guess.
"""

from collections.abc import Iterator
from itertools import compress
from math import log
from typing import NamedTuple

from tictactoe_app.game import Square
from tictactoe_app.game.size import MAX_SIDE

from . import tuning
from .budget import Budget
from .evaluation import (
    DOUBLE_THREE,
    FOUR_THREE,
    PLAIN_FOUR,
    STRONG_FOUR,
    THREATS,
    WINNING,
    evaluate,
    urgencies,
)
from .patterns import FOUR, Board, Patterns

WON = 1_000_000  # above any evaluation
DECIDED = WON // 2

# Late move reduction: the plies by which a move's search is shortened, by its place in the order.
RANK_REDUCTION = [log(rank + 1) for rank in range(MAX_SIDE**2)]


class CachedScore(NamedTuple):
    """What an earlier search of a position found."""

    depth: float
    at_least: int
    at_most: int
    move: Square


class OrderedMoves(NamedTuple):
    """The moves of a position, the most urgent first."""

    moves: list[Square]
    urgency: bytes
    defences: set[Square]
    first_try: Square


class AlphaBeta:
    def __init__(self, patterns: Patterns, budget: Budget, cache: dict[int, CachedScore]) -> None:
        self._play = patterns.play
        self._in_line_with = patterns.in_line_with
        self._area = patterns.size.area
        self._shape_bits = 16 * self._area  # above them, the squares that complete a line
        self._count_node = budget.count_node
        self._cache = cache
        self._killers: dict[int, Square] = {}  # by ply: the move that last refuted a sibling

    def score(self, board: Board, depth: float, alpha: int, beta: int, ply: int) -> int:
        """Scores the board for the player to move. It is exact only between alpha and beta."""
        self._count_node()
        _, shapes, key, _ = board
        if blocks := shapes >> self._shape_bits:
            if blocks & (blocks - 1):
                return ply - WON
            after = self._play(board, blocks.bit_length() - 1)
            return -self.score(after, depth - tuning.BLOCK_DEPTH, -beta, -alpha, ply + 1)

        own, other = self.shapes_of(board)
        threats = own.translate(THREATS)
        if WINNING in threats:
            return WON - ply - 2
        if (FOUR_THREE in threats or DOUBLE_THREE in threats) and max(other) < FOUR:
            return WON - ply - 4

        guess = evaluate(own, other)
        is_quiet = WINNING not in other.translate(THREATS)
        if is_quiet and guess - (tuning.FUTILITY_MARGIN * depth if depth > 0 else 0) >= beta:
            return guess
        if depth <= (0 if is_quiet else -1):  # an open three is answered even at the end
            return WON - ply - 10 if guess < beta and self._wins_by_fours(board, threats) else guess

        cached = self._cache.get(key)
        if cached is None:
            if self._wins_by_fours(board, threats):
                return WON - ply - 10
        elif cached.at_least > DECIDED or (cached.depth >= depth and cached.at_least >= beta):
            return cached.at_least
        elif cached.at_most < -DECIDED or (cached.depth >= depth and cached.at_most <= alpha):
            return cached.at_most

        urgency = urgencies(own, other)
        if is_quiet:
            moves, defences = _likely_moves(urgency, self._killers.get(ply)), set()
        else:
            defences = self._defences(other)
            fours = _find_all(threats, PLAIN_FOUR, STRONG_FOUR, FOUR_THREE)  # A four delays it.
            moves = sorted(defences.union(fours), key=urgency.__getitem__, reverse=True)
        if not moves:
            return guess
        ordered = OrderedMoves(moves, urgency, defences, cached.move if cached else moves[0])
        return self._best_of(ordered, board, depth, alpha, beta, ply)

    def _best_of(
        self, ordered: OrderedMoves, board: Board, depth: float, alpha: int, beta: int, ply: int
    ) -> int:
        """Returns the score of the best move, and stores it in the cache."""
        moves, urgency, defences, best_move = ordered
        top = urgency[moves[0]]
        if best_move != moves[0] and best_move in moves:
            moves.remove(best_move)
            moves.insert(0, best_move)

        best, best_so_far = -WON, alpha
        width = len(moves) if defences else tuning.WIDTH + tuning.WIDTH_PER_PLY * depth
        for rank, move in enumerate(moves):
            if rank >= width and (best > -DECIDED or rank >= width + tuning.EXTRA_WIDTH_IF_LOSING):
                break
            after, left = (
                self._play(board, move),
                depth - (tuning.DEFENCE_DEPTH if move in defences else 1),
            )
            if rank:
                # First only ask, less deeply, whether the move beats the best one so far.
                less = (
                    left - RANK_REDUCTION[rank] - tuning.URGENCY_REDUCTION * (top - urgency[move])
                )
                score = -self.score(after, less, -best_so_far - 1, -best_so_far, ply + 1)
            if not rank or (score > best_so_far and (left > 0 or score < beta)):
                score = -self.score(after, left, -beta, -best_so_far, ply + 1)
            best = max(best, score)
            if score > best_so_far:
                best_so_far, best_move = score, move
                if score >= beta:
                    self._killers[ply] = move
                    break

        if len(self._cache) >= tuning.MAX_CACHED_SCORES:
            self._cache.clear()
        at_least, at_most = best if best > alpha else -WON, best if best < beta else WON
        _, _, key, _ = board
        self._cache[key] = CachedScore(depth, at_least, at_most, best_move)
        return best

    def shapes_of(self, board: Board) -> tuple[bytes, bytes]:
        """Returns the shapes of the player to move and of the other, one byte for each square."""
        _, shapes, _, player = board
        area = self._area
        both = shapes.to_bytes(2 * area, "little")
        return (both[area:], both[:area]) if player else (both[:area], both[area:])

    def _defences(self, other: bytes) -> set[Square]:
        """Returns the squares that may stop the other player's open three."""
        threat_square = other.translate(THREATS).index(WINNING)
        return {square for square in self._in_line_with[threat_square] if other[square] >= FOUR}

    def _wins_by_fours(
        self,
        board: Board,
        threats: bytes,
        last: Square | None = None,
        fours: int = tuning.MAX_FOURS,
    ) -> bool:
        """Returns whether a series of fours, each in line with the last, ends in an open four."""
        if not fours or not (STRONG_FOUR in threats or FOUR_THREE in threats):
            return False
        for move in _find_all(threats, FOUR_THREE, STRONG_FOUR):
            if last is None or move in self._in_line_with[last]:
                self._count_node()
                _, shapes, _, _ = after = self._play(board, move)
                if blocks := shapes >> self._shape_bits:
                    _, shapes, _, _ = after = self._play(after, blocks.bit_length() - 1)
                    if not shapes >> self._shape_bits:  # the block made no four of its own
                        later = self.shapes_of(after)[0].translate(THREATS)
                        if WINNING in later or self._wins_by_fours(after, later, move, fours - 1):
                            return True
        return False


def _likely_moves(urgency: bytes, killer: Square | None) -> list[Square]:
    moves = sorted(compress(range(len(urgency)), urgency), key=urgency.__getitem__, reverse=True)
    if killer is not None and urgency[killer] and killer != moves[0]:
        moves.remove(killer)
        moves.insert(1, killer)
    return moves


def _find_all(threats: bytes, *kinds: int) -> Iterator[Square]:
    for kind in kinds:
        square = -1
        while (square := threats.find(kind, square + 1)) >= 0:
            yield square
