"""The checkbox Show values. values.py and review.py work out what it shows."""

import reflex as rx

from tictactoe_app.state.session.events import action, sent_by_page

from .proofs import ProofsState

NO_GAME = -1


class ShowValuesState(ProofsState):
    are_values_chosen: bool = rx.field(False, is_var=False)
    reviewed_game: int = rx.field(NO_GAME, is_var=False)  # its `game_number`

    @rx.var
    def values_for_review(self) -> bool:
        """Whether only Review has turned the values on. A new game turns them off again."""
        return self.reviewed_game == self.game_number

    @rx.var
    def show_values(self) -> bool:
        return self.are_values_chosen or self.values_for_review

    @rx.var
    def full_explanation(self) -> str:
        """What the computer said of its move, spoilers included, while the values are shown."""
        decision = self.history[self.step_number].decision
        return decision.explanation if decision and self.show_values else ""

    @action
    def choose_values(self, show: bool) -> None:
        self.are_values_chosen, self.reviewed_game = show is True, NO_GAME

    def _load_from_page(self) -> None:
        """Takes the setting from the page. A link can also ask for it, with `?values=on`."""
        is_in_link = self.router.url.query_parameters.get("values") == "on"
        is_for_review = sent_by_page(self, "values_for_review") == "true"
        is_on = is_in_link or sent_by_page(self, "show_values") == "true"
        self.are_values_chosen = is_on and not is_for_review
        self.reviewed_game = self.game_number if is_for_review else NO_GAME
