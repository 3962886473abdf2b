"""Wins by forcing moves alone: each leaves a line one mark short, and the last leaves two.

Every reply is forced, so this search is narrow and quick. It may miss a win, since it follows
only moves that build on each other, but a win that it reports is real.
"""

from typing import NamedTuple

from tictactoe_app.game import Square

from . import tuning
from .budget import Budget
from .grid import Grid, State, highest_bit

EVERY_LINE = -1
UNLIMITED = 1_000  # more moves than any game has


class ForcedWin(NamedTuple):
    move: Square
    zone: int
    """The squares that matter: one more opposing mark anywhere else would not stop the win."""


class ForcingSearch:
    def __init__(self, grid: Grid, budget: Budget) -> None:
        self._grid = grid
        self._budget = budget
        self._give_up_at = 0

    def find_win(self, state: State, moves: int = UNLIMITED) -> ForcedWin | None:
        """Looks for a win in at most so many moves. The player must not have a win in one."""
        if not self._grid.needing(state.mine, 2):
            return None
        self._give_up_at = self._budget.nodes + tuning.MAX_FORCING_NODES
        return self._search(state, moves, EVERY_LINE)

    def _search(self, state: State, moves: int, focus: int) -> ForcedWin | None:
        if moves < 2:
            return None
        grid, through = self._grid, self._grid.lines_through
        empty, mine, theirs = state
        twos, threes = grid.needing(mine, 2), grid.needing(mine, 3)
        if theirs & grid.band:
            # The last block made a threat of its own. Go on only if blocking that is a threat too.
            candidates = grid.winning_squares(theirs, empty)
            if candidates.bit_count() > 1 or not through[highest_bit(candidates)] & twos:
                return None
        else:
            candidates = grid.squares_on(twos & focus) & empty

        promising = []
        while candidates:
            move = highest_bit(candidates)
            candidates ^= 1 << move
            blocks = grid.squares_on(twos & through[move]) & empty ^ 1 << move
            if blocks.bit_count() > 1:
                return ForcedWin(move, 1 << move | blocks | self._counters(state, move))
            block = highest_bit(blocks)
            if threes & through[move] & ~through[block]:  # it prepares another threat
                promising.append((move, block))

        for move, block in promising:
            if moves < 3 or self._budget.nodes >= self._give_up_at:
                break
            after = grid.play(grid.play(state, move), block)
            self._budget.visit(after.empty)
            if win := self._search(after, moves - 1, through[move]):
                zone = 1 << move | 1 << block | self._counters(state, move)
                return ForcedWin(move, zone | win.zone)
        return None

    def _counters(self, state: State, move: Square) -> int:
        """Returns the squares where one more mark would let the opponent win, and not block."""
        grid = self._grid
        twos = grid.needing(state.theirs, 2) & ~grid.lines_through[move]
        return grid.squares_on(twos) & state.empty
