"""The review: with Show values on, the whole history is checked for mistakes."""

from dataclasses import dataclass, field

import reflex as rx

from tictactoe_app.advice.searches.analysis import Analyses, PositionAnalysis, analyse_exactly
from tictactoe_app.advice.searches.proofs import NOTHING_PROVEN
from tictactoe_app.advice.searches.review import Change, Reviewer
from tictactoe_app.ai.strategy import needs_engine
from tictactoe_app.ai.wording import counted, outcome
from tictactoe_app.game import Player, Position
from tictactoe_app.game.match import Match
from tictactoe_app.state.session.events import background
from tictactoe_app.thinking.pool import POOL

from .proofs import remember
from .show_values import ShowValuesState

AT_ONCE = 10  # So many steps of small boards, a whole 3×3 game, are judged without the pool.


@dataclass(frozen=True)
class ReviewView:
    remarks: dict[int, str] = field(default_factory=dict)  # by step
    progress: str = ""
    turning_point: int = 0  # the last mistake, or resize that changed the result; or 0
    better_move: int = -1  # to show if the next move in the history is a mistake
    advice: str = ""
    neutral_steps: tuple[int, ...] = ()  # the resizes that are not proven to change the result


class ReviewState(ShowValuesState):
    analyses: tuple[tuple[Position, PositionAnalysis], ...] = rx.field((), is_var=False)

    @rx.var(backend=True)
    def reviewer(self) -> Reviewer:
        if not self.show_values:
            return Reviewer((), {})
        at_once = analyse_exactly(step.position for step in self.history[:AT_ONCE])
        return Reviewer(self.history, dict(self.analyses) | at_once, dict(self.proofs))

    @rx.var
    def verdict(self) -> ReviewView:
        if self.show_values and "check_history" in self.failed:
            return ReviewView(progress="The check of the game failed. The log says why.")
        return review_view(self.match, self.reviewer) if self.show_values else ReviewView()

    @rx.var
    def review_wanted(self) -> str:
        """A key for the work to do, or "". When it changes, the page sends `check_history`."""
        is_wanted = self.reviewer.unchecked and not self.match.computer_to_move
        if not is_wanted or "check_history" in self.failed:
            return ""
        return f"{self.connection} {hash(self.history[-1])}"

    @background
    async def check_history(self) -> None:
        while True:
            async with self:
                if not self.review_wanted:
                    return
                search = self.reviewer.next_search()
            found = await POOL.run_when_free(search)
            async with self:
                self._keep_analyses(found)

    def _keep_analyses(self, found: Analyses) -> None:
        """Stores the analyses of this game and of the dropped one, and shares their proofs."""
        steps = self.history + (self.dropped.history if self.dropped else ())
        positions, analyses = {step.position for step in steps}, dict(self.analyses) | found
        self.analyses = tuple(kept for kept in analyses.items() if kept[0] in positions)

        large = [step.position for step in self.history if needs_engine(step.position)]
        proofs = {each: self.reviewer.proof_of(each) for each in large if not each.is_over}
        remember(self, {each: proof for each, proof in proofs.items() if proof != NOTHING_PROVEN})


def review_view(match: Match, found: Reviewer) -> ReviewView:
    decisive = found.decisive_resizes
    remarks = {number: _describe_mistake(mistake) for number, mistake in found.mistakes.items()}
    for number, resize in found.resizes.items():
        mover = match.history[number].position.to_move
        remarks[number] = _describe_resize(resize, mover, is_decisive=number in decisive)

    if found.unchecked:
        progress = f"Checking the game: {counted(len(found.unchecked), 'position')} to go."
    elif len(match.history) == 1:
        progress = ""
    else:
        progress = f"Game checked: {counted(len(found.mistakes), 'mistake')} found."
        if decisive:
            progress += f" {counted(len(decisive), 'resize')} changed the result."

    coming, better_move, advice = match.step_number + 1, -1, ""
    if coming in decisive:
        advice = f"The resize at #{coming} {remarks[coming]}."
    elif mistake := found.mistakes.get(coming):
        advice = f"Move #{coming} {remarks[coming]}."
        if mistake.better_move is not None:
            better_move = mistake.better_move
            claim = "was better" if mistake.is_better_proven else "was a better try"
            advice += f" {match.position.size.name_of(better_move).capitalize()} {claim}."
        if not mistake.before:
            advice += " The game may have been lost earlier."
    neutral = tuple(number for number in found.resizes if number not in decisive)
    return ReviewView(remarks, progress, found.turning_point, better_move, advice, neutral)


def _describe_mistake(mistake: Change) -> str:
    if not mistake.before:
        return "allowed a forced win"
    return f"threw away a {mistake.before}" if mistake.after else "let a proven win go"


def _describe_resize(resize: Change, mover: Player, is_decisive: bool) -> str:
    before, after = (
        value and outcome(mover, value, None) for value in (resize.before, resize.after)
    )
    return f"turned {before} into {after}" if is_decisive else f"left {after}"
