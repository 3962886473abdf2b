"""`solve`: the best move that can be found within a budget, and its value if that is proven."""

from collections.abc import Callable
from functools import partial
from random import Random

from tictactoe_app.ai.rule_based import move_order
from tictactoe_app.game import Position, Square

from .budget import Budget
from .defence import ANY_MOVE
from .distance import fastest_win, longer_defences
from .grid import State, grid_of
from .inquiry import Question, turns
from .lookahead import Lookahead, by_appeal
from .proof import Prover
from .result import Result, Value
from .table import Table

FIRST_PROOF_SHARE = 0.4  # of the budget, before any is spent on a guess
LOOKAHEAD_SHARE = 0.25  # of what is then left
# Once the move is forced or its value proven, the rest is a nicety and must not be waited for.
# It gets this many nodes divided by the board's area, since a larger board has slower nodes.
NICETY_WORK = 60_000


def solve(
    position: Position,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> Result:
    """Choose a move for the side to move.

    `nodes` replaces the clock, and gives the same answer every time. `seed` varies the choice
    among equally good moves. `stop` is polled all along, and ends the search once it is true.
    """
    budget = Budget(seconds, nodes, stop)
    position.require_open()
    return _Solver(position, budget, None if seed is None else Random(seed)).solve()


class _Solver:
    def __init__(self, position: Position, budget: Budget, random: Random | None) -> None:
        self._budget = budget
        self._random = random
        self._grid = grid = grid_of(position.size)
        self._prover = prover = Prover(grid, position, budget, Table())
        self._root = root = prover.root
        self._nicety = NICETY_WORK // position.size.area
        self._win = Question(budget, partial(prover.winning_move, root))
        self._save = Question(budget, partial(prover.saving_move, root))

        self._wins_now = grid.winning_squares(root.mine, root.empty)
        self._blocks = grid.winning_squares(root.theirs, root.empty)
        allowed = self._wins_now or self._blocks or root.empty
        squares = [square for square in move_order(position.size) if allowed >> square & 1]
        if random:
            random.shuffle(squares)
        self._shuffled = squares
        self._moves = by_appeal(grid, root, squares)
        self._lookahead_depth = 1

    def solve(self) -> Result:
        if self._wins_now:
            return self._result(self._moves[0], "win", 1)
        if self._blocks.bit_count() > 1:
            return self._result(self._moves[0], "loss", 2)

        if len(self._moves) == 1:
            with self._budget.portion(nodes=self._nicety):
                self._seek_proof()
            guess = self._moves[0]
        else:
            with self._budget.portion(FIRST_PROOF_SHARE):
                self._seek_proof()
            guess = self._moves[0] if self._value() else self._guess_while_proving()

        match self._value():
            case "win":
                return self._hurry()
            case "loss":
                return self._hold_out()
            case "draw":
                return self._keep_draw()
        return self._result(guess, None)

    def _value(self) -> Value | None:
        if self._win.is_yes:
            return "win"
        if self._save.is_no:
            return "loss"
        if self._win.is_no and (self._save.is_yes or self._is_even()):
            return "draw"
        return None

    def _is_even(self) -> bool:
        """With the same lines for both, as on an empty board, moving first cannot lose."""
        return self._root.mine == self._root.theirs

    def _take_turn(self, nodes: float) -> None:
        self._win.work(nodes)
        if not self._value() and not self._is_even():
            self._save.work(nodes)

    def _seek_proof(self) -> None:
        for nodes in turns(self._budget):
            self._take_turn(nodes)
            if self._value():
                return

    def _guess_while_proving(self) -> Square:
        """Rank the moves, then go on with the proof, and drop each favourite that is refuted."""
        with self._budget.portion(LOOKAHEAD_SHARE):
            lookahead = Lookahead(self._grid, self._budget)
            rankings = lookahead.rankings(self._root, self._moves, self._random)
            for depth, ranking in enumerate(rankings, start=1):
                self._lookahead_depth, self._moves = depth, ranking

        favourites = iter(self._moves)
        favourite = next(favourites)
        refutation = self._refutation_of(favourite)
        for nodes in turns(self._budget):
            while not self._is_even() and not self._save.is_no:
                refutation.work(nodes)
                if not refutation.is_yes or (runner_up := next(favourites, None)) is None:
                    break
                favourite, refutation = runner_up, self._refutation_of(runner_up)
            if refutation.is_no:
                self._save.answer, self._save.is_open = favourite, False
            self._take_turn(nodes)
            if self._value():
                break
        safe = self._save.answer
        return favourite if safe is None or safe == ANY_MOVE else safe

    def _refutation_of(self, move: Square) -> Question[Square | None]:
        after = self._grid.play(self._root, move)
        return Question(self._budget, partial(self._prover.winning_move, after))

    def _hurry(self) -> Result:
        move, plies = self._win.answer, None
        assert move is not None
        with self._budget.portion(nodes=self._nicety):
            move, plies = fastest_win(self._prover, self._root)
        if plies is not None:
            left = plies // 2
            move = self._choose(move, lambda after: self._prover.saving_move(after, left) is None)
        return self._result(move, "win", plies)

    def _hold_out(self) -> Result:
        move, lasts, plies = ANY_MOVE, 2, None
        with self._budget.portion(nodes=2 * self._nicety):
            for defence in longer_defences(self._prover, self._root):
                move, lasts = defence
            plies = lasts
        survived = lasts // 2 - 1
        move = self._choose(move, lambda after: self._prover.winning_move(after, survived) is None)
        return self._result(move, "loss", plies)

    def _keep_draw(self) -> Result:
        move = ANY_MOVE if self._is_even() else self._save.answer
        assert move is not None
        move = self._choose(move, lambda after: self._prover.winning_move(after) is None)
        return self._result(move, "draw")

    def _choose(self, proven: Square, is_as_good: Callable[[State], bool]) -> Square:
        """The most appealing move, or with a seed a random one, quickly shown to be as good."""
        moves = self._shuffled if self._random else self._moves
        if proven == ANY_MOVE:
            return moves[0]
        with self._budget.portion(nodes=self._nicety):
            for move in moves:
                if move == proven or self._budget.is_spent():
                    break
                with self._budget.portion(nodes=self._nicety // 4):
                    if is_as_good(self._grid.play(self._root, move)):
                        return move
        return proven

    def _result(self, move: Square, value: Value | None, plies: int | None = None) -> Result:
        depth = self._lookahead_depth
        if value:
            depth = max(self._budget.depth_below(self._root.empty), plies or 1)
        return Result(move, value, plies, depth, max(self._budget.nodes, 1))
