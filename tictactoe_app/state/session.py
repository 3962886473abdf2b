"""The stored half of the game's state, and the one path by which it changes."""

from collections.abc import Callable
from functools import partial

import reflex as rx

from tictactoe_app.ai.decision import Decision
from tictactoe_app.ai.strategy import needs_search
from tictactoe_app.ai.values import Values, exact_values
from tictactoe_app.game import Player, Position
from tictactoe_app.game.link import read_link, write_link
from tictactoe_app.game.match import Match, Opponent, Strategy
from tictactoe_app.game.notation import read_size
from tictactoe_app.game.timeline import History
from tictactoe_app.server.settings import SETTINGS

from .computer import SPEEDS, evaluate, think, with_quick_replies
from .errands import errands

NEW = Match()


class Session(rx.State, mixin=True):
    # The tutorial's lifted state, then the other fields of a Match.
    history: History = rx.field(NEW.history, is_var=False)
    step_number: rx.Field[int] = rx.field(NEW.step_number)
    user_side: rx.Field[Player] = rx.field(NEW.user_side)
    opponent: rx.Field[Opponent] = rx.field(NEW.opponent)
    self_play: rx.Field[bool] = rx.field(NEW.self_play)
    stand_in: Strategy | None = rx.field(NEW.stand_in, is_var=False)
    waiting: tuple[Strategy, ...] = rx.field(NEW.waiting, is_var=False)

    revision: int = rx.field(0, is_var=False)  # an answer to an earlier revision is dropped
    connection: str | None = rx.field(None, is_var=False)  # the one whose address was opened
    analyses: tuple[tuple[Position, Values], ...] = rx.field((), is_var=False)

    speed: rx.Field[str] = rx.field("normal")
    show_values: rx.Field[bool] = rx.field(False)
    error: rx.Field[str] = rx.field("")

    @property
    def match(self) -> Match:
        return Match(
            self.history,
            self.step_number,
            self.user_side,
            self.opponent,
            self.self_play,
            self.stand_in,
            self.waiting,
        )

    def _current(self) -> Match:
        """The match that the user sees.

        The server can forget a game, but the page's address cannot. So the first event of each
        connection, and the first after the state was lost, starts from the address.
        """
        if self.connection != self.router.session.session_id:
            self.connection = self.router.session.session_id
            self._store(self._match_in_address())
            self._ask_computer()
            self._ask_for_values()
        return self.match

    def _match_in_address(self) -> Match:
        link, watch = self.router.url.fragment, self.router.url.query_parameters.get("watch")
        self.error = ""
        try:
            if link == write_link(self.match) and not self.self_play:
                return self.match  # which has the computer's explanations too
            if link:
                return read_link(link)
            return NEW.resize(read_size(watch)).start_self_play() if watch else NEW
        except ValueError as error:
            reason = str(error) if link else "It names no board size."
            self.error = f"This link could not be opened, so here is a new game. {reason}"
            return NEW

    def _update(self, match: Match, pause: float = 0) -> None:
        """Stores the match. A move that the computer then owes comes after `pause` seconds."""
        before = self.match
        if match._replace(waiting=before.waiting) == before:
            # At most another press has joined the line: no reason to start thinking anew.
            if match.waiting != before.waiting:
                self.waiting = match.waiting
            return
        self._store(match)
        self._ask_computer(pause)
        if self.match.position != before.position:
            self._ask_for_values()

    def _store(self, match: Match) -> None:
        for name, value in match._asdict().items():
            if getattr(self, name) != value:  # whatever is set is sent to the page again
                setattr(self, name, value)
        self.revision += 1

    def _ask_computer(self, pause: float = 0) -> None:
        errands.cancel(self, "move")
        haste = 1.0
        if self.self_play:
            pause = max(pause, SETTINGS.pace * SPEEDS[self.speed])
            haste = min(haste, SPEEDS[self.speed])
        if not pause:
            self._store(with_quick_replies(self.match))
        if strategy := self.match.owed_by:
            position = self.match.position
            work = partial(think, position=position, strategy=strategy, pause=pause, haste=haste)
            errands.start(self, "move", work, partial(Session._take_move, revision=self.revision))

    def _take_move(self, decision: Decision, revision: int) -> None:
        if revision == self.revision:
            self._update(self.match.move(*decision))

    def _ask_for_values(self) -> None:
        errands.cancel(self, "values")
        position = self.match.position
        if self.show_values and not position.is_over and not self._value_finder()(position):
            work = partial(evaluate, position=position)
            errands.start(self, "values", work, partial(Session._take_values, position=position))

    def _take_values(self, values: Values, position: Position) -> None:
        in_history = {step.position for step in self.history}
        analyses = (*self.analyses, (position, values))
        self.analyses = tuple(analysis for analysis in analyses if analysis[0] in in_history)

    def _value_finder(self) -> Callable[[Position], Values]:
        """Values are looked up by position, so that they can never show on another one."""
        is_on, analysed = self.show_values, dict(self.analyses)

        def values_of(position: Position) -> Values:
            if not is_on or position.is_over:
                return {}
            return analysed.get(position, {}) if needs_search(position) else exact_values(position)

        return values_of
