"""The tutorial's `Game` component: its state, and what a user can do."""

from collections.abc import Callable

import reflex as rx
from reflex.event import EventHandler

from tictactoe_app.ai.decision import Decision
from tictactoe_app.game import Player, Size
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Computer, Match, Opponent
from tictactoe_app.game.size_fields import nudge_field, read_field
from tictactoe_app.game.timeline import History
from tictactoe_app.server import computer

from . import views
from .address import read_address, sent_by_page
from .events import action, background

NEW = Match()
Next = EventHandler | None  # the background event that a handler starts, if any


class GameState(rx.State):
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

    @rx.var(backend=True, deps=list(Match._fields))
    def match(self) -> Match:
        return Match._make(getattr(self, name) for name in Match._fields)

    # The page's settings and messages.
    speed: rx.Field[str] = rx.field("normal")
    show_values: rx.Field[bool] = rx.field(False)
    newest_first: rx.Field[bool] = rx.field(False)
    error: rx.Field[str] = rx.field("")
    note: rx.Field[str] = rx.field("")
    bad_link: rx.Field[str] = rx.field("")  # kept while the error is about it
    ended_by_self_play: bool = rx.field(False, is_var=False)

    # The page and the server are a network apart.
    connection: str = rx.field("", is_var=False)  # its id; a new one means a new look at the URL
    answered: rx.Field[str] = rx.field("")  # the page's number for the last action handled
    replies: rx.Field[int] = rx.field(0)  # how many moves the computer has made
    revision: int = rx.field(0, is_var=False)  # goes up when the position changes
    pause: float = rx.field(0.0, is_var=False)  # seconds to wait before the computer's move

    @action
    def play(self, row: int, column: int, step_seen: int, replies_seen: int | None = None) -> Next:
        """The tutorial's `handlePlay`. A click made before a reply was seen is dropped."""
        if isinstance(replies_seen, int) and replies_seen < self.replies:
            return None
        return self._update(self.match.click(row, column, step_seen))

    @action
    def jump_to(self, step_number: int) -> Next:
        return self._update(self.match.jump_to(step_number))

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

    @action
    def choose_speed(self, speed: str) -> None:
        if isinstance(speed, str) and speed in computer.SPEEDS:
            self.speed = speed

    @action
    def choose_values(self, show: bool) -> None:
        self.show_values = show is True

    @action
    def toggle_order(self) -> None:
        self.newest_first = not self.newest_first

    @action
    def dismiss_error(self) -> None:
        self._clear_messages()

    @rx.event
    def open_address(self) -> Next:
        self._catch_up_with_page()
        return GameState.think if self.match.owed_by else None

    @background
    async def think(self) -> None:
        """Makes the moves that take time: searches, self-play, and the one after a resize."""
        async with self:
            asked, speed, pause = self.match, self.speed, self.pause
        while player := asked.owed_by:
            decision = await computer.slow_move(asked, player, speed, pause)
            async with self:
                if not computer.is_same_question(self.match, asked):
                    return  # the answer is for another position
                self._play_for_computer(decision)
                asked, speed, pause = self.match, self.speed, self.pause

    def _update(self, match: Match, pause: float = 0) -> Next:
        """Every change that the user makes comes through here, and the computer answers it."""
        before = self.match
        if match == before:
            return None
        self._clear_messages()
        self._store(match)
        if computer.is_same_question(match, before):
            return None
        self.pause = pause
        self._reply_at_once()
        # With no move owed, thinking ends at once, but it still cancels the search before it.
        return GameState.think if before.owed_by or self.match.owed_by else None

    def _reply_at_once(self) -> None:
        while not self.pause and (decision := computer.quick_move(self.match)):
            self._play_for_computer(decision)

    def _play_for_computer(self, decision: Decision) -> None:
        before = self.match
        self._store(before.move(*decision))
        self.ended_by_self_play = before.self_play and not self.match.is_open
        self.replies += 1
        self.pause = 0

    def _store(self, match: Match) -> None:
        if match.history != self.history:
            self.ended_by_self_play = False
        if match.position != self.match.position:
            self.revision += 1
        for name, value in match._asdict().items():
            if getattr(self, name) != value:  # whatever is set is sent to the page again
                setattr(self, name, value)

    def _resize(self, read_size: Callable[[], Size]) -> Next:
        self._clear_messages()
        try:
            return self._update(self.match.resize(read_size()), computer.RESIZE_PAUSE)
        except ValueError as error:
            self.error = str(error)
            return None

    def _clear_messages(self) -> None:
        if self.error or self.note:
            self.error = self.note = self.bad_link = ""

    def _catch_up_with_page(self) -> None:
        """On a new connection, or if the server has forgotten this tab, loads the address."""
        self.answered = sent_by_page(self, "number")
        if self.connection == self.router.session.session_id:
            return
        self.connection = self.router.session.session_id
        match, self.error, self.note = read_address(self, self.match)
        self.bad_link = self.router.url.fragment if self.error else ""
        self.show_values = sent_by_page(self, "show_values") == "true"
        self.newest_first = sent_by_page(self, "newest_first") == "true"
        speed = sent_by_page(self, "speed")
        self.speed, self.pause = speed if speed in computer.SPEEDS else "normal", 0
        self._store(match)
        self._reply_at_once()

    # What the page draws is derived from the state, as in the tutorial.

    @rx.var
    def board(self) -> views.BoardView:
        return views.board_view(self.match) if self.connection else views.NO_BOARD

    @rx.var
    def status(self) -> views.StatusView:
        return views.status_view(self.match, self.ended_by_self_play)

    @rx.var
    def controls(self) -> views.ControlsView:
        return views.controls_view(self.match)

    @rx.var
    def steps(self) -> list[views.StepView]:
        return views.step_views(self.history)[:: -1 if self.newest_first else 1]

    @rx.var
    def link(self) -> str:
        return write_link(self.match) if self.connection else ""
