"""The buttons that open the Set up dialog, which assets/scripts/set-up.jsx draws."""

import reflex as rx

from tictactoe_app.state.game import GameState
from tictactoe_app.state.set_up import SetUpState

from .either import either
from .scripts import SetUp


def set_up_button() -> rx.Component:
    rows = GameState.board.rows
    return _button("Set up", rows.join("\n") + either(rows.length() == 1, "/", ""))


def mend_button() -> rx.Component:
    return _button("Mend it in Set up", GameState.bad_link)


def _button(label: str, text: rx.Var[str]) -> rx.Component:
    return SetUp.create(
        label=label,
        text=text,
        to_move=either(GameState.x_is_next, "X", "O"),
        preview=SetUpState.preview,
        refusal=SetUpState.refusal,
        answered=GameState.answered,
        on_read=SetUpState.read_set_up,
        on_start=SetUpState.start_from,
    )
