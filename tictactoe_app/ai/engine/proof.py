"""Depth-first proof-number search: can the attacker force a line?

The player to move *succeeds* by winning if attacking, and by not losing if defending. One good
move proves success; to prove failure, every move must be refuted. The search keeps a guess at the
cost of either proof for each move, always works on the move that looks cheapest to prove good,
and turns back when another has come to look much cheaper. The guesses only steer. A cost of
exactly 0 is a finished proof, and nothing else is ever reported.
"""

from array import array
from math import inf

from tictactoe_app.game import Position, Square

from .budget import Budget
from .grid import Grid, State, highest, members
from .moves import Candidate, examine
from .symmetry import representatives
from .table import Entry, Table
from .threats import UNLIMITED, ThreatSearch

PATIENCE = 2.5  # stay with a move until it looks this many times dearer than the next best
FOCUS = 4  # a move with half the appeal is guessed to be 2**FOCUS times dearer to prove good
OVERLAP = 0.3  # refutations share positions, so all but the dearest count only this much

Costs = tuple[float, float, Square | None]
"""The cost of proving success, the cost of proving failure, and the move once it succeeds."""

FAILURE: Costs = (inf, 0, None)


class Prover:
    """Answers questions about one position and those that follow from it."""

    def __init__(self, grid: Grid, position: Position, budget: Budget, table: Table) -> None:
        self.root = grid.state_of(position)
        self.representatives = representatives(position)
        self._grid = grid
        self._budget = budget
        self._table = table
        self._threats = ThreatSearch(grid, budget)

    def winning_move(self, state: State, moves: int = UNLIMITED) -> Square | None:
        """A move that forces a win in at most so many moves, or None if there is none.

        If the budget runs out this raises, and asking again goes on from where it stopped.
        """
        return self._search(state, True, moves, inf, inf)[2]

    def saving_move(self, state: State, moves: int = UNLIMITED) -> Square | None:
        """A move (perhaps ANY_MOVE) that denies the opponent a win in so many moves, or None."""
        return self._search(state, False, moves, inf, inf)[2]

    def _search(
        self, state: State, attacking: bool, horizon: int, max_success: float, max_failure: float
    ) -> Costs:
        """Work on a position until it is settled, or one of its costs passes its limit."""
        grid, budget = self._grid, self._budget
        budget.visit(state.empty)
        next_horizon = horizon
        if horizon != UNLIMITED:
            state = self._within_horizon(state, attacking, horizon)
            next_horizon -= attacking

        empty, mine, theirs = state
        if mine & grid.band:
            return 0, inf, highest(grid.winning_squares(mine, empty))
        if theirs & grid.band:
            blocks = grid.winning_squares(theirs, empty)
            if blocks.bit_count() > 1:
                return FAILURE
            after = grid.play(state, highest(blocks))
            failure, success, _ = self._search(
                after, not attacking, next_horizon, max_failure, max_success
            )
            return success, failure, None if success else highest(blocks)

        entry = self._entry(state, attacking, horizon)
        while entry.moves:
            successes, failures = entry.success_costs, entry.failure_costs
            success, dearest = min(successes), max(failures)
            failure = dearest + OVERLAP * (sum(failures) - dearest)
            if success > max_success or failure > max_failure:
                return success, failure, None

            best = successes.index(success)
            runner_up = sorted(successes)[1] if len(successes) > 1 else inf
            nodes_before = budget.nodes
            entry.work += 1  # so that the table keeps it while the search below is under way
            # The opponent's failure is this player's success, and the other way round.
            failures[best], successes[best], _ = self._search(
                grid.play(state, entry.moves[best]),
                not attacking,
                next_horizon,
                failures[best] + (max_failure - failure),
                min(max_success, runner_up * PATIENCE),
            )
            entry.work += budget.nodes - nodes_before
            entry.settle(best)
        return FAILURE if entry.success is None else (0, inf, entry.success)

    def _within_horizon(self, state: State, attacking: bool, horizon: int) -> State:
        """The state without the lines that there is no time to complete."""
        within = self._grid.within
        their_moves = max(horizon - attacking, 0)
        return State(state.empty, within(state.mine, horizon), within(state.theirs, their_moves))

    def _entry(self, state: State, attacking: bool, horizon: int) -> Entry:
        """What is known about the position, after a first look if it is new."""
        grid = self._grid
        empty, mine, theirs = state
        # Marks that lie on no live line are left out of the key, so more positions share it.
        useful = grid.squares_on(grid.live(mine | theirs)) & empty
        lines = mine << grid.width * grid.size.win_length | theirs
        key = ((lines << len(grid.lines_through) | useful) * (UNLIMITED + 1) + horizon) * 2
        entry = self._table.get(key + attacking)
        if entry is None:
            found = examine(grid, self._threats, state, members(useful), attacking, horizon)
            if isinstance(found, list):
                at_root = empty == self.root.empty
                entry = _open_entry(self._distinct(found) if at_root else found, attacking)
            else:
                entry = Entry(success=found)
            self._table.add(key + attacking, entry)
        return entry

    def _distinct(self, candidates: list[Candidate]) -> list[Candidate]:
        """The first of each set of mirror images."""
        first: dict[Square, Candidate] = {}
        for candidate in candidates:
            first.setdefault(self.representatives[candidate.move], candidate)
        return list(first.values())


def _open_entry(candidates: list[Candidate], attacking: bool) -> Entry:
    """First guesses: the stronger the attack, the cheaper to prove it and the dearer to stop it."""
    entry = Entry()
    if candidates:
        top = candidates[0].appeal
        failures = [each.danger if attacking else 1 / each.danger for each in candidates]
        successes = [
            (top / each.appeal) ** FOCUS / failure
            for each, failure in zip(candidates, failures, strict=True)
        ]
        entry.moves = array("H", [each.move for each in candidates])
        entry.success_costs, entry.failure_costs = array("d", successes), array("d", failures)
    return entry
