"""Set up: starting from a board that was clicked together or pasted."""

from dataclasses import dataclass, field, replace

import reflex as rx

from tictactoe_app.ai.wording import counted
from tictactoe_app.game import Player
from tictactoe_app.game.match import Match
from tictactoe_app.game.pasted import is_link, read_game
from tictactoe_app.game.size_fields import read_field

from .address import as_served
from .events import action
from .game import GameState, Next


@dataclass(frozen=True)
class Preview:
    """What the dialog's text was read as. No rows means that it could not be read."""

    rows: list[str] = field(default_factory=list)
    to_move: str = "X"
    is_link: bool = False
    caption: str = ""


class SetUpState(GameState):
    preview: rx.Field[Preview] = rx.field(default_factory=Preview)
    refusal: rx.Field[str] = rx.field("")

    @action
    def read_set_up(self, text: str, length: str | None) -> None:
        self.refusal = ""
        try:
            match = self._read(str(text), length)
        except ValueError as error:
            self.preview = Preview(caption=str(error))
            return
        position, is_game = match.position, is_link(str(text))
        caption = f"{position.size}, {position.size.win_length} in a row wins"
        if is_game:
            caption += f". A game of {counted(len(match.history) - 1, 'step')}"
        self.preview = Preview(position.rows, position.to_move, is_game, caption)

    @action
    def start_from(self, text: str, length: str | None, to_move: Player | None) -> Next:
        try:
            opened = as_served(self._read(str(text), length, to_move))
        except ValueError as error:
            self.refusal = str(error)
            return None
        self.refusal = ""
        self._clear_messages()
        thinking = self._update(opened.match)
        self.note = opened.note
        return thinking

    def _read(self, text: str, length: str | None, to_move: Player | None = None) -> Match:
        """A link is a whole game. A board keeps the opponent, and In a row unless it is given."""
        if is_link(text):
            return read_game(text)
        position = read_game(text, to_move).position
        size = replace(position.size, in_a_row=self.size.in_a_row)
        if length is not None:
            size = read_field(size, "in_a_row", str(length))
        return self.match.start_from(position.with_size(size))
