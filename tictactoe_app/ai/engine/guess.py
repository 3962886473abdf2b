"""The move to play if nothing is proven: the look-ahead's favourite, checked by the provers."""

from random import Random

from tictactoe_app.game import Position, Square

from .lookahead import Lookahead
from .questions import Provers, Question

# The look-ahead's nodes are several times quicker than a prover's, so it gets more of them.
LOOKAHEAD_SHARE = 6  # of a turn
SHARE_BESIDE_PROOF = 0.4  # in its place where a proof is in reach,
FIRST_NODES = 4_000  # once the look-ahead has had these
REFUTATION_SHARE = 0.5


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
        self._escapes: dict[Square, Question] = {}

    @property
    def moves(self) -> list[Square]:
        """All the moves, the best first. Of those that lose, the hardest to refute is the best."""
        if self._lookahead is None:
            return self._moves
        losers = [move for move, question in self._refutations.items() if question.is_yes]
        losers.sort(key=lambda move: self._refutations[move].nodes, reverse=True)
        others = self._lookahead.moves
        return losers + others if self._lookahead.sees_loss else others + losers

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
                refutation.work(nodes * max(refutation.hope, REFUTATION_SHARE))
                if refutation.is_no:
                    hold.settle(move)
                if not refutation.is_yes:
                    return
                lookahead.drop_favourite()
            hold.settle(None)

    def prove_win(self, nodes: float, win: Question) -> None:
        """Try to prove that the favourite wins, though it may threaten nothing yet."""
        lookahead, provers = self._lookahead, self._provers
        if lookahead and lookahead.moves and win.is_open and not win.tries_threats:
            move = lookahead.moves[0]
            if move not in self._escapes:
                self._escapes[move] = provers.can_hold(provers.grid.play(provers.root, move))
            escape = self._escapes[move]
            escape.work(nodes * (1 - escape.hope))
            if escape.is_no:
                win.settle(move)
