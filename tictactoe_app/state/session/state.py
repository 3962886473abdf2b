"""All that a tab has besides its game. `GameState` builds on this, and tells it of each change."""

from typing import Literal, NamedTuple

import reflex as rx

from tictactoe_app.game.dropped import kept_after
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.game.timeline import History
from tictactoe_app.thinking.computer import SPEEDS

from .address import Opened
from .bring_back import dropped_on_page
from .events import action, number_sent_by_page, sent_by_page


class LastPlayed(NamedTuple):
    """The latest move seen in this tab that the user made against the computer, or by self-play.

    A link does not say who played its moves, so only this can tell whose game has ended.
    """

    history: History  # up to that move
    by: Literal["user", "self-play"]


class SessionState(rx.State):
    # The connection. These keep the page and the server in step.
    connection: str = rx.field("", is_var=False)  # its id; a new one makes us read the address
    answered: rx.Field[str] = rx.field("")  # the page's number for the last action handled
    replies: rx.Field[int] = rx.field(0)  # how many moves the computer has made

    # The settings, which the tab keeps too.
    speed: rx.Field[str] = rx.field("normal")
    newest_first: rx.Field[bool] = rx.field(False)

    # The messages.
    error: rx.Field[str] = rx.field("")
    note: rx.Field[str] = rx.field("")
    bad_link: rx.Field[str] = rx.field("")  # kept while the error is about it
    failed: frozenset[str] = rx.field(frozenset(), is_var=False)  # searches, in this position

    # What has happened in this tab. By the counters, a feature can tell that it is out of date.
    revision: int = rx.field(0, is_var=False)  # goes up when the position changes
    game_number: int = rx.field(0, is_var=False)  # goes up when a new game starts
    message_version: int = rx.field(0, is_var=False)  # goes up when the messages are cleared
    last_played: LastPlayed | None = rx.field(None, is_var=False)
    dropped: Match | None = rx.field(None, is_var=False)  # the game for Bring back

    @rx.var
    def dropped_link(self) -> str:
        """The dropped game as a link. The browser keeps it, since the server may forget it."""
        return write_link(self.dropped) if self.dropped else ""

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

    def _load_from_page(self) -> None:
        self.connection = self.router.session.session_id
        self.replies = max(self.replies, number_sent_by_page(self, "replies_seen") or 0)
        self.newest_first = sent_by_page(self, "newest_first") == "true"
        speed = sent_by_page(self, "speed")
        self.speed = speed if speed in SPEEDS else "normal"

    def _note_opened(self, opened: Opened) -> None:
        self.error, self.note = opened.error, opened.note
        self.bad_link = self.router.url.fragment if opened.error else ""
        self.dropped = dropped_on_page(self, opened.match, known=self.dropped)

    def _note_new_game(self) -> None:
        self._clear_messages()
        self.game_number += 1

    def _note_action(self, before: Match, after: Match) -> None:
        """Takes note of a change that the user has made."""
        self._clear_messages()
        goes_on = after.history[:-1] == before.history
        if self.dropped or not goes_on:
            self.dropped = kept_after(before, after, self.dropped)

    def _note_click(self, before: Match, after: Match) -> None:
        """Notes the user's move. In `after` the computer may have replied to it already."""
        played = after.history[: before.step_number + 2]
        self.last_played = None if after.opponent == "off" else LastPlayed(played, "user")

    def _note_reply(self, before: Match, after: Match) -> None:
        self.replies += 1
        if before.self_play:
            self.last_played = LastPlayed(after.history, "self-play")

    def _note_new_position(self) -> None:
        self.revision += 1
        if self.failed:
            self.failed = frozenset()

    def _note_failure(self, event: str) -> None:
        self.failed |= {event}
