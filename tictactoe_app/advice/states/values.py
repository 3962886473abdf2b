"""Show values: what each empty square leads to."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import reflex as rx

from tictactoe_app.advice.searches.proofs import Proof
from tictactoe_app.advice.wording import as_label, in_brief, in_words
from tictactoe_app.ai.strategy import needs_engine
from tictactoe_app.ai.study import values_and_best
from tictactoe_app.engine.values import Values, best_squares, exact_values
from tictactoe_app.game import Position, Value
from tictactoe_app.state.session.events import background
from tictactoe_app.state.views import SMALL_SIDE, Label
from tictactoe_app.thinking.pool import POOL

from .proofs import proof_of_position, remember
from .review import ReviewState

KEPT = 4  # positions, so that a step back and forth needs no search
FEW = 8  # squares: more of one kind are summed up in a sentence
VERBS = {"win": "wins", "draw": "draws", "loss": "loses", None: "is unproven"}


@dataclass(frozen=True)
class ValuesView:
    labels: dict[int, Label] = field(default_factory=dict)
    rest: Label = field(default_factory=Label)  # for the empty squares that are not in `labels`
    summary: str = ""


class ValuesState(ReviewState):
    studied: tuple[Position, ...] = rx.field((), is_var=False)  # their values are in `proofs`
    cut_short: Position | None = rx.field(None, is_var=False)  # a busy pool cut its search short

    @rx.var
    def values(self) -> ValuesView:
        position = self.match.position
        if not self.show_values or position.is_over:
            return ValuesView()
        if not needs_engine(position):
            return values_view(position, exact_values(position))
        if "find_values" in self.failed:
            return ValuesView(summary="The search for values failed. The log says why.")
        if position not in self.studied:
            return ValuesView(summary="Working out the values…" if self.values_wanted else "")
        proof = proof_of_position(self.match, dict(self.proofs))
        return values_view(position, proof.results(position))

    @rx.var
    def values_wanted(self) -> str:
        """A key for the search to do, or "". When it changes, the page sends `find_values`."""
        match, position = self.match, self.match.position
        is_replying = match.computer_to_move and not match.self_play
        if not self.show_values or position.is_over or not needs_engine(position) or is_replying:
            return ""
        is_known = position in self.studied and position != self.cut_short
        return "" if is_known else f"{self.connection} {self.revision}"

    @background
    async def find_values(self) -> None:
        async with self:
            position, is_wanted = self.match.position, self.values_wanted
        if not is_wanted:
            return
        search = partial(values_and_best, position)
        found, is_whole = await POOL.run_and_check_budget(search)
        if not is_whole:
            async with self:
                self._keep(position, found.values, is_whole=False)
            found = await POOL.run_when_free(search)
        async with self:
            self._keep(position, found.values, is_whole=True)

    def _keep(self, position: Position, values: Values, is_whole: bool) -> None:
        remember(self, {position: Proof.from_results(None, values.values())})
        others = [each for each in self.studied if each not in (position, self.cut_short)]
        self.studied = (*others, position)[-KEPT:]
        self.cut_short = None if is_whole else position


def values_view(position: Position, values: Values) -> ValuesView:
    """Labels the empty squares. On a large board, only those that differ from the rest get one."""
    best, is_large = best_squares(values), position.size.longer_side > SMALL_SIDE
    usual, count = Counter(result.value for result in values.values()).most_common(1)[0]
    rest = set()
    if is_large and count > FEW:
        rest = {square for square in values if values[square].value == usual}
        rest -= best if len(best) <= FEW else set()

    labels = {}
    for square in values.keys() - rest:
        result, is_best = values[square], square in best
        labels[square] = Label(
            classes=f"value {result.value or 'unknown'}" + (" best" if is_best else ""),
            text=in_brief(result) if is_large else as_label(result),
            spoken=f", {in_words(result)}" + (", best" if is_best else ""),
        )
    if not rest:
        return ValuesView(labels)
    summary = _summary(usual, {values[square].plies for square in rest}, has_others=bool(labels))
    return ValuesView(labels, Label("value", spoken=f", {usual or 'unknown'}"), summary)


def _summary(value: Value | None, lengths: set[int | None], has_others: bool) -> str:
    if value is None and not has_others:
        return "No square is proven to win, draw or lose."
    known = sorted(length for length in lengths if length)
    when = ""
    if len(known) == len(lengths):
        when = f" in {known[0]}" + (f" to {known[-1]}" if len(known) > 1 else "")
    subject = "Every other square" if has_others else "Every square"
    return f"{subject} {VERBS[value]}{when}."
