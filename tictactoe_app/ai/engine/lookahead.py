"""A good guess where there is no proof: alpha-beta over the likeliest moves, to a fixed depth.

Nothing found here is ever reported as a value.
"""

from collections.abc import Iterator
from math import inf
from random import Random

from tictactoe_app.game import Square

from .budget import Budget
from .grid import Grid, State, highest, members
from .potential import potential, square_weights, weigh
from .threats import ThreatSearch

RATIO = 0.25  # a line is worth this much of one that needs a mark less
INITIATIVE = 1.4  # lines are worth more to the player who is to move
ROOT_WIDTH = 12
WIDTH = 6
WON = 1e6  # above any sum of weights


def by_appeal(grid: Grid, state: State, squares: list[Square]) -> list[Square]:
    """The squares, heaviest first for both players together. Equals keep their order."""
    weighted = weigh(grid, state.mine, RATIO) + weigh(grid, state.theirs, RATIO)
    weights = square_weights(weighted, [grid.lines_through[square] for square in squares])
    return sorted(squares, key=dict(zip(squares, weights, strict=True)).__getitem__, reverse=True)


class Lookahead:
    def __init__(self, grid: Grid, budget: Budget) -> None:
        self._grid = grid
        self._budget = budget
        self._threats = ThreatSearch(grid, budget)

    def rankings(
        self, state: State, moves: list[Square], random: Random | None
    ) -> Iterator[list[Square]]:
        """The moves, best first, as judged one ply ahead, then two, and so on."""
        leaders, rest = moves[:ROOT_WIDTH], moves[ROOT_WIDTH:]
        # Chance may tip the balance by as much as one line with a single mark.
        nudge = RATIO ** (self._grid.size.win_length - 1)
        luck = {move: random.random() * nudge if random else 0.0 for move in leaders}
        for depth in range(state.empty.bit_count()):
            scores: dict[Square, float] = {}
            best = -inf
            for move in leaders:
                after = self._grid.play(state, move)
                scores[move] = luck[move] - self._score(after, depth, -inf, luck[move] - best)
                best = max(best, scores[move])
            leaders.sort(key=scores.__getitem__, reverse=True)
            yield leaders + rest

    def _score(self, state: State, depth: int, alpha: float, beta: float) -> float:
        """How good the state looks for the player to move. An earlier win scores higher."""
        grid = self._grid
        empty, mine, theirs = state
        self._budget.visit(empty)
        if mine & grid.band:
            return WON + empty.bit_count()
        if blocks := grid.winning_squares(theirs, empty):  # a forced reply costs no depth
            return -self._score(grid.play(state, highest(blocks)), depth, -beta, -alpha)
        if self._threats.find_win(state):
            return WON + empty.bit_count() - 2
        if depth == 0 or not mine | theirs:
            own, other = weigh(grid, mine, RATIO), weigh(grid, theirs, RATIO)
            return INITIATIVE * potential(own) - potential(other)

        threat = self._threats.find_win(state.passed())
        squares = members(threat.zone if threat else self._near_marks(state))
        best = -inf
        for move in by_appeal(grid, state, squares)[:WIDTH]:
            score = -self._score(grid.play(state, move), depth - 1, -beta, -max(alpha, best))
            best = max(best, score)
            if best >= beta:
                break
        return best

    def _near_marks(self, state: State) -> int:
        """The empty squares of lines that have been started, or failing that, all of them."""
        grid = self._grid
        started = grid.within(state.mine | state.theirs, grid.size.win_length - 1)
        return grid.squares_on(grid.live(started)) & state.empty or state.empty
