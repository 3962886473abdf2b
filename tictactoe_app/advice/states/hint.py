"""Hint: the computer's choice for the side to move, without making it."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import reflex as rx

from tictactoe_app.advice.searches.hint import Hint, hint_for, is_outdated, proofs_in
from tictactoe_app.advice.searches.proofs import NOTHING_PROVEN, Proof
from tictactoe_app.ai.strategy import needs_engine
from tictactoe_app.ai.wording import outcome
from tictactoe_app.game import Position, other
from tictactoe_app.state.session.events import action, background
from tictactoe_app.state.views import Label
from tictactoe_app.thinking.pool import POOL
from tictactoe_app.thinking.settings import SETTINGS

from .proofs import ProofsState, proof_of_position, remember


@dataclass(frozen=True)
class HintView:
    square: int = -1
    line: dict[int, Label] = field(default_factory=dict)
    text: str = ""
    is_asked: bool = True


class HintState(ProofsState):
    hint_asked_at: int = rx.field(-1, is_var=False)  # the `message_version` at the press
    hint_found: Hint | None = rx.field(None, is_var=False)

    def _is_hint_asked(self) -> bool:
        """Whether Hint is pressed. Whatever clears the messages releases it."""
        return self.hint_asked_at == self.message_version and not self.match.position.is_over

    def _known_proof(self) -> Proof:
        """All that is proven of the position, while a hint is asked for."""
        if not self._is_hint_asked() or not needs_engine(self.match.position):
            return NOTHING_PROVEN
        return proof_of_position(self.match, dict(self.proofs))

    @rx.var
    def hint(self) -> HintView:
        if not self._is_hint_asked():
            return HintView(is_asked=False)
        if self.match.is_self_playing:
            return HintView(text="There are no hints during self-play.")
        if self.match.computer_to_move:
            return HintView(text="The hint will follow the computer's move.")
        if "find_hint" in self.failed:
            return HintView(text="The search for a hint failed. The log says why.")
        if self.hint_found is None or self.hint_wanted:
            return HintView(text="Looking for a hint…")
        return hint_view(self.match.position, self.hint_found, self._known_proof())

    @action
    def ask_for_hint(self) -> None:
        """Asks for a hint. A second press takes it away, or tries again if its search failed."""
        if self._is_hint_asked() and "find_hint" not in self.failed:
            self.hint_asked_at = -1
            return
        self.hint_asked_at, self.hint_found = self.message_version, None
        self.failed -= {"find_hint"}
        if self.hint_wanted and not needs_engine(self.match.position):
            with suppress(Exception):  # `find_hint` then meets it again, and reports it
                self.hint_found = hint_for(self.match.position, SETTINGS.limit)

    @rx.var
    def hint_wanted(self) -> str:
        """A key for the search to do, or "". When it changes, the page sends `find_hint`."""
        position, found, known = self.match.position, self.hint_found, self._known_proof()
        if not self._is_hint_asked() or self.match.computer_to_move or "find_hint" in self.failed:
            return ""
        if found and not is_outdated(found, position, known):
            return ""
        return f"{self.connection} {self.message_version} {len(known.moves)} {known.value}"

    @background
    async def find_hint(self) -> None:
        async with self:
            position, wanted, known = self.match.position, self.hint_wanted, self._known_proof()
        if wanted:
            found = await POOL.run(partial(hint_for, position, known=known))
            async with self:
                if self.hint_wanted == wanted:
                    self.hint_found = found
                remember(self, proofs_in(found, position))


def hint_view(position: Position, hint: Hint, known: Proof = NOTHING_PROVEN) -> HintView:
    result, place = hint.result, position.size.name_of(hint.result.move)
    if result.value is None:
        return HintView(
            result.move, text=f"Hint: {place}. {_describe_guess(position, hint, known)}"
        )
    line = {}
    for number, square in enumerate(hint.line, start=1):
        mark = position.to_move if number % 2 else other(position.to_move)
        line[square] = Label(f"ahead {mark.lower()}", str(number), f", move {number} of best play")
    proof = outcome(position.to_move, result.value, result.plies)
    failure = hint.failure and f" Minimax {hint.failure}. The log says why."
    return HintView(result.move, line, f"Hint: {place}. Proven: {proof}.{failure}")


def _describe_guess(position: Position, hint: Hint, known: Proof) -> str:
    """Says that the hint is a guess, without denying what other searches have proven."""
    if known.moves.get(hint.result.move) == "draw":
        return "Proven: at least a draw."
    if known.value:
        result = outcome(position.to_move, known.value, None)
        return f"A guess: {result} is proven, but not the move that reaches it."
    return f"A guess: {'this square is not' if known.moves else 'nothing is'} proven."
