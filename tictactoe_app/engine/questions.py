"""The two questions that the engine asks, and the three provers that work on each.

Can the player to move *win*? Can that player *hold*, which is to get at least a draw? Nobody knows
beforehand which question or which prover will be quick, so all of them get some nodes in every
round, and the rounds grow.
"""

from collections.abc import Iterator

from tictactoe_app.game import Position, Square

from . import tuning
from .blocking import BlockingProver
from .budget import Budget
from .full_search import FullProver
from .grid import State, grid_of
from .potential import potential, weigh
from .proof_numbers import ProofNumberSearch
from .table import Table
from .threats import ThreatProver


class Question:
    """Whether the player to move can win (if `attacking`) or hold. Work on it can be resumed."""

    def __init__(self, provers: "Provers", state: State, attacking: bool) -> None:
        self.is_yes = self.is_no = False
        self.move: Square | None = None
        """The move that wins or holds, if the answer is yes. To hold, it may be ANY_MOVE."""
        self.nodes = 0
        self._provers = provers
        self._state = state
        self._attacking = attacking
        attack_strength = potential(weigh(provers.grid, state.mine if attacking else state.theirs))
        self.full_search_share = 1 / max(attack_strength / tuning.PROVABLE_POTENTIAL, 1) ** 2
        """From 0 to 1: how much of each round the full search gets."""
        self.full_search_share /= max(state.empty.bit_count() / tuning.PROVABLE_SQUARES, 1)
        self.tries_threats = True
        self._has_many_empty = state.empty.bit_count() >= tuning.MANY_EMPTY_SQUARES
        self._tries_blocking = (
            self._has_many_empty and attack_strength <= tuning.BLOCKABLE_POTENTIAL
        )

    @property
    def is_open(self) -> bool:
        return not (self.is_yes or self.is_no)

    def set_answer(self, move: Square | None) -> None:
        """Records the answer: a move means yes, and None means no."""
        self.move, self.is_yes, self.is_no = move, move is not None, move is None

    def work(self, nodes: float) -> None:
        """Gives each prover its share of a round of so many nodes, unless the answer is known."""
        provers, nodes_before = self._provers, self._provers.budget.nodes
        self.work_by_threats(nodes if self._has_many_empty else nodes * tuning.CROWDED_THREAT_SHARE)
        nodes *= self.full_search_share
        if self._tries_blocking:
            self._tries_blocking = not self._ask(provers.blocking, nodes)
        self._ask(
            provers.full, nodes * (tuning.FULL_SEARCH_WHILE_BLOCKING if self._tries_blocking else 1)
        )
        self.nodes += provers.budget.nodes - nodes_before

    def work_by_threats(self, nodes: float) -> None:
        if self.tries_threats:
            self.tries_threats = not self._ask(self._provers.threats, nodes)

    def finish(self) -> "Question":
        """Works until the answer is known, or the budget is spent."""
        for nodes in rounds(self._provers.budget):
            self.work(nodes)
            if not self.is_open:
                break
        return self

    def _ask(self, prover: ProofNumberSearch | BlockingProver, nodes: float) -> bool:
        """Lets one prover work, and records its answer if that is a proof.

        Returns whether the prover has finished.
        """
        if self.is_open and nodes >= tuning.MIN_PROVER_NODES:
            with self._provers.budget.portion(nodes=nodes):
                search = prover.winning_move if self._attacking else prover.saving_move
                move = search(self._state)
                attack_wins = (move is not None) == self._attacking
                if prover.proves_wins if attack_wins else prover.proves_holds:
                    self.set_answer(move)
                return True
        return False


class Provers:
    """The provers for one position and those that follow from it. They share one table."""

    def __init__(self, position: Position, budget: Budget) -> None:
        self.grid = grid = grid_of(position.size)
        self.budget = budget
        table = Table()
        self.full = full = FullProver(grid, position, budget, table)
        self.root = full.root
        self.threats = ThreatProver(grid, budget, table)
        self.blocking = BlockingProver(grid, budget, table, full.root, full.representatives)

    def can_win(self, state: State) -> Question:
        return Question(self, state, attacking=True)

    def can_hold(self, state: State) -> Question:
        return Question(self, state, attacking=False)


def rounds(budget: Budget) -> Iterator[float]:
    """Yields the number of nodes for each round, growing until the budget is spent."""
    nodes: float = tuning.FIRST_ROUND_NODES
    while not budget.is_spent():
        yield nodes
        nodes *= tuning.ROUND_GROWTH
