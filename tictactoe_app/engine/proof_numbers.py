"""Depth-first proof-number search: can the attacker force a line?

The player to move *succeeds* by winning if attacking, and by not losing if defending. One good
move proves success; to prove failure, every move must be refuted. For each move the search
estimates the cost of either proof: its proof and disproof numbers. It works on the move that looks
cheapest to prove good, and turns back when another looks much cheaper. The estimates only order the
search. A cost of exactly 0 is a finished proof, and nothing else is ever reported.
"""

from abc import ABC, abstractmethod
from math import inf
from typing import NamedTuple

from tictactoe_app.game import Square

from . import tuning
from .budget import Budget
from .forcing import UNLIMITED, ForcingSearch
from .grid import Grid, State, highest_bit
from .table import Entry, Table


class Costs(NamedTuple):
    """What it would cost to finish either proof, for the player to move."""

    success: float
    failure: float
    move: Square | None = None
    """The move that succeeds, once that is proven."""


FAILED = Costs(success=inf, failure=0)


class ProofNumberSearch(ABC):
    """The search itself. A subclass says which moves it tries."""

    proves_wins: bool
    proves_holds: bool
    """Whether its answer is a proof when the attack wins, and when the attack fails."""
    switch_ratio: float
    """The search stays with a move until it looks this many times as costly as the next best."""

    def __init__(self, grid: Grid, budget: Budget, table: Table) -> None:
        self._grid = grid
        self._budget = budget
        self._table = table
        self._forcing = ForcingSearch(grid, budget)

    def winning_move(self, state: State, moves: int = UNLIMITED) -> Square | None:
        """Returns a move that forces a win in at most so many moves, or None if it finds none.

        If the budget runs out this raises, and asking again goes on from where it stopped.
        """
        return self._search(state, True, moves, inf, inf).move

    def saving_move(self, state: State, moves: int = UNLIMITED) -> Square | None:
        """Returns a move (perhaps ANY_MOVE) that stops such a win by the opponent, or None."""
        return self._search(state, False, moves, inf, inf).move

    @abstractmethod
    def _entry(self, state: State, attacking: bool, horizon: int) -> Entry:
        """Returns the table's entry for a position with no win in one, making it if it is new."""

    def _note_win(self, state: State, move: Square) -> None:  # noqa: B027
        """Called when an attacking move has been proven, for a subclass to learn from."""

    def _search(
        self, state: State, attacking: bool, horizon: int, max_success: float, max_failure: float
    ) -> Costs:
        """Works on a position until it is proven, or one of its costs passes its limit.

        `horizon` is the number of moves that the attacker has left.
        """
        grid, budget = self._grid, self._budget
        budget.visit(state.empty)
        next_horizon = horizon
        if horizon != UNLIMITED:
            state = self._within_horizon(state, attacking, horizon)
            next_horizon -= attacking

        empty, mine, theirs = state
        if mine & grid.band:
            return Costs(0, inf, highest_bit(grid.winning_squares(mine, empty)))
        if theirs & grid.band:
            blocks = grid.winning_squares(theirs, empty)
            if blocks.bit_count() > 1:
                return FAILED
            block = highest_bit(blocks)
            reply = self._search(
                grid.play(state, block), not attacking, next_horizon, max_failure, max_success
            )
            return Costs(reply.failure, reply.success, None if reply.failure else block)

        entry = self._entry(state, attacking, horizon)
        while entry.moves:
            successes, failures = entry.success_costs, entry.failure_costs
            success, costliest = min(successes), max(failures)
            failure = costliest + tuning.REFUTATION_OVERLAP * (sum(failures) - costliest)
            if success > max_success or failure > max_failure:
                return Costs(success, failure)

            best = successes.index(success)
            runner_up = sorted(successes)[1] if len(successes) > 1 else inf
            nodes_before = budget.nodes
            entry.work += 1  # so that the table keeps it while the search below is under way
            reply = self._search(
                grid.play(state, entry.moves[best]),
                not attacking,
                next_horizon,
                max_success=failures[best] + (max_failure - failure),
                max_failure=min(max_success, runner_up * self.switch_ratio),
            )
            entry.work += budget.nodes - nodes_before
            # The opponent's failure is this player's success, and the other way round.
            entry.update(best, success_cost=reply.failure, failure_cost=reply.success)
            if attacking and entry.success is not None:
                self._note_win(state, entry.success)
        return FAILED if entry.success is None else Costs(0, inf, entry.success)

    def _within_horizon(self, state: State, attacking: bool, horizon: int) -> State:
        """Returns the state without the lines that there is no time to complete."""
        within = self._grid.within
        their_moves = max(horizon - attacking, 0)
        return State(state.empty, within(state.mine, horizon), within(state.theirs, their_moves))

    def _key(self, state: State, squares: int, attacking: bool, horizon: int) -> int:
        """Packs all that decides the rest of the game into one number, for the table.

        `squares` are the empty squares that still matter.
        """
        size = self._grid.size
        lines = state.mine << self._grid.width * size.win_length | state.theirs
        # The last two bits tell the provers apart, since they share a table.
        question = horizon << 3 | attacking << 2 | self.proves_holds << 1 | 1
        return (lines << size.area | squares) << 13 | question
