"""The search that only blocks: it proves that an attack fails, and nothing else.

The defender gives up all lines of its own and tries only a few replies, which are chosen to bring
a pairing closer. That makes it many times quicker than the full search on large, drawn boards. If
this weakened defender holds, so does the real one. If it doesn't, nothing is proven.
"""

from collections.abc import Sequence

from tictactoe_app.game import Square

from . import tuning
from .budget import Budget
from .defence import Defence
from .grid import Grid, State, highest_bit, set_bits
from .pairing import merge_into_groups
from .potential import square_weights, weigh
from .table import Entry, Table


class BlockingProver:
    proves_wins, proves_holds = False, True

    def __init__(
        self, grid: Grid, budget: Budget, table: Table, root: State, mirrors: Sequence[Square]
    ) -> None:
        """`mirrors` has the representative of each square in the position `root`."""
        self._grid = grid
        self._budget = budget
        self._table = table
        self._root = root
        self._mirrors = mirrors

    def winning_move(self, state: State) -> Square | None:
        """Returns None if the player to move cannot force a line. A move proves nothing."""
        return self._search(state.mine, state.empty, attacking=True)

    def saving_move(self, state: State) -> Square | None:
        """Returns a move (perhaps ANY_MOVE) that stops the opponent. None proves nothing."""
        return self._search(state.theirs, state.empty, attacking=False)

    def _search(self, lines: int, empty: int, attacking: bool) -> Square | None:
        """Returns a move that succeeds for the player to move, given the attacker's lines."""
        grid = self._grid
        self._budget.visit(empty)
        if wins := grid.winning_squares(lines, empty):
            move = highest_bit(wins)
            return move if attacking or self._holds_after(lines, empty, move) else None

        squares = set_bits(grid.squares_on(grid.live(lines)) & empty)
        key = (lines << grid.size.area | empty) << 2 | attacking << 1  # even, unlike the others'
        entry = self._table.get(key)
        if entry is None:
            nodes_before = self._budget.nodes
            defence = Defence(grid, lines, squares)
            find_move = self._attack if attacking else self._defend
            # Twins stop their lines whatever else happens, so the search goes on without them.
            entry = Entry(find_move(defence, grid.only(lines, defence.lines), empty, squares))
            entry.work = self._budget.nodes - nodes_before
            self._table.add(key, entry)
        return entry.success

    def _attack(
        self, defence: Defence, lines: int, empty: int, squares: list[Square]
    ) -> Square | None:
        grid = self._grid
        candidates_left = defence.attacking_squares()
        mirrors = self._mirrors if empty == self._root.empty else range(grid.size.area)
        kept, tried = 0, set()
        for weight, move in sorted(zip(defence.weights, squares, strict=True), reverse=True):
            if not weight or defence.potential + weight < 1:
                break
            if candidates_left >> move & 1 and not grid.is_dominated(move, defence.lines, kept):
                kept |= 1 << move
                if mirrors[move] not in tried:
                    tried.add(mirrors[move])
                    if self._search(grid.advance(lines, move), empty ^ 1 << move, False) is None:
                        return move
        return None

    def _defend(
        self, defence: Defence, lines: int, empty: int, squares: list[Square]
    ) -> Square | None:
        if (move := defence.holding_move()) is not None:
            return move
        grid = self._grid
        crossings = [grid.lines_through[square] for square in squares]
        weights = square_weights(weigh(grid, lines, tuning.BLOCKING_RATIO), crossings)
        worth = dict(zip(squares, weights, strict=True))
        for group in merge_into_groups(grid, defence.lines, empty):
            for square in set_bits(group):
                worth[square] += (
                    tuning.BLOCKED_GROUP_WORTH * tuning.BLOCKING_RATIO**grid.size.win_length
                )
        replies = sorted(squares, key=worth.__getitem__, reverse=True)[: tuning.BLOCKING_REPLIES]
        return next((move for move in replies if self._holds_after(lines, empty, move)), None)

    def _holds_after(self, lines: int, empty: int, move: Square) -> bool:
        return self._search(self._grid.block(lines, move), empty ^ 1 << move, True) is None
