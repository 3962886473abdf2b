"""Bring back: the part of `GameState` that restores a game whose moves were dropped."""

from typing import TYPE_CHECKING

import reflex as rx

from tictactoe_app.game.dropped import brought_back, count_dropped, kept_after
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match

from .address import dropped_game, replaced_game
from .events import Next, action


class BringBack(rx.State, mixin=True):
    dropped: Match | None = rx.field(None, is_var=False)

    if TYPE_CHECKING:  # from the rest of GameState

        @rx.var
        def match(self) -> Match: ...
        def _update(self, match: Match, delay: float = 0) -> Next: ...

    @rx.var
    def can_bring_back(self) -> bool:
        return self.dropped is not None and count_dropped(self.dropped, self.match) > 0

    @rx.var
    def dropped_link(self) -> str:
        """The dropped game as a link. The tab keeps it, in case the server forgets it."""
        return write_link(self.dropped) if self.dropped else ""

    @action
    def bring_back(self) -> Next:
        if self.dropped is None:
            return None
        match, dropped = brought_back(self.dropped, self.match)
        thinking = self._update(match)
        self.dropped = dropped
        return thinking

    def _keep_dropped_moves(self, before: Match, after: Match) -> None:
        goes_on = after.history[:-1] == before.history
        if self.dropped or not goes_on:
            self.dropped = kept_after(before, after, self.dropped)

    def _load_dropped_moves(self, opened: Match) -> None:
        """Takes the dropped game from the page, which has just opened the game `opened`."""
        # A state that was forgotten has the empty board, just as the game has after a Reset.
        if self.dropped is None or opened.history != self.match.history:
            self.dropped = dropped_game(self)
        if replaced := replaced_game(self):
            self.dropped = kept_after(replaced, opened, None) or self.dropped
