"""The tutorial's `Game` component: its state, what a user can do, and what the page draws.

game/match.py says who moves when. A handler asks the `Match` for the next one, and hands that to
`_update`, which stores it and lets the computer answer. What is not the game, such as the settings
and the methods `_note_…`, is in the base class, `SessionState`.
"""

from collections.abc import Callable

import reflex as rx

from tictactoe_app.game import Player, Size, Square
from tictactoe_app.game.dropped import brought_back
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Computer, Match, Opponent
from tictactoe_app.game.size_fields import nudge_field, read_field
from tictactoe_app.game.timeline import Decision, History
from tictactoe_app.thinking import computer

from . import views
from .session.address import read_address
from .session.events import Next, action, background, catch_up_with_page, click
from .session.state import SessionState
from .status import StatusView, status_view

NEW = Match()


class GameState(SessionState):
    # The tutorial's lifted state. A field with is_var=False stays on the server.
    history: History = rx.field(NEW.history, is_var=False)
    step_number: rx.Field[int] = rx.field(NEW.step_number)

    @rx.var
    def x_is_next(self) -> bool:
        return self.history[self.step_number].position.to_move == "X"

    @rx.var
    def size(self) -> Size:
        return self.history[self.step_number].position.size

    # What the challenges add. `Match` explains each of these fields.
    user_side: Player = rx.field(NEW.user_side, is_var=False)
    opponent: rx.Field[Opponent] = rx.field(NEW.opponent)
    self_play: rx.Field[bool] = rx.field(NEW.self_play)
    stand_in: Computer | None = rx.field(NEW.stand_in, is_var=False)
    waiting: tuple[Computer, ...] = rx.field(NEW.waiting, is_var=False)

    @rx.var(backend=True)
    def match(self) -> Match:
        """All the fields above, as one value that knows the rules."""
        return Match(
            self.history,
            self.step_number,
            self.user_side,
            self.opponent,
            self.self_play,
            self.stand_in,
            self.waiting,
        )

    # A move, and the computer's reply.

    @click
    def play(self, square: Square) -> Next:
        """The tutorial's `handleClick`."""
        return self._update(self.match.click(square))

    def _update(self, match: Match, is_resize: bool = False) -> Next:
        """Stores a change that the user has made, and lets the computer answer it."""
        before = self.match
        if match == before:
            return None
        self._note_action(before, match)
        if computer.needs_same_move(match, before):
            self._store(match)
            return None  # Only the queue of Switch presses has changed, so `think` goes on.

        # A quick reply reaches the page together with the user's move.
        while not is_resize and (player := computer.quick_player_to_move(match)):
            match = self._with_reply(match, computer.choose(match.position, player))
        self._store(match)

        # Returning a handler tells Reflex to run it next, and a new `think` cancels a running one.
        must_start_or_cancel = match.computer_to_move or before.computer_to_move
        return GameState.think(is_resize) if must_start_or_cancel else None

    @background
    async def think(self, is_resize: bool = False) -> None:
        """Makes the moves that take time: searches, self-play, and the one after a resize."""
        delay = computer.RESIZE_DELAY if is_resize else 0
        async with self:  # A background event may use the state only inside such a block.
            asked, speed = self.match, self.speed
        while player := asked.computer_to_move:
            decision = await computer.slow_move(asked, player, speed, delay)
            async with self:
                if not computer.needs_same_move(self.match, asked):
                    return  # The answer is for another position.
                self._store(self._with_reply(self.match, decision))
                asked, speed, delay = self.match, self.speed, 0

    # Time travel.

    @action
    def jump_to(self, step_number: int) -> Next:
        """The tutorial's `jumpTo`."""
        return self._update(self.match.jump_to(step_number))

    @action
    def undo(self) -> Next:
        return self._update(self.match.undo())

    @action
    def redo(self) -> Next:
        return self._update(self.match.redo())

    @action
    def bring_back(self) -> Next:
        return self._update(brought_back(self.dropped, self.match))

    # The challenges. The first needs no handler: it is `calculate_winner`, in game/rules.py.

    @action
    def reset_game(self) -> Next:
        """Challenge 2: starts again on an empty board."""
        self._note_new_game()
        return self._update(self.match.reset())

    @action
    def choose_opponent(self, opponent: Opponent) -> Next:
        """Challenge 3 and Challenge 5: chooses who answers the user, such as Rules or Minimax."""
        is_offered = isinstance(opponent, str) and opponent in computer.OPPONENT_NAMES
        return self._update(self.match.against(opponent)) if is_offered else None

    @action
    def switch_player(self) -> Next:
        """Challenge 4: the computer makes this move, and the user takes the other side."""
        return self._update(self.match.switch())

    @action
    def resize(self, field: str, text: str) -> Next:
        """Challenge 6, and during a game Challenge 7: applies a typed Rows, Columns or In a row."""
        return self._resize(lambda: read_field(self.size, field, str(text)))

    @action
    def nudge_size(self, field: str, larger: bool, typed: str | None = None) -> Next:
        """Challenge 6 and Challenge 7: does the same for a press of − or +."""
        text = None if typed is None else str(typed)
        return self._resize(lambda: nudge_field(self.size, field, 1 if larger else -1, text))

    def _resize(self, read_size: Callable[[], Size]) -> Next:
        self._clear_messages()
        try:
            resized = self.match.resize(read_size())
        except ValueError as error:
            self.error = str(error)
            return None
        return self._update(resized, is_resize=True)

    @action
    def choose_self_play(self, run: bool) -> Next:
        """Challenge 7: starts or pauses the computer's game against itself."""
        if bool(run) == self.self_play:
            return None
        return self._update(self.match.start_self_play() if run else self.match.pause())

    @action
    def step_self_play(self) -> Next:
        """Challenge 7: makes one move of self-play."""
        return self._update(self.match.step())

    # What the page draws is derived from the state, as in the tutorial.

    @rx.var
    def board(self) -> views.BoardView:
        return views.board_view(self.match) if self.connection else views.NO_BOARD

    @rx.var
    def status(self) -> StatusView:
        return status_view(self.match, self.last_played)

    @rx.var
    def controls(self) -> views.ControlsView:
        return views.controls_view(self.match, self.dropped)

    @rx.var
    def steps(self) -> list[views.StepView]:
        return views.step_views(self.history)[:: -1 if self.newest_first else 1]

    @rx.var
    def link(self) -> str:
        return write_link(self.match) if self.connection else ""

    # Storing a match, and loading one from the page's address.

    def _store(self, match: Match) -> None:
        """Copies the match into the fields. Nothing else changes the history."""
        if match.position != self.match.position or match.history != self.history:
            self._note_new_position()
        # Only what differs is set, since Reflex redoes and sends all that derives from a field.
        for field, value in match._asdict().items():
            if value != getattr(self, field):
                setattr(self, field, value)

    def _with_reply(self, before: Match, decision: Decision) -> Match:
        after = before.move(decision.move, decision)
        self._note_reply(before, after)
        return after

    @rx.event
    def open_address(self) -> Next:
        """Runs when the page has loaded, and whenever it connects again."""
        catch_up_with_page(self)
        return GameState.think(False) if self.match.computer_to_move else None

    def _load_from_page(self) -> None:
        opened = read_address(self, self.match)
        self._update(opened.match)
        self._note_opened(opened)
