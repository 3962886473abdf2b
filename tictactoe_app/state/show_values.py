"""The checkbox Show values, as a part of `GameState`. values.py works out what it shows."""

import reflex as rx

from .session.events import action, sent_by_page


class ShowValues(rx.State, mixin=True):
    show_values: rx.Field[bool] = rx.field(False)
    values_for_review: rx.Field[bool] = rx.field(False)  # only Review has turned them on

    @action
    def choose_values(self, show: bool) -> None:
        self.show_values, self.values_for_review = show is True, False

    def _end_review(self) -> None:
        """Hides the values before a new game, unless the user chose to see them."""
        if self.values_for_review:
            self.show_values = self.values_for_review = False

    def _load_show_values(self) -> None:
        """Takes the setting from the page. A link can also ask for it, with `?values=on`."""
        is_in_link = self.router.url.query_parameters.get("values") == "on"
        self.show_values = is_in_link or sent_by_page(self, "show_values") == "true"
        self.values_for_review = sent_by_page(self, "values_for_review") == "true"
