"""The tutorial's `Game` component: its state, and what a user can do."""

from collections.abc import Callable

import reflex as rx
from reflex.event import EventHandler

from tictactoe_app.game import Player, Size
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Computer, Match, Opponent
from tictactoe_app.game.size_fields import nudge_field, read_field
from tictactoe_app.game.timeline import History
from tictactoe_app.thinking import computer

from . import views
from .events import action
from .page import Page
from .status import StatusView, status_view
from .turns import Turns

NEW = Match()
Next = EventHandler | None  # the background event that a handler starts, if any


class GameState(Turns, Page, rx.State):
    # The tutorial's lifted state. A field with is_var=False stays on the server.
    history: History = rx.field(NEW.history, is_var=False)
    step_number: rx.Field[int] = rx.field(NEW.step_number)

    @rx.var
    def x_is_next(self) -> bool:
        return self.history[self.step_number].position.to_move == "X"

    @property
    def size(self) -> Size:
        return self.history[self.step_number].position.size

    # What the challenges add. With the two fields above, these make a Match.
    user_side: Player = rx.field(NEW.user_side, is_var=False)
    opponent: rx.Field[Opponent] = rx.field(NEW.opponent)
    self_play: rx.Field[bool] = rx.field(NEW.self_play)
    stand_in: Computer | None = rx.field(NEW.stand_in, is_var=False)
    waiting: tuple[Computer, ...] = rx.field(NEW.waiting, is_var=False)

    @rx.var(backend=True)
    def match(self) -> Match:
        turn = self.user_side, self.opponent, self.self_play, self.stand_in, self.waiting
        return Match(self.history, self.step_number, *turn)

    @action
    def play(self, row: int, column: int, step_seen: int, replies_seen: int | None = None) -> Next:
        """The tutorial's `handlePlay`. A click made before a reply was seen is dropped."""
        if isinstance(replies_seen, int) and replies_seen < self.replies:
            return None
        match = self.match.click(row, column, step_seen)
        self._note_click(match)
        return self._update(match)

    @action
    def jump_to(self, step_number: int) -> Next:
        return self._update(self.match.jump_to(step_number))

    def _update(self, match: Match, pause: float = 0) -> Next:
        """Every change that the user makes comes through here, and the computer answers it."""
        before = self.match
        if match == before:
            return None
        self._note_change(before, match)
        self._store(match)
        if computer.is_same_question(match, before):
            return None
        # The computer answers: at once if it can, and else by `think`. Both are in turns.py.
        self.pause = pause
        self._answer_at_once()
        # With no move owed, thinking ends at once, but it still cancels the search before it.
        return GameState.think if before.owed_by or self.match.owed_by else None

    def _store(self, match: Match) -> None:
        """The one place where the history changes."""
        if match.position != self.match.position or match.history != self.history:
            self.revision += 1
            if self.failed:
                self.failed = frozenset()
        # Only what differs is set, since Reflex redoes and sends all that derives from a field.
        if match.history != self.history:
            self.history = match.history
        for field in ("step_number", "user_side", "opponent", "self_play", "stand_in", "waiting"):
            if getattr(match, field) != getattr(self, field):
                setattr(self, field, getattr(match, field))

    @action
    def undo(self) -> Next:
        return self._update(self.match.undo())

    @action
    def redo(self) -> Next:
        return self._update(self.match.redo())

    @action
    def reset_game(self) -> Next:
        """Challenge 2."""
        self._clear_messages()
        self._end_review()
        return self._update(self.match.reset())

    @action
    def choose_opponent(self, opponent: Opponent) -> Next:
        """Challenge 3 (Rules) or Challenge 5 (Minimax)."""
        is_offered = isinstance(opponent, str) and opponent in computer.OPPONENT_NAMES
        return self._update(self.match.against(opponent)) if is_offered else None

    @action
    def switch_player(self) -> Next:
        """Challenge 4."""
        return self._update(self.match.switch())

    @action
    def resize(self, field: str, text: str) -> Next:
        """Challenge 6, and during a game Challenge 7."""
        return self._resize(lambda: read_field(self.size, field, str(text)))

    @action
    def nudge_size(self, field: str, larger: bool, typed: str | None = None) -> Next:
        """Challenge 6 and Challenge 7, by − and +."""
        text = None if typed is None else str(typed)
        return self._resize(lambda: nudge_field(self.size, field, 1 if larger else -1, text))

    def _resize(self, read_size: Callable[[], Size]) -> Next:
        self._clear_messages()
        try:
            return self._update(self.match.resize(read_size()), computer.RESIZE_PAUSE)
        except ValueError as error:
            self.error = str(error)
            return None

    @action
    def choose_self_play(self, run: bool) -> Next:
        """Challenge 7."""
        if bool(run) == self.self_play:
            return None
        return self._update(self.match.start_self_play() if run else self.match.pause())

    @action
    def step_self_play(self) -> Next:
        """Challenge 7, one move at a time."""
        return self._update(self.match.step())

    @rx.event
    def open_address(self) -> Next:
        self._catch_up_with_page()
        return GameState.think if self.match.owed_by else None

    # What the page draws is derived from the state, as in the tutorial.

    @rx.var
    def board(self) -> views.BoardView:
        return views.board_view(self.match) if self.connection else views.NO_BOARD

    @rx.var
    def status(self) -> StatusView:
        return status_view(self.match, self.last_played, self.show_values)

    @rx.var
    def controls(self) -> views.ControlsView:
        return views.controls_view(self.match)

    @rx.var
    def steps(self) -> list[views.StepView]:
        return views.step_views(self.history)[:: -1 if self.newest_first else 1]

    @rx.var
    def link(self) -> str:
        return write_link(self.match) if self.connection else ""
