"""The tutorial's `Game` component: the lifted state and the events that change it."""

import asyncio
from functools import partial

import reflex as rx

from tictactoe_app.ai.strategy import find_best_move, needs_search
from tictactoe_app.game import Player, Size, Square
from tictactoe_app.game.lines import finished_lines
from tictactoe_app.game.match import Match, Opponent, Strategy
from tictactoe_app.game.notation import read_field
from tictactoe_app.game.timeline import History
from tictactoe_app.server.pool import Pool
from tictactoe_app.server.settings import SETTINGS

from .action import action
from .errands import errands

NEW = Match()
RESIZE_PAUSE = 1.0  # seconds in which the other size field can be changed too


class GameState(rx.State):
    history: History = rx.field(NEW.history, is_var=False)
    step_number: rx.Field[int] = rx.field(NEW.step_number)
    user_side: rx.Field[Player] = rx.field(NEW.user_side)
    opponent: rx.Field[Opponent] = rx.field(NEW.opponent)
    self_play: rx.Field[bool] = rx.field(NEW.self_play)
    stand_in: Strategy | None = rx.field(NEW.stand_in, is_var=False)
    waiting: tuple[Strategy, ...] = rx.field(NEW.waiting, is_var=False)
    revision: int = rx.field(0, is_var=False)
    newest_first: rx.Field[bool] = rx.field(False)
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

    @property
    def size(self) -> Size:
        return self.match.position.size

    @rx.var
    def x_is_next(self) -> bool:
        return self.match.position.to_move == "X"

    @rx.var
    def rows(self) -> int:
        return self.size.rows

    @rx.var
    def columns(self) -> int:
        return self.size.columns

    @rx.var
    def squares(self) -> list[str]:
        return list(self.match.position.squares)

    @rx.var
    def lit_squares(self) -> list[int]:
        return [square for line in finished_lines(self.match.position) for square in line]

    @rx.var
    def status(self) -> str:
        position = self.match.position
        if position.is_over:
            return f"Winner: {position.winner}" if position.winner else "Draw"
        return f"Next player: {position.to_move}" + (", thinking…" if self.match.owed_by else "")

    @rx.var
    def steps(self) -> list[tuple[int, str]]:
        steps = [
            (number, str(position.size) if move is None else position.size.name_of(move))
            for number, (position, move) in enumerate(self.history)
        ]
        return steps[::-1] if self.newest_first else steps

    @action
    def play(self, row: int, column: int) -> None:
        self._update(self.match.click(row, column))

    @action
    def jump_to(self, step_number: int) -> None:
        self._update(self.match.jump_to(step_number))

    @action
    def reset_game(self) -> None:
        self._update(self.match.reset())

    @action
    def switch_player(self) -> None:
        self._update(self.match.switch())

    @action
    def choose_opponent(self, opponent: Opponent) -> None:
        self._update(self.match.against(opponent))

    @action
    def resize(self, field: str, text: str) -> None:
        try:
            size = read_field(self.size, field, str(text))
        except ValueError as error:
            self.error = str(error)
        else:
            self.error = ""
            self._update(self.match.resize(size), pause=RESIZE_PAUSE)

    @action
    def toggle_self_play(self) -> None:
        self._update(self.match.pause() if self.self_play else self.match.start_self_play())

    @action
    def toggle_order(self) -> None:
        self.newest_first = not self.newest_first

    def _update(self, match: Match, pause: float = 0) -> None:
        """Stores the match, and asks the computer for the move that it owes, if any."""
        if match == self.match:
            return
        for name, value in match._asdict().items():
            setattr(self, name, value)
        self.revision += 1
        errands.cancel(self, "move")
        position, strategy, revision = match.position, match.owed_by, self.revision
        if strategy is None:
            return
        choose = partial(find_best_move, position, strategy, SETTINGS.seconds, nodes=SETTINGS.nodes)

        async def think(pool: Pool) -> Square:
            await asyncio.sleep(pause)
            return await pool.run(choose) if needs_search(position, strategy) else choose()

        def play(state: GameState, square: Square) -> None:
            if state.revision == revision:
                state._update(state.match.move(square), SETTINGS.pace if state.self_play else 0)

        errands.start(self, "move", think, play)
