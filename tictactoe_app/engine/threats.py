"""The search that only threatens: it proves that an attack wins, and nothing else.

A move *threatens* if, should the defender pass, the attacker would win by forcing moves. An open
three does. The attacker may play only moves that force or threaten, and gives up after any other.
The defender needs to try only the squares on which the threat depends. Both have a handful of
moves, whatever the size of the board, so the search goes deep. If this weakened attacker wins, so
does the real one. If it doesn't, nothing is proven.
"""

from tictactoe_app.game import Square

from . import tuning
from .budget import Budget
from .defence import ANY_MOVE
from .forcing import UNLIMITED
from .grid import Grid, State, set_bits
from .potential import order_by_priority, square_weights
from .proof_numbers import ProofNumberSearch
from .table import Entry, Table


class ThreatProver(ProofNumberSearch):
    proves_wins, proves_holds = True, False
    switch_ratio = tuning.THREAT_SWITCH_RATIO

    def __init__(self, grid: Grid, budget: Budget, table: Table) -> None:
        super().__init__(grid, budget, table)
        # Most of the defender's moves leave the attacker's short lines alone, and the win too.
        self._won_before: dict[int, Square] = {}

    def saving_move(self, state: State, moves: int = UNLIMITED) -> Square | None:
        """Returns None if every move loses to threats. If it returns a move, nothing is proven.

        The attacker's last move need not have been a threat: it is enough that a pass would lose.
        """
        grid = self._grid
        is_urgent = (state.mine | state.theirs) & grid.band
        if is_urgent or self._forcing.find_win(state.passed(), moves):
            return super().saving_move(state, moves)
        if self.winning_move(state.passed(), moves) is None:
            return ANY_MOVE
        for move in order_by_priority(grid, state, set_bits(state.empty)):
            if self.winning_move(grid.play(state, move), moves) is None:
                return move
        return None

    def _entry(self, state: State, attacking: bool, horizon: int) -> Entry:
        key = self._key(state, state.empty, attacking, horizon)
        entry = self._table.get(key)
        if entry is None:
            entry = self._attacks(state, horizon) if attacking else self._defences(state, horizon)
            self._table.add(key, entry)
        return entry

    def _note_win(self, state: State, move: Square) -> None:
        if len(self._won_before) >= tuning.MAX_KNOWN_ATTACKS:
            self._won_before.clear()
        self._won_before[hash(self._grid.within(state.mine, 3))] = move

    def _attacks(self, state: State, horizon: int) -> Entry:
        if win := self._forcing.find_win(state, horizon):
            return Entry(success=win.move)
        grid = self._grid
        forcing = grid.squares_on(grid.needing(state.mine, 2))
        squares = (forcing | grid.squares_on(grid.needing(state.mine, 3))) & state.empty
        if squares and (counter := self._forcing.find_win(state.passed())):
            squares &= counter.zone | forcing
        moves = set_bits(squares)
        known = self._won_before.get(hash(grid.within(state.mine, 3)))
        priorities = self._priorities(
            state, moves, tuning.ATTACKER_OWN_LINES, tuning.ATTACKER_OTHER_LINES
        )
        delay = 1 + tuning.COUNTER_THREAT_COST * grid.needing(state.theirs, 2).bit_count()
        costs = [
            tuning.KNOWN_ATTACK_COST
            if move == known
            else delay / priority**tuning.THREAT_COST_EXPONENT
            for move, priority in zip(moves, priorities, strict=True)
        ]
        return Entry.with_moves(moves, costs, [1.0] * len(moves))

    def _defences(self, state: State, horizon: int) -> Entry:
        threat = self._forcing.find_win(state.passed(), horizon)
        if not threat:
            return Entry(success=ANY_MOVE)
        moves = set_bits(threat.zone)
        priorities = self._priorities(
            state, moves, tuning.DEFENDER_OWN_LINES, tuning.DEFENDER_OTHER_LINES
        )
        best = max(priorities) + 0.5
        costs = [best / (priority + 0.5) for priority in priorities]
        return Entry.with_moves(moves, costs, [tuning.REFUTATION_COST] * len(moves))

    def _priorities(
        self, state: State, moves: list[Square], own: dict[int, float], other: dict[int, float]
    ) -> list[float]:
        grid = self._grid
        weighted = [
            (line_set, weight)
            for lines, weights in ((state.mine, own), (state.theirs, other))
            for marks, weight in weights.items()
            if (line_set := grid.needing(lines, marks))
        ]
        return square_weights(weighted, [grid.lines_through[move] for move in moves])
