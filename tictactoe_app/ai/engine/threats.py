"""The search that only threatens: it proves that an attack wins, and nothing else.

A move *threatens* if, should the defender pass, the attacker would win by forcing moves. An open
three does. The attacker may play only moves that force or threaten, and gives up after any other.
The defender needs to try only the squares on which the threat depends. Both have a handful of
moves, whatever the size of the board, so the search goes deep. If this weakened attacker wins, so
does the real one. If it doesn't, nothing is proven.
"""

from tictactoe_app.game import Square

from .budget import Budget
from .defence import ANY_MOVE
from .forcing import UNLIMITED
from .grid import Grid, State, members
from .potential import by_appeal, square_weights
from .proof_numbers import ProofNumberSearch
from .table import Entry, Table

# What a line through a square adds to the square's appeal, by the marks that the line needs.
OWN_ATTACK = {2: 0.28, 3: 0.22, 4: 0.07}
OWN_DEFENCE = {2: 0.5, 3: 1.0}
AGAINST_DEFENDER = {2: 0.15, 3: 0.045}
AGAINST_ATTACKER = {2: 3.0, 3: 1.0}
FOCUS = 3  # an attack with half the appeal is guessed to be 2**FOCUS times dearer to prove
COUNTER_COST = 0.3  # and this much dearer for each line on which the defender can force
REFUTATION_COST = 0.3  # the first guess for each of the defender's moves
REPEAT_COST = 0.01  # the first guess for an attack that has won with the same lines before
MAX_REMEMBERED = 20_000  # of those attacks


class ThreatProver(ProofNumberSearch):
    proves_wins, proves_holds = True, False
    patience = 1.5

    def __init__(self, grid: Grid, budget: Budget, table: Table) -> None:
        super().__init__(grid, budget, table)
        # Most of the defender's moves leave the attacker's short lines alone, and the win too.
        self._won_before: dict[int, Square] = {}

    def saving_move(self, state: State, moves: int = UNLIMITED) -> Square | None:
        """None if every move loses to threats. A move proves nothing.

        The attacker's last move need not have been a threat: it is enough that a pass would lose.
        """
        grid = self._grid
        is_urgent = (state.mine | state.theirs) & grid.band
        if is_urgent or self._forcing.find_win(state.passed(), moves):
            return super().saving_move(state, moves)
        if self.winning_move(state.passed(), moves) is None:
            return ANY_MOVE
        for move in by_appeal(grid, state, members(state.empty)):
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
        if len(self._won_before) >= MAX_REMEMBERED:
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
        moves = members(squares)
        known = self._won_before.get(hash(grid.within(state.mine, 3)))
        appeals = self._appeals(state, moves, OWN_ATTACK, AGAINST_DEFENDER)
        delay = 1 + COUNTER_COST * grid.needing(state.theirs, 2).bit_count()
        costs = [
            REPEAT_COST if move == known else delay / appeal**FOCUS
            for move, appeal in zip(moves, appeals, strict=True)
        ]
        return Entry.with_moves(moves, costs, [1.0] * len(moves))

    def _defences(self, state: State, horizon: int) -> Entry:
        threat = self._forcing.find_win(state.passed(), horizon)
        if not threat:
            return Entry(success=ANY_MOVE)
        moves = members(threat.zone)
        appeals = self._appeals(state, moves, OWN_DEFENCE, AGAINST_ATTACKER)
        best = max(appeals) + 0.5
        costs = [best / (appeal + 0.5) for appeal in appeals]
        return Entry.with_moves(moves, costs, [REFUTATION_COST] * len(moves))

    def _appeals(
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
