"""The look-ahead's search: alpha-beta that goes deep on likely moves and shallow on the rest.

It leaves moves out and trusts an evaluation, so even a score that says "won" is only a guess.
"""

from collections.abc import Iterator
from itertools import compress
from math import log
from typing import NamedTuple

from tictactoe_app.game import Square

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
RANK_COST = [log(rank + 1) for rank in range(400)]  # plies taken off a move for coming late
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


class AlphaBeta:
    def __init__(self, patterns: Patterns, budget: Budget, memos: dict[int, Memo]) -> None:
        self._play = patterns.play
        self._in_line_with = patterns.in_line_with
        self._area = patterns.size.area
        self._pay = budget.pay
        self._memos = memos
        self._killers: dict[int, Square] = {}  # by ply: the move that last refuted a sibling

    def score(self, board: Board, depth: float, alpha: int, beta: int, ply: int) -> int:
        """How good the board is for the player to move. Exact only between alpha and beta."""
        self._pay()
        if blocks := board[1] >> 16 * self._area:
            if blocks & (blocks - 1):
                return ply - WON
            after = self._play(board, blocks.bit_length() - 1)
            return -self.score(after, depth - BLOCK_COST, -beta, -alpha, ply + 1)

        own, other = self.shapes_of(board)
        threats, dangers = own.translate(THREATS), other.translate(THREATS)
        if WINNING in threats:
            return WON - ply - 2
        danger = dangers.find(WINNING)
        if danger < 0 and (FOUR_THREE in threats or DOUBLE_THREE in threats) and max(other) < FOUR:
            return WON - ply - 4

        guess = evaluate(own, other)
        if danger < 0 and guess - (MARGIN * depth if depth > 0 else 0) >= beta:
            return guess
        if depth <= (0 if danger < 0 else -1):  # an open three is still answered
            return WON - ply - 10 if guess < beta and self._wins_by_fours(board, threats) else guess

        memo = self._memos.get(board[2])
        if memo is None:
            if self._wins_by_fours(board, threats):
                return WON - ply - 10
        elif memo.at_least > DECIDED or (memo.depth >= depth and memo.at_least >= beta):
            return memo.at_least
        elif memo.at_most < -DECIDED or (memo.depth >= depth and memo.at_most <= alpha):
            return memo.at_most

        urgency = urgencies(own, other)
        if danger < 0:
            moves = self._likely_moves(urgency, self._killers.get(ply))
        else:
            moves = self._defences(urgency, own, other, danger)
        if not moves:
            return guess
        top = urgency[moves[0]]
        if memo and memo.move in moves:
            moves.remove(memo.move)
            moves.insert(0, memo.move)

        best, best_move, floor = -WON, moves[0], alpha
        width = WIDTH + WIDTH_A_PLY * depth if danger < 0 else len(moves)
        for rank, move in enumerate(moves):
            if rank >= width and (best > -DECIDED or rank >= width + LAST_RESORTS):
                break
            defends = danger >= 0 and other[move] >= FOUR
            if depth <= 0 and not defends and best > -DECIDED:
                continue
            after, left = self._play(board, move), depth - (DEFENCE_COST if defends else 1)
            if rank:
                # First only ask, less deeply, whether the move beats the best one so far.
                less = left - RANK_COST[rank] - URGENCY_COST * (top - urgency[move])
                score = -self.score(after, less, -floor - 1, -floor, ply + 1)
            if not rank or (score > floor and (left > 0 or score < beta)):
                score = -self.score(after, left, -beta, -floor, ply + 1)
            if score > best:
                best, best_move = score, move
                if score >= beta:
                    self._killers[ply] = move
                    break
                floor = max(floor, score)

        if len(self._memos) >= MAX_REMEMBERED:
            self._memos.clear()
        if memo and best <= alpha:
            best_move = memo.move
        self._memos[board[2]] = Memo(
            depth, best if best > alpha else -WON, best if best < beta else WON, best_move
        )
        return best

    def shapes_of(self, board: Board) -> tuple[bytes, bytes]:
        """The shapes of the player to move and of the other, one byte a square."""
        _, shapes, _, player = board
        area = self._area
        both = shapes.to_bytes(2 * area, "little")
        return (both[area:], both[:area]) if player else (both[:area], both[area:])

    def _likely_moves(self, urgency: bytes, killer: Square | None) -> list[Square]:
        moves = sorted(compress(range(self._area), urgency), key=urgency.__getitem__, reverse=True)
        if killer is not None and urgency[killer] and killer != moves[0]:
            moves.remove(killer)
            moves.insert(1, killer)
        return moves

    def _defences(self, urgency: bytes, own: bytes, other: bytes, danger: Square) -> list[Square]:
        """Against an open three: the squares that stop it, and fours that put it off."""
        moves = {square for square in self._in_line_with[danger] if other[square] >= FOUR}
        moves.update(_find_all(own.translate(THREATS), PLAIN_FOUR, STRONG_FOUR, FOUR_THREE))
        return sorted(moves, key=urgency.__getitem__, reverse=True)

    def _wins_by_fours(
        self, board: Board, threats: bytes, last: Square | None = None, fours: int = MAX_FOURS
    ) -> bool:
        """Does a series of fours, each in line with the last, end in an open one?"""
        if not fours or not (STRONG_FOUR in threats or FOUR_THREE in threats):
            return False
        for move in _find_all(threats, FOUR_THREE, STRONG_FOUR):
            if last is None or move in self._in_line_with[last]:
                self._pay()
                after = self._play(board, move)
                if blocks := after[1] >> 16 * self._area:
                    after = self._play(after, blocks.bit_length() - 1)
                    if not after[1] >> 16 * self._area:
                        later = self.shapes_of(after)[0].translate(THREATS)
                        if WINNING in later or self._wins_by_fours(after, later, move, fours - 1):
                            return True
        return False


def _find_all(threats: bytes, *kinds: int) -> Iterator[Square]:
    for kind in kinds:
        square = -1
        while (square := threats.find(kind, square + 1)) >= 0:
            yield square
