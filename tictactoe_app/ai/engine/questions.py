"""The two questions that the engine asks, and the three provers that take turns at each.

Can the player to move *win*? Can that player *hold*, which is to get at least a draw? Nobody
knows beforehand which question or which prover will be quick, so all get ever longer turns.
"""

from collections.abc import Iterator

from tictactoe_app.game import Position, Square

from .blocking import BlockingProver
from .budget import Budget
from .grid import State, grid_of
from .potential import potential, weigh
from .proof import Prover
from .proof_numbers import ProofNumberSearch
from .table import Table
from .threats import ThreatProver

FIRST_TURN = 32  # nodes
GROWTH = 1.5
SHORTEST_TURN = 2  # a prover waits until its share is this many nodes

# The full search seldom finishes with more than these, so its share shrinks beyond them.
PROVABLE_POTENTIAL = 4
PROVABLE_SQUARES = 40
ROOMY_SQUARES = 36  # with fewer empty, the full search is about as quick as the others
THREATS_IF_CRAMPED = 0.1  # of a turn
BLOCKABLE_POTENTIAL = 2.5  # blocking alone is not tried above this
BEHIND_BLOCKING = 0.2  # of the full search's share, while blocking may still do the job


class Question:
    """Can the player to move win, if attacking, or else hold? It can be worked on bit by bit."""

    def __init__(self, provers: "Provers", state: State, attacking: bool) -> None:
        self.is_yes = self.is_no = False
        self.move: Square | None = None
        """With a yes, the move that does it. To hold, that may be ANY_MOVE."""
        self.nodes = 0
        self._provers = provers
        self._state = state
        self._attacking = attacking
        danger = potential(weigh(provers.grid, state.mine if attacking else state.theirs))
        self.hope = 1 / max(danger / PROVABLE_POTENTIAL, 1) ** 2
        """From 0 to 1: how much of each turn the full search is worth."""
        self.hope /= max(state.empty.bit_count() / PROVABLE_SQUARES, 1)
        self.tries_threats = True
        self._is_roomy = state.empty.bit_count() >= ROOMY_SQUARES
        self._tries_blocking = self._is_roomy and danger <= BLOCKABLE_POTENTIAL

    @property
    def is_open(self) -> bool:
        return not (self.is_yes or self.is_no)

    def settle(self, move: Square | None) -> None:
        """Take a move for a yes, or None for a no."""
        self.move, self.is_yes, self.is_no = move, move is not None, move is None

    def work(self, nodes: float) -> None:
        """Give each prover its share of a turn of so many nodes, unless the answer is known."""
        provers, nodes_before = self._provers, self._provers.budget.nodes
        self.work_by_threats(nodes if self._is_roomy else nodes * THREATS_IF_CRAMPED)
        nodes *= self.hope
        if self._tries_blocking:
            self._tries_blocking = not self._ask(provers.blocking, nodes)
        self._ask(provers.full, nodes * (BEHIND_BLOCKING if self._tries_blocking else 1))
        self.nodes += provers.budget.nodes - nodes_before

    def work_by_threats(self, nodes: float) -> None:
        if self.tries_threats:
            self.tries_threats = not self._ask(self._provers.threats, nodes)

    def finish(self) -> "Question":
        """Work until the answer is known, or the budget is spent."""
        for nodes in turns(self._provers.budget):
            self.work(nodes)
            if not self.is_open:
                break
        return self

    def _ask(self, prover: ProofNumberSearch | BlockingProver, nodes: float) -> bool:
        """Let one prover work, and believe what it can prove. False if it has more to do."""
        if self.is_open and nodes >= SHORTEST_TURN:
            with self._provers.budget.portion(nodes=nodes):
                search = prover.winning_move if self._attacking else prover.saving_move
                move = search(self._state)
                attack_wins = (move is not None) == self._attacking
                if prover.proves_wins if attack_wins else prover.proves_holds:
                    self.settle(move)
                return True
        return False


class Provers:
    """The provers for one position and those that follow from it. They share one table."""

    def __init__(self, position: Position, budget: Budget) -> None:
        self.grid = grid = grid_of(position.size)
        self.budget = budget
        table = Table()
        self.full = full = Prover(grid, position, budget, table)
        self.root = full.root
        self.threats = ThreatProver(grid, budget, table)
        self.blocking = BlockingProver(grid, budget, table, full.root, full.representatives)

    def can_win(self, state: State) -> Question:
        return Question(self, state, attacking=True)

    def can_hold(self, state: State) -> Question:
        return Question(self, state, attacking=False)


def turns(budget: Budget) -> Iterator[float]:
    """Ever longer turns, in nodes, until the budget is spent."""
    nodes: float = FIRST_TURN
    while not budget.is_spent():
        yield nodes
        nodes *= GROWTH
