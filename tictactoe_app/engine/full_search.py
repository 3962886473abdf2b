"""The full search: it leaves out no move that could matter, so its "no" is a proof too."""

from tictactoe_app.game import Position, Square

from . import tuning
from .budget import Budget
from .grid import Grid, State, set_bits
from .moves import Candidate, examine
from .proof_numbers import ProofNumberSearch
from .symmetry import representatives
from .table import Entry, Table


class FullProver(ProofNumberSearch):
    """Answers questions about one position and those that follow from it."""

    proves_wins, proves_holds = True, True
    switch_ratio = tuning.FULL_SWITCH_RATIO

    def __init__(self, grid: Grid, position: Position, budget: Budget, table: Table) -> None:
        super().__init__(grid, budget, table)
        self.root = grid.state_of(position)
        self.representatives = representatives(position)

    def _entry(self, state: State, attacking: bool, horizon: int) -> Entry:
        grid = self._grid
        # Marks that lie on no live line are left out of the key, so more positions share it.
        useful = grid.squares_on(grid.live(state.mine | state.theirs)) & state.empty
        key = self._key(state, useful, attacking, horizon)
        entry = self._table.get(key)
        if entry is None:
            found = examine(grid, self._forcing, state, set_bits(useful), attacking, horizon)
            if isinstance(found, list):
                at_root = state.empty == self.root.empty
                entry = _open_entry(self._distinct(found) if at_root else found, attacking)
            else:
                entry = Entry(success=found)
            self._table.add(key, entry)
        return entry

    def _distinct(self, candidates: list[Candidate]) -> list[Candidate]:
        """Keeps only the first of each set of moves that are mirror images."""
        first: dict[Square, Candidate] = {}
        for candidate in candidates:
            first.setdefault(self.representatives[candidate.move], candidate)
        return list(first.values())


def _open_entry(candidates: list[Candidate], attacking: bool) -> Entry:
    """Makes the first estimates: a stronger attack is cheaper to prove, and costlier to stop."""
    failures = [
        each.attack_strength if attacking else 1 / each.attack_strength for each in candidates
    ]
    successes = [
        (candidates[0].priority / each.priority) ** tuning.FULL_COST_EXPONENT / failure
        for each, failure in zip(candidates, failures, strict=True)
    ]
    return Entry.with_moves([each.move for each in candidates], successes, failures)
