"""The move to play if nothing is proven: the look-ahead's favourite, checked by the provers."""

from random import Random

from tictactoe_app.game import Position, Square

from .alpha_beta import DECIDED
from .guided import GuidedProver
from .lookahead import Lookahead
from .questions import Provers, Question

# The look-ahead's nodes are several times quicker than a prover's, so it gets more of them.
LOOKAHEAD_SHARE = 4  # of a turn
SHARE_BESIDE_PROOF = 0.4  # in its place where a proof is in reach,
FIRST_NODES = 1_500  # once the look-ahead has had these
REFUTATION_SHARE = 0.5  # for proving that its favourite loses
ATTACK_SHARE = 2  # for proving that it wins
PROMISING = 120  # the score from which that is worth a try


class Guess:
    """Has a move ready at every moment, and a better one after each turn."""

    def __init__(
        self, position: Position, provers: Provers, moves: list[Square], random: Random | None
    ) -> None:
        self._position = position
        self._provers = provers
        self._random = random
        self._moves = moves
        self._lookahead: Lookahead | None = None  # a quick proof never needs one
        self._lookahead_nodes = 0.0
        self._refutations: dict[Square, Question] = {}
        self._guided = GuidedProver(provers)
        self._may_win: dict[Square, bool] = {}

    @property
    def moves(self) -> list[Square]:
        """All the moves, the best first. Of those that lose, the hardest to refute is the best."""
        if self._lookahead is None:
            return self._moves
        losers = [move for move, question in self._refutations.items() if question.is_yes]
        losers.sort(key=lambda move: self._refutations[move].nodes, reverse=True)
        others = self._lookahead.moves
        return losers + others if self._lookahead.score < -DECIDED else others + losers

    @property
    def depth(self) -> int:
        return max(self._lookahead.depth, 1) if self._lookahead else 1

    def look_ahead(self, nodes: float, hope: float) -> None:
        """`hope` is the share of the turn that the full search gets."""
        if self._lookahead is None:
            budget = self._provers.budget
            self._lookahead = Lookahead(self._position, self._moves, budget, self._random)
        if self._lookahead_nodes < FIRST_NODES:
            hope = 0
        nodes *= LOOKAHEAD_SHARE * (1 - hope) + SHARE_BESIDE_PROOF * hope
        self._lookahead_nodes += nodes
        self._lookahead.work(nodes)

    def drop_losers(self, nodes: float, hold: Question) -> None:
        """Try to refute the favourite, and the next one if that works. It may answer `hold`."""
        lookahead, provers = self._lookahead, self._provers
        assert lookahead
        with provers.budget.portion(nodes):
            while lookahead.moves:
                move = lookahead.moves[0]
                if move not in self._refutations:
                    self._refutations[move] = provers.can_win(provers.grid.play(provers.root, move))
                refutation = self._refutations[move]
                refutation.work(nodes * REFUTATION_SHARE)
                if refutation.is_no:
                    hold.settle(move)
                if not refutation.is_yes:
                    return
                lookahead.drop_favourite()
            hold.settle(None)

    def prove_win(self, nodes: float, win: Question) -> None:
        """Try to prove that a favourite wins, if it looks strong or threats alone will not do."""
        provers, lookahead = self._provers, self._lookahead
        if not win.tries_threats or (lookahead and lookahead.score >= PROMISING):
            self._may_win.setdefault(self.moves[0], True)
        for move in [move for move, is_open in self._may_win.items() if is_open]:
            if win.is_open and win.hope < 1:
                with provers.budget.portion(nodes * ATTACK_SHARE * (1 - win.hope)):
                    if self._guided.wins(self._position, provers.root, move):
                        win.settle(move)
                    self._may_win[move] = False
