"""Ranks the moves where there is no proof, by iterative deepening: one ply ahead, then two, ...

Nothing found here is ever reported as a value.
"""

from functools import lru_cache
from random import Random

from tictactoe_app.game import Position, Size, Square

from . import tuning
from .alpha_beta import DECIDED, RANK_REDUCTION, WON, AlphaBeta, CachedScore
from .budget import Budget
from .evaluation import urgencies
from .patterns import patterns_of


class Lookahead:
    def __init__(
        self, position: Position, moves: list[Square], budget: Budget, random: Random | None
    ) -> None:
        """Neither side may have a win in one. Of equal `moves`, the earlier is preferred."""
        self._patterns = patterns = patterns_of(position.size)
        self._board = board = patterns.board_of(position)
        self._budget = budget
        # On the clock, go on from what earlier moves found. A node budget promises the same
        # answer every time, so it starts empty.
        cache = _cache_between_moves(position.size) if budget.is_timed else {}
        self._search = AlphaBeta(patterns, budget, cache)
        self._noise = {
            move: random.randrange(tuning.SCORE_NOISE) if random else 0 for move in moves
        }

        urgency = urgencies(*self._search.shapes_of(board))
        self.moves = sorted(moves, key=urgency.__getitem__, reverse=True)
        """The moves, best first."""
        self.depth = self.score = 0
        """The depth and the best score of the last iteration that was finished."""
        has_shapes = any(patterns.play(board, move)[1] for move in self.moves[: tuning.ROOT_WIDTH])
        self._max_depth = len(position.empty_squares) if has_shapes else 1
        self._start_iteration()

    def work(self, nodes: float) -> None:
        """Searches for so many more nodes, unless there is nothing more to see."""
        with self._budget.portion(nodes=nodes):
            while self.depth < self._max_depth and abs(self.score) < DECIDED:
                self._finish_iteration()
                self.depth, self.score = self.depth + 1, self._best
                self._start_iteration()

    def drop_best_move(self) -> None:
        """Forgets the first move, which has been proven to lose."""
        del self.moves[0]
        self.score = min(self.score, 0)
        self._start_iteration()

    def _start_iteration(self) -> None:
        self._rank, self._best = 0, -2 * WON

    def _finish_iteration(self) -> None:
        """Scores the moves one ply deeper. After an interruption it goes on at the same move."""
        while self._rank < len(self.moves) and (
            self._rank < tuning.ROOT_WIDTH or self._best < -DECIDED
        ):
            rank = self._rank
            score = self._score(self.moves[rank], rank)
            if score > self._best:
                self._best = score
                if score > -DECIDED:
                    self.moves.insert(0, self.moves.pop(rank))
            self._rank += 1

    def _score(self, move: Square, rank: int) -> int:
        """Returns the move's score, which is exact only if the move is the best so far."""
        after, noise = self._patterns.play(self._board, move), self._noise[move]
        limit = noise - self._best
        if rank:
            score = self._search.score(
                after, self.depth - RANK_REDUCTION[rank], limit - 1, limit, 1
            )
            if score >= limit:
                return noise - score
        return noise - self._search.score(after, self.depth, -2 * WON, limit, 1)


@lru_cache(maxsize=1)
def _cache_between_moves(size: Size) -> dict[int, CachedScore]:
    return {}
