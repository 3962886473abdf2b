"""Set up: starting from a board that was clicked together or pasted, or from a broken link."""

from dataclasses import dataclass, field, replace

import reflex as rx

from tictactoe_app.ai.wording import counted
from tictactoe_app.game import Player
from tictactoe_app.game.match import Match
from tictactoe_app.game.pasted import is_link, read_game, salvage_game
from tictactoe_app.game.reader import side_named
from tictactoe_app.game.size_fields import read_field

from .game import GameState
from .session.address import with_available_opponent
from .session.events import Next, action


@dataclass(frozen=True)
class Preview:
    """What the dialog's text was read as. No rows means that it could not be read."""

    rows: list[str] = field(default_factory=list)
    to_move: str = "X"
    in_a_row: str = ""  # "" for auto
    is_link: bool = False
    caption: str = ""
    offer: str = ""
    side_named: str = ""  # by a title in the text


class SetUpState(GameState):
    preview: rx.Field[Preview] = rx.field(default_factory=Preview)
    refusal: rx.Field[str] = rx.field("")

    @rx.var
    def bad_link_offer(self) -> str:
        return _offer_for(self.bad_link)

    @action
    def read_set_up(self, text: str, length: str | None, chosen: Player | None = None) -> None:
        self.refusal = ""
        try:
            match = self._read(str(text), length, None, chosen)
        except ValueError as error:
            # Who moves stays as it was, since a text is often unreadable while it is being typed.
            unread = replace(self.preview, rows=[], is_link=False)
            self.preview = replace(unread, caption=str(error), offer=_offer_for(str(text)))
            return
        position, size, is_game = match.position, match.position.size, is_link(str(text))
        caption = f"{size}, {size.win_length} in a row wins"
        if is_game:
            caption += f". A game of {counted(len(match.history) - 1, 'step')}"
        in_a_row = str(size.win_length) if size.in_a_row else ""
        named = "" if is_game else side_named(str(text)) or ""
        self.preview = Preview(
            position.rows, position.to_move, in_a_row, is_game, caption, side_named=named
        )

    @action
    def start_from(
        self, text: str, length: str | None, to_move: Player | None, chosen: Player | None = None
    ) -> Next:
        try:
            match = self._read(str(text), length, to_move, chosen)
        except ValueError as error:
            self.refusal = str(error)
            return None
        return self._open(match)

    @action
    def open_salvaged(self, text: str) -> Next:
        if match := salvage_game(str(text), self.opponent):
            return self._open(match)
        self.refusal = "This is not a link whose steps can be read."
        return None

    def _open(self, match: Match) -> Next:
        opened = with_available_opponent(match)
        self.refusal = ""
        self._note_new_game()
        thinking = self._update(opened.match)
        self.note = opened.note
        return thinking

    def _read(
        self, text: str, length: str | None, to_move: Player | None, chosen: Player | None
    ) -> Match:
        """Reads the text. A link is a whole game, and a board keeps the opponent and In a row.

        The user's latest choice of who moves counts. `chosen` was made before the text was typed,
        so a title in the text overrules it. `to_move` was made afterwards.
        """
        if is_link(text):
            return read_game(text)
        position = read_game(text, to_move).position
        if chosen and not (to_move or side_named(text)):
            position = replace(position, to_move=chosen)
        size = replace(position.size, in_a_row=self.size.in_a_row)
        if length is not None:
            size = read_field(size, "in_a_row", str(length))
        return self.match.start_from(position.with_size(size))


def _offer_for(text: str) -> str:
    """Returns the name of the button that opens what can be read of a broken link, or ""."""
    if not (match := salvage_game(text)):
        return ""
    steps = match.step_number
    return f"Open the {counted(steps, 'readable step')}" if steps else "Open its starting board"
