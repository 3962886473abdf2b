"""The list Game, which starts a well-known game such as Gomoku."""

import reflex as rx

from tictactoe_app.game import Position, Size

from .game import GameState
from .session.events import Next, action

GAMES = {"Tic-tac-toe": Size(3, 3), "Four in a row": Size(7, 7, 4), "Gomoku": Size(15, 15, 5)}


class NewGameState(GameState):
    @rx.var
    def game_name(self) -> str:
        size = self.size
        names = (name for name, game in GAMES.items() if _rules(game) == _rules(size))
        return next(names, str(size))

    @action
    def choose_game(self, name: str) -> Next:
        if not isinstance(name, str) or name not in GAMES:
            return None
        self._note_new_game()
        return self._update(self.match.start_from(Position.empty(GAMES[name])))


def _rules(size: Size) -> tuple[int, int, int]:
    return size.rows, size.columns, size.win_length
