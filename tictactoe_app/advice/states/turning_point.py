"""The Review button: it turns Show values on, and goes to the turning point once that is known."""

import reflex as rx

from tictactoe_app.state.session.events import Next, action

from .review import ReviewState


class TurningPointState(ReviewState):
    review_asked_at: int = rx.field(-1, is_var=False)  # the `revision` at the press

    @action
    def start_review(self) -> None:
        if not self.show_values:
            self.reviewed_game = self.game_number
        self.review_asked_at = self.revision

    def _is_review_asked(self) -> bool:
        return self.show_values and self.review_asked_at == self.revision

    @rx.var
    def review_note(self) -> str:
        """The review's progress for under the board, since a phone hides the history."""
        if not self._is_review_asked():
            return ""
        if not self.reviewer.is_turning_point_known:
            return "Looking for the turning point…" if self.review_wanted else ""
        return "" if self.reviewer.turning_point else "The review found no turning point."

    @rx.var
    def turning_point_due(self) -> str:
        """The step to go to, or "". When it changes, the page sends `go_to_turning_point`."""
        if not (self._is_review_asked() and self.reviewer.is_turning_point_known):
            return ""
        step_number = self.reviewer.turning_point - 1
        return str(step_number) if step_number not in (-1, self.step_number) else ""

    @action
    def go_to_turning_point(self) -> Next:
        if not self.turning_point_due:
            return None
        thinking = self._update(self.match.jump_to(self.reviewer.turning_point - 1))
        # A later proof can still move the blame. The page follows it until the user goes elsewhere.
        self.review_asked_at = self.revision
        return thinking
