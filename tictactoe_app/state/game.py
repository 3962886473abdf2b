"""The tutorial's `Game` component: what it derives from its state, and what a user can do."""

import reflex as rx

from tictactoe_app.game import Size, other
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Opponent
from tictactoe_app.game.notation import read_field

from . import views
from .action import action
from .computer import RESIZE_PAUSE, SPEEDS
from .session import Session


class GameState(Session, rx.State):
    newest_first: rx.Field[bool] = rx.field(False)
    refusals: rx.Field[int] = rx.field(0)  # each one makes the size fields show the real size

    @property
    def size(self) -> Size:
        return self.history[self.step_number].position.size

    @rx.var
    def x_is_next(self) -> bool:
        return self.history[self.step_number].position.to_move == "X"

    @rx.var
    def board(self) -> views.BoardView:
        return views.board_view(self.match)

    @rx.var
    def status(self) -> views.StatusView:
        return views.status_view(self.match)

    @rx.var
    def hints(self) -> dict[int, views.Hint]:
        position = self.history[self.step_number].position
        return views.hints(position, self._value_finder()(position))

    @rx.var
    def steps(self) -> list[views.StepView]:
        steps = views.step_views(self.history, self._value_finder())
        return steps[::-1] if self.newest_first else steps

    @rx.var
    def size_fields(self) -> dict[str, str]:
        size = self.size
        return {
            "rows": str(size.rows),
            "columns": str(size.columns),
            "in_a_row": str(size.win_length) if size.in_a_row else "",
            "win_length": str(size.win_length),
            "longer_side": str(size.longer_side),
        }

    @rx.var
    def other_side(self) -> str:
        return other(self.user_side)

    @rx.var
    def is_open(self) -> bool:
        return self.match.is_open

    @rx.var
    def can_redo(self) -> bool:
        return self.step_number < len(self.history) - 1

    @rx.var
    def link(self) -> str:
        return "" if self.connection is None else write_link(self.match)

    @rx.event
    def open_address(self) -> None:
        self._current()

    @action
    def play(self, row: int, column: int, step_seen: int) -> None:
        self._update(self._current().click(row, column, step_seen))

    @action
    def jump_to(self, step_number: int) -> None:
        self._update(self._current().jump_to(step_number))

    @action
    def undo(self) -> None:
        self._update(self._current().undo())

    @action
    def redo(self) -> None:
        self._update(self._current().redo())

    @action
    def reset_game(self) -> None:
        """Challenge 2."""
        self._update(self._current().reset())
        self.error = ""

    @action
    def switch_player(self) -> None:
        """Challenge 4."""
        self._update(self._current().switch())

    @action
    def resize(self, field: str, text: str) -> None:
        """Challenges 6 and 7."""
        self._resize(field, text if isinstance(text, str) else repr(text))

    @action
    def nudge_size(self, field: str, larger: bool) -> None:
        size = self._current().position.size
        now = size.rows if field == "rows" else size.columns if field == "columns" else None
        self._resize(field, str((now or size.win_length) + (1 if larger else -1)))

    @action
    def choose_self_play(self, run: bool) -> None:
        """Challenge 7."""
        match = self._current()
        self._update(match.start_self_play() if run else match.pause())

    @action
    def step_self_play(self) -> None:
        self._update(self._current().step())

    @action
    def choose_opponent(self, opponent: Opponent) -> None:
        self._update(self._current().against(opponent))

    @action
    def choose_speed(self, speed: str) -> None:
        if isinstance(speed, str) and speed in SPEEDS:
            self.speed = speed

    @action
    def choose_values(self, show: bool) -> None:
        self._current()
        self.show_values = show is True
        self._ask_for_values()

    @action
    def toggle_order(self) -> None:
        self.newest_first = not self.newest_first

    @action
    def dismiss_error(self) -> None:
        self.error = ""

    def _resize(self, field: str, text: str) -> None:
        match = self._current()
        try:
            resized = match.resize(read_field(match.position.size, field, text))
        except ValueError as error:
            self.error = str(error)
            self.refusals += 1
        else:
            self.error = ""
            self._update(resized, pause=RESIZE_PAUSE)
