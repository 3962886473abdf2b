"""`solve`: the best move that can be found within a budget, and its value if that is proven."""

from collections.abc import Callable
from math import inf
from random import Random

from tictactoe_app.game import AnyBoard, Position, Square, Value, as_position
from tictactoe_app.game.geometry import ranked_squares

from . import tuning
from .budget import Budget, Limit
from .defence import ANY_MOVE
from .distance import fastest_win, longer_defences
from .grid import State
from .heuristic import HeuristicChoice
from .potential import order_by_priority
from .questions import Provers, rounds
from .result import Known, Result


def solve(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Result:
    """Chooses a move for the side to move.

    `nodes` replaces the clock, and gives the same answer every time. `seed` varies the choice among
    equally good moves. `stop` is called often, and ends the search once it returns True.
    """
    budget = Budget(Limit(seconds, nodes, stop))
    position = as_position(position)
    position.require_open()
    return Solver(position, budget, seed, Known()).solve()


class Solver:
    """Works on the two questions and on a heuristic choice of move, round after round."""

    def __init__(self, position: Position, budget: Budget, seed: int | None, known: Known) -> None:
        self._budget = budget
        self._random = random = None if seed is None else Random(seed)
        self._provers = provers = Provers(position, budget)
        self._grid, self._root = grid, root = provers.grid, provers.root
        self._refine_nodes = tuning.REFINE_WORK // position.size.area

        self._wins_now = grid.winning_squares(root.mine, root.empty)
        self._blocks = grid.winning_squares(root.theirs, root.empty)
        allowed = self._wins_now or self._blocks or root.empty
        squares = [square for square in ranked_squares(position.size) if allowed >> square & 1]
        if known.losers.issuperset(squares):
            known = Known(at_most="loss")
        squares = [square for square in squares if square not in known.losers]
        if random:
            random.shuffle(squares)
        self._shuffled = squares
        self._heuristic = HeuristicChoice(
            position, provers, order_by_priority(grid, root, squares), random
        )

        self._win, self._hold = provers.can_win(root), provers.can_hold(root)
        # With the same lines for both, as on an empty board, moving first cannot lose.
        self._can_lose = root.mine != root.theirs
        for move, value in known.at_least.items():
            (self._win if value == "win" else self._hold).set_answer(move)
        if known.at_most != "win":
            (self._hold if known.at_most == "loss" else self._win).set_answer(None)

    def solve(self) -> Result:
        if self._wins_now:
            return self._result(self._heuristic.moves[0], "win", 1)
        if self._blocks.bit_count() > 1:
            return self._result(self._heuristic.moves[0], "loss", 2)

        with self._budget.portion(nodes=self._refine_nodes if self._blocks else inf):
            for nodes in rounds(self._budget):
                self._run_round(nodes)
                if self._value():
                    break
        if self._blocks and not self._value():
            self._win.work_by_threats(tuning.FORCED_BLOCK_NODES)

        match self._value():
            case "win":
                return self._quickest_win()
            case "loss":
                return self._longest_defence()
            case "draw":
                return self._drawing_move()
        safe = self._hold.move
        return self._result(
            self._heuristic.moves[0] if safe is None or safe == ANY_MOVE else safe, None
        )

    def _value(self) -> Value | None:
        if self._win.is_yes:
            return "win"
        if self._hold.is_no:
            return "loss"
        if self._win.is_no and (self._hold.is_yes or not self._can_lose):
            return "draw"
        return None

    def _run_round(self, nodes: float) -> None:
        """Works on each question, and then on the heuristic choice if the value is unknown."""
        if not self._value():
            self._win.work(nodes)
        if not self._value() and self._can_lose:
            self._hold.work(nodes * max(self._hold.full_search_share, tuning.MIN_HOLD_SHARE))
        if not self._value() and not self._blocks:
            full_search_share = min(self._win.full_search_share, self._hold.full_search_share)
            self._heuristic.look_ahead(nodes, full_search_share)
            if self._can_lose:
                self._heuristic.drop_losers(nodes, self._hold)
            self._heuristic.prove_win(nodes, self._win)

    def _quickest_win(self) -> Result:
        move, plies, full = self._win.move, None, self._provers.full
        assert move is not None
        with self._budget.portion(nodes=self._refine_nodes):
            move, plies = fastest_win(full, self._root)
        if plies is None:
            with self._budget.portion(nodes=tuning.SHORTEN_WIN_NODES):
                move, _ = fastest_win(self._provers.threats, self._root)
        else:
            left = plies // 2
            move = self._choose_among_equals(
                move, lambda after: full.saving_move(after, left) is None
            )
        return self._result(move, "win", plies)

    def _longest_defence(self) -> Result:
        move, lasts, plies, full = ANY_MOVE, 2, None, self._provers.full
        with self._budget.portion(nodes=2 * self._refine_nodes):
            for defence in longer_defences(full, self._root):
                move, lasts = defence
            plies = lasts
        if plies is None:  # The moves are not known to be equal, so none is chosen at random.
            self._random = None
        survived = lasts // 2 - 1
        move = self._choose_among_equals(
            move, lambda after: full.winning_move(after, survived) is None
        )
        return self._result(move, "loss", plies)

    def _drawing_move(self) -> Result:
        move = ANY_MOVE if self._hold.move is None else self._hold.move
        move = self._choose_among_equals(
            move, lambda after: self._provers.can_win(after).finish().is_no
        )
        return self._result(move, "draw")

    def _choose_among_equals(self, proven: Square, is_as_good: Callable[[State], bool]) -> Square:
        """Returns the best-looking move that is quickly shown to be as good as `proven`.

        With a seed, the moves are tried in a random order.
        """
        moves = self._shuffled if self._random else self._heuristic.moves
        if proven == ANY_MOVE:
            return moves[0]
        with self._budget.portion(nodes=self._refine_nodes):
            for move in moves:
                if move == proven or self._budget.is_spent():
                    break
                with self._budget.portion(nodes=self._refine_nodes // 4):
                    if is_as_good(self._grid.play(self._root, move)):
                        return move
        return proven

    def _result(self, move: Square, value: Value | None, plies: int | None = None) -> Result:
        depth = self._heuristic.depth
        if value:
            depth = max(self._budget.depth_below(self._root.empty), plies or 1)
        return Result(move, value, plies, depth, max(self._budget.nodes, 1))
