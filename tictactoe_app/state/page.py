"""The part of `GameState` that is about the page: its settings, its messages and its address."""

from typing import TYPE_CHECKING

import reflex as rx

from tictactoe_app.game._dropped import kept_after
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.thinking.computer import SPEEDS

from .address import dropped_game, read_address, replaced_game
from .events import action, sent_by_page


class Page(rx.State, mixin=True):
    speed: rx.Field[str] = rx.field("normal")
    show_values: rx.Field[bool] = rx.field(False)
    values_for_review: rx.Field[bool] = rx.field(False)  # only Review has turned them on
    newest_first: rx.Field[bool] = rx.field(False)

    error: rx.Field[str] = rx.field("")
    note: rx.Field[str] = rx.field("")
    bad_link: rx.Field[str] = rx.field("")  # kept while the error is about it
    clearings: int = rx.field(0, is_var=False)  # how often the messages, and so a hint, have gone
    dropped: Match | None = rx.field(None, is_var=False)  # for Bring back

    # The page and the server are a network apart.
    connection: str = rx.field("", is_var=False)  # its id; a new one means a new look at the URL
    answered: rx.Field[str] = rx.field("")  # the page's number for the last action handled
    revision: int = rx.field(0, is_var=False)  # goes up when the position changes
    failed: frozenset[str] = rx.field(frozenset(), is_var=False)  # background events, since then

    if TYPE_CHECKING:  # from the rest of GameState
        pause: float

        @rx.var
        def match(self) -> Match: ...
        def _store(self, match: Match) -> None: ...
        def _answer_at_once(self) -> None: ...

    @rx.var
    def dropped_link(self) -> str:
        """The game for Bring back, as a link. The tab keeps it, in case the server forgets it."""
        return write_link(self.dropped) if self.dropped else ""

    @action
    def choose_speed(self, speed: str) -> None:
        if isinstance(speed, str) and speed in SPEEDS:
            self.speed = speed

    @action
    def choose_values(self, show: bool) -> None:
        self.show_values, self.values_for_review = show is True, False

    def _end_review(self) -> None:
        """Hides the values before a new game, unless the user chose to see them."""
        if self.values_for_review:
            self.show_values = self.values_for_review = False

    @action
    def toggle_order(self) -> None:
        self.newest_first = not self.newest_first

    @action
    def dismiss_error(self) -> None:
        self._clear_messages()

    def _note_change(self, before: Match, after: Match) -> None:
        self._clear_messages()
        goes_on = after.history[:-1] == before.history
        if self.dropped or not goes_on:
            self.dropped = kept_after(before, after, self.dropped)

    def _clear_messages(self) -> None:
        self.clearings += 1
        if self.error or self.note:
            self.error = self.note = self.bad_link = ""

    def _note_failure(self, event: str) -> None:
        self.failed |= {event}

    def _catch_up_with_page(self) -> None:
        """On a new connection, or if the server has forgotten this tab, loads the address."""
        self.answered = sent_by_page(self, "number")
        if self.connection == self.router.session.session_id:
            return
        self.connection = self.router.session.session_id
        match, self.error, self.note = read_address(self, self.match)
        self.bad_link = self.router.url.fragment if self.error else ""
        asks_for_values = self.router.url.query_parameters.get("values") == "on"
        self.show_values = asks_for_values or sent_by_page(self, "show_values") == "true"
        self.values_for_review = sent_by_page(self, "values_for_review") == "true"
        self.newest_first = sent_by_page(self, "newest_first") == "true"
        speed = sent_by_page(self, "speed")
        self.speed, self.pause = speed if speed in SPEEDS else "normal", 0
        if match != self.match:
            self.clearings += 1
        if match.history != self.match.history:
            self.dropped = dropped_game(self)
        if replaced := replaced_game(self):
            self.dropped = kept_after(replaced, match, None) or self.dropped
        self._store(match)
        self._answer_at_once()
