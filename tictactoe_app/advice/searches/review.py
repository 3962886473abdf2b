"""Finds what each step did to the game. A move is only blamed for what is proven."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position, Square, Value
from tictactoe_app.game.timeline import History

from .analysis import Analyses, Assessment, PositionAnalysis, analyse_quickly, find_better_move
from .proofs import NOTHING_PROVEN, OPPOSITE, Proof, Proofs, combined

BATCH = 100  # positions that are handed to one worker for their quick searches


class Change(NamedTuple):
    """What a mistake or a resize did, for the side whose turn it was. None is not proven."""

    before: Value | None
    after: Value | None
    better_move: Square | None = None
    is_better_proven: bool = False


class Reviewer:
    """Draws the conclusions from the searches so far, and knows which one should come next.

    `analyses` come from its own searches, and `proofs` from any others.
    """

    def __init__(
        self,
        history: History,
        analyses: Mapping[Position, PositionAnalysis],
        proofs: Proofs | None = None,
    ) -> None:
        # Everything is kept by position, since resizes can bring one back.
        self._history = history
        self._proofs = combined(proofs or {}, _proofs_of_computer(history))
        self._played: dict[Position, dict[Square, Position]] = {}
        for before, step in pairwise(history):
            if step.move is not None:
                self._played.setdefault(before.position, {})[step.move] = step.position
        self._analyses = self._with_proven_moves(analyses)
        self._values = self._proven_values()

        # These go by the number of the step, the latest first.
        self.mistakes: dict[int, Change] = {}
        self.resizes: dict[int, Change] = {}  # those whose result is proven
        self.unchecked: list[int] = []  # the steps that need a search
        for number in reversed(range(len(history))) if len(history) > 1 else ():
            position = history[number].position
            if position not in self._analyses and not position.is_over:
                self.unchecked.append(number)
            elif number + 1 < len(history):
                self._judge_step(number + 1)

    def next_search(self) -> Callable[[Limit], Analyses]:
        """Returns the search to run next. Add what it finds to the analyses of a new reviewer."""
        number = self.unchecked[0]
        position = self._history[number].position
        if position not in self._analyses:
            positions = dict.fromkeys(self._history[each].position for each in self.unchecked)
            unseen = [each for each in positions if each not in self._analyses]
            return partial(analyse_quickly, unseen[:BATCH])
        played = self._history[number + 1].move
        assert played is not None
        losers = self.proof_of(position).losing_moves
        later = {step.position for step in self._history[number:]} & self._analyses.keys()
        spent = sum(self._analyses[each].nodes for each in later)
        return partial(find_better_move, position, played, self._analyses[position], losers, spent)

    @property
    def decisive_resizes(self) -> list[int]:
        """The numbers of the resizes that are proven to have changed the result."""
        resizes = self.resizes.items()
        return [number for number, change in resizes if change.before not in (None, change.after)]

    @property
    def turning_point(self) -> int:
        """The number of the last mistake or decisive resize found so far, or 0."""
        return max([*self.mistakes, *self.decisive_resizes], default=0)

    @property
    def is_turning_point_known(self) -> bool:
        """Whether the positions that are still unchecked are too early to move the turning point.

        A position with no proven value may yet prove lost, if the move that led there wins.
        """
        number = self.turning_point - 1
        if number > 0 and not self._values.get(self._history[number].position):
            number -= 1
            while number > 0 and self._is_forced(self._history[number].position):
                number -= 1
        return all(unchecked < number for unchecked in self.unchecked)

    def proof_of(self, position: Position) -> Proof:
        """Returns all that is proven of the position, also through the steps around it."""
        moves: dict[Square, Value | None] = {}
        if analysis := self._analyses.get(position):
            value, best_move, _, is_only_move = analysis.assessment
            losers = position.empty_squares if is_only_move else analysis.losing_moves
            moves = dict.fromkeys(losers, "loss")
            if value or is_only_move:
                moves[best_move] = value
        for move, after in self._played.get(position, {}).items():
            moves[move] = OPPOSITE[self._values.get(after)] or moves.get(move)
        proven = {move: value for move, value in moves.items() if value}
        own = Proof(self._values.get(position), proven)
        return (self._proofs.get(position, NOTHING_PROVEN) | own).completed(position)

    def _with_proven_moves(self, analyses: Mapping[Position, PositionAnalysis]) -> Analyses:
        """Returns the analyses, with a proven best move in place of a guess or of no analysis."""
        improved = dict(analyses)
        for position in self._proofs.keys() & {step.position for step in self._history}:
            analysis = analyses.get(position, PositionAnalysis(Assessment(None, 0)))
            if not analysis.assessment.value and (best := self._proofs[position].best(position)):
                proven = Assessment(best.value, best.move, analysis.assessment.instead_of)
                improved[position] = analysis._replace(assessment=proven)
        return improved

    def _proven_values(self) -> dict[Position, Value | None]:
        """Returns each position's value for its side to move, with what its neighbours prove."""
        values = {position: each.assessment.value for position, each in self._analyses.items()}
        values |= {position: proof.value for position, proof in self._proofs.items() if proof.value}
        for position, _, _ in self._history:
            if position.is_over:
                won = position.winner == position.to_move
                values[position] = "win" if won else "loss" if position.winner else "draw"

        moves = [
            (position, move, after)
            for position, played in self._played.items()
            for move, after in played.items()
        ]
        # A move is as good as its position if the position is lost, or no other move is better.
        for position, move, after in moves:
            value = self._proofs.get(position, NOTHING_PROVEN).moves.get(move)
            if self._is_best(position, move) or values.get(position) == "loss":
                value = value or values.get(position)
            values[after] = values.get(after) or OPPOSITE[value]
        for position, move, after in reversed(moves):
            if self._is_best(position, move) or values.get(after) == "loss":
                values[position] = values.get(position) or OPPOSITE[values.get(after)]
        return values

    def _is_best(self, position: Position, move: Square) -> bool:
        if not (analysis := self._analyses.get(position)):
            return False
        value, best_move, _, is_only_move = analysis.assessment
        return move == best_move and (value is not None or is_only_move)

    def _is_forced(self, position: Position) -> bool:
        """Returns whether the position has only one move, and no proven value of its own."""
        analysis = self._analyses.get(position)
        return bool(analysis and analysis.assessment.is_only_move and not self._values[position])

    def _judge_step(self, number: int) -> None:
        """Lists the step as a resize or a mistake, or the position before it as unchecked."""
        position, (reached, played, _) = self._history[number - 1].position, self._history[number]
        before, after = self._values.get(position), self._values.get(reached)
        if played is None:
            if after:
                self.resizes[number] = Change(before, after)
            return
        after = OPPOSITE[after]
        if before == after or not (before == "win" or after == "loss"):
            return

        value, best_move, instead_of, _ = self._analyses[position].assessment
        reply = self.mistakes.get(number + 1)
        # If the reply is a mistake, its deep search has already looked for a proof of this move.
        is_searched = (value and (after or reply)) or instead_of in self._played[position]
        if not is_searched:
            self.unchecked.append(number - 1)
        elif not after and reply and reply.better_move is None:
            del self.mistakes[number + 1]  # Every defence was refuted, so the win was likely kept.
        elif best_move == played or best_move in self.proof_of(position).losing_moves:
            self.mistakes[number] = Change(before, after)
        else:
            self.mistakes[number] = Change(before, after, best_move, value is not None)


def _proofs_of_computer(history: History) -> Proofs:
    """Returns what the computer proved when it chose its moves."""
    proofs = {}
    for before, step in pairwise(history):
        if step.decision and (value := step.decision.proven_value):
            proofs[before.position] = Proof(value, {step.decision.move: value})
    return proofs
