"""A good guess where there is no proof: rank the moves by looking one ply ahead, then two, ...

Nothing found here is ever reported as a value.
"""

from functools import lru_cache
from random import Random

from tictactoe_app.game import Position, Size, Square

from .alpha_beta import DECIDED, RANK_COST, WON, AlphaBeta, Memo
from .budget import Budget
from .evaluation import urgencies
from .patterns import patterns_of

WIDTH = 24  # moves weighed against each other, unless all of them lose
LUCK = 4  # with a seed, chance adds less than this to each move's score


class Lookahead:
    def __init__(
        self, position: Position, moves: list[Square], budget: Budget, random: Random | None
    ) -> None:
        """Nobody may have a win in one. Of moves that look alike, the earlier is preferred."""
        self._patterns = patterns = patterns_of(position.size)
        self._board = board = patterns.board_of(position)
        self._budget = budget
        # On the clock, go on from what earlier moves found. A node budget promises the same
        # answer every time, so it starts afresh.
        memos = _lasting_memos(position.size) if budget.is_timed else {}
        self._search = AlphaBeta(patterns, budget, memos)
        self._luck = {move: random.randrange(LUCK) if random else 0 for move in moves}

        urgency = urgencies(*self._search.shapes_of(board))
        self.moves = sorted(moves, key=urgency.__getitem__, reverse=True)
        """The best first."""
        self.depth = self.score = 0
        """Of the last round that was finished."""
        has_shapes = any(patterns.play(board, move)[1] for move in self.moves[:WIDTH])
        self._max_depth = len(position.empty_squares) if has_shapes else 1
        self._start_round()

    def work(self, nodes: float) -> None:
        """Go on for so many nodes, unless there is nothing more to see."""
        with self._budget.portion(nodes=nodes):
            while self.depth < self._max_depth and abs(self.score) < DECIDED:
                self._finish_round()
                self.depth, self.score = self.depth + 1, self._best
                self._start_round()

    def drop_favourite(self) -> None:
        """Forget the first move, which has been proven to lose."""
        del self.moves[0]
        self.score = min(self.score, 0)
        self._start_round()

    def _start_round(self) -> None:
        self._rank, self._best = 0, -2 * WON

    def _finish_round(self) -> None:
        """Score the moves one ply deeper. If this is interrupted, it goes on at the same move."""
        while self._rank < len(self.moves) and (self._rank < WIDTH or self._best < -DECIDED):
            rank = self._rank
            score = self._score(self.moves[rank], rank)
            if score > self._best:
                self._best = score
                if score > -DECIDED:
                    self.moves.insert(0, self.moves.pop(rank))
            self._rank += 1

    def _score(self, move: Square, rank: int) -> int:
        """Exact if the move is the best so far."""
        after, luck = self._patterns.play(self._board, move), self._luck[move]
        limit = luck - self._best
        if rank:
            score = self._search.score(after, self.depth - RANK_COST[rank], limit - 1, limit, 1)
            if score >= limit:
                return luck - score
        return luck - self._search.score(after, self.depth, -2 * WON, limit, 1)


@lru_cache(maxsize=1)
def _lasting_memos(size: Size) -> dict[int, Memo]:
    return {}
