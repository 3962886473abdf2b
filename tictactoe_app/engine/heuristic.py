"""The move to play if nothing is proven: the look-ahead's best, checked by the provers."""

from random import Random

from tictactoe_app.game import Position, Square

from . import tuning
from .alpha_beta import DECIDED
from .guided import GuidedProver
from .lookahead import Lookahead
from .questions import Provers, Question


class HeuristicChoice:
    """Has a move ready at every moment, and improves it in each round."""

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

    def look_ahead(self, nodes: float, full_search_share: float) -> None:
        """Searches deeper. The larger the full search's share of the round, the less it gets."""
        if self._lookahead is None:
            budget = self._provers.budget
            self._lookahead = Lookahead(self._position, self._moves, budget, self._random)
        if self._lookahead_nodes < tuning.LOOKAHEAD_FIRST_NODES:
            full_search_share = 0
        usual, near_proof = tuning.LOOKAHEAD_SHARE, tuning.LOOKAHEAD_SHARE_NEAR_PROOF
        nodes *= usual * (1 - full_search_share) + near_proof * full_search_share
        self._lookahead_nodes += nodes
        self._lookahead.work(nodes)

    def drop_losers(self, nodes: float, hold: Question) -> None:
        """Tries to refute the best move, and the next one if that works. It may answer `hold`."""
        lookahead, provers = self._lookahead, self._provers
        assert lookahead
        with provers.budget.portion(nodes):
            while lookahead.moves:
                move = lookahead.moves[0]
                if move not in self._refutations:
                    self._refutations[move] = provers.can_win(provers.grid.play(provers.root, move))
                refutation = self._refutations[move]
                refutation.work(nodes * tuning.REFUTATION_SHARE)
                if refutation.is_no:
                    hold.set_answer(move)
                if not refutation.is_yes:
                    return
                lookahead.drop_best_move()
            hold.set_answer(None)

    def prove_win(self, nodes: float, win: Question) -> None:
        """Tries to prove that the best move wins, if it looks strong or threats have failed."""
        provers, lookahead = self._provers, self._lookahead
        if not win.tries_threats or (lookahead and lookahead.score >= tuning.PROMISING_SCORE):
            self._may_win.setdefault(self.moves[0], True)
        for move in [move for move, is_open in self._may_win.items() if is_open]:
            if win.is_open and win.full_search_share < 1:
                allowed = nodes * tuning.WIN_PROOF_SHARE * (1 - win.full_search_share)
                with provers.budget.portion(allowed):
                    if self._guided.wins(self._position, provers.root, move):
                        win.set_answer(move)
                    self._may_win[move] = False
