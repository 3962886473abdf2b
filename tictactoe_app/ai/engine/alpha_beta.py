"""The look-ahead's search: alpha-beta that goes deep on likely moves and shallow on the rest.

It leaves moves out and trusts an evaluation, so even a score that says "won" is only a guess.
"""

from collections.abc import Iterator
from itertools import compress
from math import log
from typing import NamedTuple

from tictactoe_app.game import Square
from tictactoe_app.game.size import MAX_SIDE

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

WIDTH, WIDTH_A_PLY = 6, 2  # moves tried at a position, and more for each ply still to go
LAST_RESORTS = 10  # further moves, if all of those lose
RANK_COST = [log(rank + 1) for rank in range(MAX_SIDE**2)]  # plies taken off a late move
URGENCY_COST = 0.004  # and for each point of urgency by which it trails the first
BLOCK_COST, DEFENCE_COST = 0.2, 0.3  # plies that the answer to a four, or to a three, counts as
MARGIN = 50  # a lead of this much for each ply still to go is not searched further
MAX_FOURS = 6  # in a row, at the end of a line of play
MAX_REMEMBERED = 80_000  # positions


class Memo(NamedTuple):
    """What an earlier search of a position found."""

    depth: float
    at_least: int
    at_most: int
    move: Square


class Choice(NamedTuple):
    """The moves of a position, the most urgent first."""

    moves: list[Square]
    urgency: bytes
    defences: set[Square]
    favourite: Square


class AlphaBeta:
    def __init__(self, patterns: Patterns, budget: Budget, memos: dict[int, Memo]) -> None:
        self._play = patterns.play
        self._in_line_with = patterns.in_line_with
        self._area = patterns.size.area
        self._shape_bits = 16 * self._area  # above them, the squares that complete a line
        self._pay = budget.pay
        self._memos = memos
        self._killers: dict[int, Square] = {}  # by ply: the move that last refuted a sibling

    def score(self, board: Board, depth: float, alpha: int, beta: int, ply: int) -> int:
        """How good the board is for the player to move. Exact only between alpha and beta."""
        self._pay()
        _, shapes, key, _ = board
        if blocks := shapes >> self._shape_bits:
            if blocks & (blocks - 1):
                return ply - WON
            after = self._play(board, blocks.bit_length() - 1)
            return -self.score(after, depth - BLOCK_COST, -beta, -alpha, ply + 1)

        own, other = self.shapes_of(board)
        threats = own.translate(THREATS)
        if WINNING in threats:
            return WON - ply - 2
        if (FOUR_THREE in threats or DOUBLE_THREE in threats) and max(other) < FOUR:
            return WON - ply - 4

        guess = evaluate(own, other)
        is_calm = WINNING not in other.translate(THREATS)
        if is_calm and guess - (MARGIN * depth if depth > 0 else 0) >= beta:
            return guess
        if depth <= (0 if is_calm else -1):  # an open three is answered even at the end
            return WON - ply - 10 if guess < beta and self._wins_by_fours(board, threats) else guess

        memo = self._memos.get(key)
        if memo is None:
            if self._wins_by_fours(board, threats):
                return WON - ply - 10
        elif memo.at_least > DECIDED or (memo.depth >= depth and memo.at_least >= beta):
            return memo.at_least
        elif memo.at_most < -DECIDED or (memo.depth >= depth and memo.at_most <= alpha):
            return memo.at_most

        urgency = urgencies(own, other)
        if is_calm:
            moves, defences = _likely_moves(urgency, self._killers.get(ply)), set()
        else:
            defences = self._defences(other)
            fours = _find_all(threats, PLAIN_FOUR, STRONG_FOUR, FOUR_THREE)  # these put it off
            moves = sorted(defences.union(fours), key=urgency.__getitem__, reverse=True)
        if not moves:
            return guess
        choice = Choice(moves, urgency, defences, memo.move if memo else moves[0])
        return self._best_of(choice, board, depth, alpha, beta, ply)

    def _best_of(
        self, choice: Choice, board: Board, depth: float, alpha: int, beta: int, ply: int
    ) -> int:
        """The score of the best move, which goes into the memos."""
        moves, urgency, defences, best_move = choice
        top = urgency[moves[0]]
        if best_move != moves[0] and best_move in moves:
            moves.remove(best_move)
            moves.insert(0, best_move)

        best, floor = -WON, alpha
        width = len(moves) if defences else WIDTH + WIDTH_A_PLY * depth
        for rank, move in enumerate(moves):
            if rank >= width and (best > -DECIDED or rank >= width + LAST_RESORTS):
                break
            after, left = self._play(board, move), depth - (DEFENCE_COST if move in defences else 1)
            if rank:
                # First only ask, less deeply, whether the move beats the best one so far.
                less = left - RANK_COST[rank] - URGENCY_COST * (top - urgency[move])
                score = -self.score(after, less, -floor - 1, -floor, ply + 1)
            if not rank or (score > floor and (left > 0 or score < beta)):
                score = -self.score(after, left, -beta, -floor, ply + 1)
            best = max(best, score)
            if score > floor:
                floor, best_move = score, move
                if score >= beta:
                    self._killers[ply] = move
                    break

        if len(self._memos) >= MAX_REMEMBERED:
            self._memos.clear()
        at_least, at_most = best if best > alpha else -WON, best if best < beta else WON
        _, _, key, _ = board
        self._memos[key] = Memo(depth, at_least, at_most, best_move)
        return best

    def shapes_of(self, board: Board) -> tuple[bytes, bytes]:
        """The shapes of the player to move and of the other, one byte a square."""
        _, shapes, _, player = board
        area = self._area
        both = shapes.to_bytes(2 * area, "little")
        return (both[area:], both[:area]) if player else (both[:area], both[area:])

    def _defences(self, other: bytes) -> set[Square]:
        """The squares that may stop the other player's open three."""
        danger = other.translate(THREATS).index(WINNING)
        return {square for square in self._in_line_with[danger] if other[square] >= FOUR}

    def _wins_by_fours(
        self, board: Board, threats: bytes, last: Square | None = None, fours: int = MAX_FOURS
    ) -> bool:
        """Does a series of fours, each in line with the last, end in an open one?"""
        if not fours or not (STRONG_FOUR in threats or FOUR_THREE in threats):
            return False
        for move in _find_all(threats, FOUR_THREE, STRONG_FOUR):
            if last is None or move in self._in_line_with[last]:
                self._pay()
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
