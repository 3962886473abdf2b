"""Wins that need a quiet move: the look-ahead picks it, and every reply is then refuted.

The threat search may not play a move that threatens nothing yet, since there are too many. Here
the attacker tries only one move at each turn, and the defender tries all. It proves wins only.
"""

from tictactoe_app.game import Position, Square

from . import tuning
from .budget import OutOfBudgetError
from .grid import State, highest_bit, set_bits
from .lookahead import Lookahead
from .potential import order_by_priority
from .questions import Provers


class GuidedProver:
    def __init__(self, provers: Provers) -> None:
        self._provers = provers
        self._picks: dict[Position, Square] = {}

    def wins(
        self, position: Position, state: State, move: Square, picks: int = tuning.GUIDED_MOVES
    ) -> bool:
        """Returns True if the move is proven to win. False proves nothing.

        If the budget runs out this raises, and asking again goes on from where it stopped.
        """
        grid, threats = self._provers.grid, self._provers.threats
        after = grid.play(state, move)
        if after.mine & grid.band or not after.empty:
            return False
        if not state.theirs & grid.band:  # a forced block is not a pick
            picks -= 1
        if threats.winning_move(after.passed()) is None:
            return False

        for reply in order_by_priority(grid, after, set_bits(after.empty)):
            later = grid.play(after, reply)
            if threats.winning_move(later) is None:
                if not picks or not later.empty:
                    return False
                board = position.play(move).play(reply)
                if not self.wins(board, later, self._pick(board, later), picks):
                    return False
        return True

    def _pick(self, position: Position, state: State) -> Square:
        if blocks := self._provers.grid.winning_squares(state.theirs, state.empty):
            return highest_bit(blocks)
        if position not in self._picks:
            budget = self._provers.budget
            lookahead = Lookahead(position, set_bits(state.empty), budget, None)
            lookahead.work(tuning.NODES_PER_GUIDED_MOVE)
            if budget.is_spent():  # a pick that was cut short would be a poor one
                raise OutOfBudgetError
            self._picks[position] = lookahead.moves[0]
        return self._picks[position]
