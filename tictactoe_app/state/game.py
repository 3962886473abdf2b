"""The tutorial's `Game` component: the lifted state and the events that change it."""

import reflex as rx

from tictactoe_app.ai import find_best_move
from tictactoe_app.game import Position
from tictactoe_app.game.rules import winning_squares
from tictactoe_app.game.timeline import History, Step, after_move

from .action import action

OPPONENTS = ("Minimax", "Rules", "Off")


class GameState(rx.State):
    history: History = rx.field((Step(Position()),), is_var=False)
    step_number: rx.Field[int] = rx.field(0)
    opponent: rx.Field[str] = rx.field(OPPONENTS[0])
    newest_first: rx.Field[bool] = rx.field(False)

    @property
    def _position(self) -> Position:
        return self.history[self.step_number].position

    @rx.var
    def x_is_next(self) -> bool:
        return self._position.to_move == "X"

    @rx.var
    def squares(self) -> list[str]:
        return list(self._position.squares)

    @rx.var
    def lit_squares(self) -> list[int]:
        return sorted(winning_squares(self._position.squares))

    @rx.var
    def status(self) -> str:
        if self._position.winner:
            return f"Winner: {self._position.winner}"
        return "Draw" if self._position.is_over else f"Next player: {self._position.to_move}"

    @rx.var
    def steps(self) -> list[tuple[int, str]]:
        steps = [
            (number, "" if move is None else f"row {move // 3 + 1}, column {move % 3 + 1}")
            for number, (_, move) in enumerate(self.history)
        ]
        return steps[::-1] if self.newest_first else steps

    @action
    def play(self, square: int) -> None:
        if not self._position.is_over and square in self._position.empty_squares:
            self._move(square)
            if self.opponent != "Off" and not self._position.is_over:
                self._move(find_best_move(self._position, self.opponent.lower()))

    @action
    def switch_player(self) -> None:
        if not self._position.is_over:
            self._move(find_best_move(self._position, self.opponent.lower()))

    @action
    def choose_opponent(self, name: str) -> None:
        if name in OPPONENTS:
            self.opponent = name

    @action
    def jump_to(self, step_number: int) -> None:
        if step_number in range(len(self.history)):
            self.step_number = step_number

    @action
    def reset_game(self) -> None:
        self.history = (Step(Position()),)
        self.step_number = 0

    @action
    def toggle_order(self) -> None:
        self.newest_first = not self.newest_first

    def _move(self, square: int) -> None:
        self.history = after_move(self.history[: self.step_number + 1], square)
        self.step_number += 1
