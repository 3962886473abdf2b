"""The part of `GameState` that is about the page: its settings, its messages and its address."""

from typing import TYPE_CHECKING

import reflex as rx

from tictactoe_app.game.match import Match
from tictactoe_app.thinking.computer import SPEEDS

from .address import read_address
from .events import action, sent_by_page


class Page(rx.State, mixin=True):
    speed: rx.Field[str] = rx.field("normal")
    newest_first: rx.Field[bool] = rx.field(False)

    error: rx.Field[str] = rx.field("")
    note: rx.Field[str] = rx.field("")
    bad_link: rx.Field[str] = rx.field("")  # kept while the error is about it
    message_version: int = rx.field(0, is_var=False)  # goes up when the messages are cleared

    # These keep the page and the server in step.
    connection: str = rx.field("", is_var=False)  # its id; a new one makes us read the URL
    answered: rx.Field[str] = rx.field("")  # the page's number for the last action handled
    revision: int = rx.field(0, is_var=False)  # goes up when the position changes
    failed: frozenset[str] = rx.field(frozenset(), is_var=False)  # events that failed since then

    if TYPE_CHECKING:  # from the rest of GameState
        delay: float

        @rx.var
        def match(self) -> Match: ...
        def _store(self, match: Match) -> None: ...
        def _play_quick_moves(self) -> None: ...
        def _load_show_values(self) -> None: ...
        def _load_dropped_moves(self, opened: Match) -> None: ...

    @action
    def choose_speed(self, speed: str) -> None:
        if isinstance(speed, str) and speed in SPEEDS:
            self.speed = speed

    @action
    def toggle_order(self) -> None:
        self.newest_first = not self.newest_first

    @action
    def dismiss_error(self) -> None:
        self._clear_messages()

    def _clear_messages(self) -> None:
        self.message_version += 1
        if self.error or self.note:
            self.error = self.note = self.bad_link = ""

    def _note_failure(self, event: str) -> None:
        self.failed |= {event}

    def _catch_up_with_page(self) -> None:
        """Loads the game from the address, if the connection is new or the server forgot it."""
        self.answered = sent_by_page(self, "number")
        if self.connection == self.router.session.session_id:
            return
        self.connection = self.router.session.session_id
        match, self.error, self.note = read_address(self, self.match)
        self.bad_link = self.router.url.fragment if self.error else ""
        self._load_show_values()
        self.newest_first = sent_by_page(self, "newest_first") == "true"
        speed = sent_by_page(self, "speed")
        self.speed, self.delay = speed if speed in SPEEDS else "normal", 0
        if match != self.match:
            self.message_version += 1
        self._load_dropped_moves(match)
        self._store(match)
        self._play_quick_moves()
