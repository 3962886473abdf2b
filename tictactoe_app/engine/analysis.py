"""`analyse`: the value of every move, as far as a budget allows."""

from collections.abc import Callable

from tictactoe_app.game import AnyBoard, Position, Square, Value, as_position

from . import tuning
from .budget import Budget, Limit
from .distance import fastest_win, plies_until_lost
from .potential import order_by_priority
from .questions import Provers, rounds
from .result import Known, Result


def analyse(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    stop: Callable[[], bool] | None = None,
) -> dict[Square, Result]:
    """Returns the result of playing each empty square, for the side to move.

    The budget is for the whole call, and so are the `nodes` that each result reports.
    """
    budget = Budget(Limit(seconds, nodes, stop))
    position = as_position(position)
    position.require_open()
    return analyse_moves(position, budget, Known())


def analyse_moves(position: Position, budget: Budget, known: Known) -> dict[Square, Result]:
    """Works on every move in rounds, starting from what is `known`, and skips mirror images."""
    provers = Provers(position, budget)
    root, mirrors = provers.root, provers.full.representatives
    distinct = sorted({mirrors[square] for square in position.empty_squares})
    analyses = {
        move: _MoveAnalysis(provers, move)
        for move in order_by_priority(provers.grid, root, distinct)
    }

    # One answer about the position itself can settle half the question for every move at once.
    any_win = provers.can_win(root)
    any_threat = any_win if root.mine == root.theirs else provers.can_win(root.passed())
    if known.at_most != "win":
        any_win.set_answer(None)
    at_least = {mirrors[move]: value for move, value in known.at_least.items()}
    for move, analysis in analyses.items():
        analysis.assume(at_least.get(move, "loss"), known.at_most)

    for nodes in rounds(budget):
        if unknown := [analysis for analysis in analyses.values() if analysis.value is None]:
            for question in (any_win, any_threat):
                question.work(nodes * max(len(unknown) / 8, 1))
            for analysis in unknown:
                analysis.seek_value(nodes, cannot_win=any_win.is_no, cannot_lose=any_threat.is_no)
        values_known = all(analysis.value for analysis in analyses.values())
        for analysis in analyses.values():
            analysis.seek_plies(nodes if values_known else nodes * tuning.DISTANCE_SHARE)
        if all(analysis.is_complete for analysis in analyses.values()):
            break

    results = {}
    for square in position.empty_squares:
        analysis = analyses[mirrors[square]]
        depth = max(budget.depth_below(root.empty), analysis.plies or 1) if analysis.value else 1
        results[square] = Result(
            square, analysis.value, analysis.plies, depth, max(budget.nodes, 1)
        )
    return results


class _MoveAnalysis:
    """What is known so far about one move."""

    def __init__(self, provers: Provers, move: Square) -> None:
        self.value: Value | None = None
        self.plies: int | None = None
        self._provers = provers
        grid = provers.grid
        self._after = after = grid.play(provers.root, move)
        self._they_win, self._they_hold = provers.can_win(after), provers.can_hold(after)
        if provers.root.mine & grid.lines_through[move]:
            self.value, self.plies = "win", 1
        elif after.mine & grid.band:
            self.value, self.plies = "loss", 2

    @property
    def is_complete(self) -> bool:
        return self.value == "draw" or self.plies is not None

    def assume(self, at_least: Value, at_most: Value) -> None:
        if at_least == at_most:
            self.value = at_least
        elif at_least == "draw":
            self._they_win.set_answer(None)

    def seek_value(self, nodes: float, cannot_win: bool, cannot_lose: bool) -> None:
        if not cannot_lose:
            self._they_win.work(nodes)
        if self._they_win.is_yes:
            self.value = "loss"
            return
        if not cannot_win:
            self._they_hold.work(nodes)
        if self._they_hold.is_no:
            self.value = "win"
        elif (cannot_win or self._they_hold.is_yes) and (cannot_lose or self._they_win.is_no):
            self.value = "draw"

    def seek_plies(self, nodes: float) -> None:
        if self.value is None or self.is_complete:
            return
        with self._provers.budget.portion(nodes=nodes):
            if self.value == "win":
                self.plies = 1 + plies_until_lost(self._provers.full, self._after)
            else:
                self.plies = 1 + fastest_win(self._provers.full, self._after)[1]
