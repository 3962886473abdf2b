"""Next call and Previous call: the search in its own order, through the boards on the page."""

from dataclasses import dataclass

from tictactoe_app.ai.wording import counted
from tictactoe_app.tree.recorder.call_trace import CallTrace, Snapshot
from tictactoe_app.tree.recorder.nodes import Branch, Node, Visit

from . import words
from .choices import write_line
from .code import Source
from .figure import Figure, Moves, call_at
from .scoring import format_score, is_guess
from .words import NBSP


@dataclass(frozen=True)
class SearchStep:
    """A call begins, or returns, or both if no child of its board is on the page."""

    # It counts the start and the return of every call, also of those that are not on the page.
    # So a step keeps its number when other boards are opened, and the address can hold it.
    number: int
    line: str  # the board that the search is at
    sentence: str
    best_so_far: dict[str, str]  # by line, for each call that has not returned yet
    code_line: int
    variables: list[str]


class Steps:
    """Follows the recorded search, and describes each of its steps."""

    def __init__(self, figure: Figure, is_pruning: bool, trace: CallTrace, source: Source) -> None:
        self.steps: list[SearchStep] = []
        self.known_from: dict[str, int] = {}  # by line: the step that scores or prunes the board
        self._boards = {branch.moves: branch for row in figure.rows for branch in row}
        self._is_pruning, self._source = is_pruning, source
        self._best: dict[Moves, float] = {}
        top = call_at(self._boards[()], is_pruning)
        assert top  # it is never pruned
        self._total = top.visits
        self._follow(self._boards[()], top, trace, 1)

    def _follow(self, branch: Branch, call: Node | Visit, trace: CallTrace, first: int) -> None:
        """Adds the steps of a call. `first` is its number among all the calls of the search."""
        where, returns = self._where(branch, call), trace.at_return
        start = 2 * first - 1 - branch.depth  # Only its callers have not returned yet.
        if not any((*branch.moves, move) in self._boards for move in call.children):
            last = first + call.visits - 1
            calls = f"Calls {first:,} to {last:,}" if call.children else f"Call {first:,}"
            opening = f"{calls} of {self._total:,}, {where}"
        else:
            takes_the_best = words.takes_the_best(branch, call)
            aim = f"the {words.highest_or_lowest(branch)}" if takes_the_best else "a"
            sentence = (
                f"Call {first:,} of {self._total:,}, {where}: {branch.position.to_move} "
                f"looks for {aim} score, and has none so far."
            )
            self._add(start, branch, sentence, trace.at_first_move or returns)
            following = first + 1
            for move, child in call.children.items():
                if shown := self._boards.get((*branch.moves, move)):
                    self._follow(shown, child, trace.children[move], following)
                following += child.visits
            opening = f"Back in call {first:,}, {where}"

        end = start + 2 * call.visits - 1
        if break_line := self._source.break_that_ran(trace):
            returns = returns._replace(line_number=break_line)
        why, effect = self._why(branch, call, bool(break_line)), self._pass_score_up(branch, call)
        self._add(end, branch, f"{opening}: {why}{effect}.", returns)
        for moves in self._boards:
            if moves[: branch.depth] == branch.moves:
                self.known_from.setdefault(write_line(moves), end)

    def _where(self, branch: Branch, call: Node | Visit) -> str:
        board = words.title(branch).lower() if branch.parent else "the top"
        depth = f" at depth{NBSP}{branch.depth}" if branch.parent else ""
        bounds = f" (given {words.alpha_and_beta(call)})" if isinstance(call, Visit) else ""
        return f"for {board}{depth}{bounds}"

    def _pass_score_up(self, branch: Branch, call: Node | Visit) -> str:
        """Updates the caller's best score, and returns the words that say so."""
        self._best.pop(branch.moves, None)
        parent = branch.parent
        caller = parent and call_at(parent, self._is_pruning)
        if not (parent and caller and words.takes_the_best(parent, caller)):
            return ""
        before = self._best.get(parent.moves)
        best = words.best_of(parent, [call.score, *([] if before is None else [before])])
        self._best[parent.moves] = best
        verb = "stays" if best == before else "is now"
        return f"; {parent.position.to_move}'s best so far {verb}{NBSP}{format_score(best)}"

    def _why(self, branch: Branch, call: Node | Visit, has_run_break: bool) -> str:
        returns, winner = f"returns {format_score(call.score)}", branch.position.winner
        if is_guess(branch, call):
            return f"it looks no deeper, and {returns} as a guess"
        if not call.children:
            return f"{f'{winner} has a line' if winner else 'the game is drawn'}, so it {returns}"
        if self._is_pruning and words.is_cut(branch):
            pruned = counted(branch.pruned_moves, "move")
            return f"{words.why_cut(branch)}, so it cuts {pruned} and {returns}"
        if self._is_pruning and has_run_break and words.has_reached_bound(branch):
            nothing_cut = "so the loop breaks, but no move is left to skip"
            return f"{words.why_cut(branch)}, {nothing_cut}, and it {returns}"
        if words.takes_the_best(branch, call):
            return f"it {returns}, the {words.highest_or_lowest(branch)} of its moves"
        return f"it {returns}"

    def _add(self, number: int, branch: Branch, sentence: str, snapshot: Snapshot) -> None:
        best_so_far = {write_line(moves): format_score(best) for moves, best in self._best.items()}
        code = snapshot.line_number, self._source.variables_at(snapshot)
        line = write_line(branch.moves)
        self.steps.append(SearchStep(number, line, sentence, best_so_far, *code))
