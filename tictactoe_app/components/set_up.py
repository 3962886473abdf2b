"""The Set up dialog, which assets/scripts/set-up.jsx draws, and the buttons that open it."""

from typing import Annotated

import reflex as rx
from reflex.event import passthrough_event_spec

from tictactoe_app.state.game import GameState
from tictactoe_app.state.set_up import Preview, SetUpState

from .either import either
from .scripts import FOLDER


class SetUp(rx.Component):
    library, tag = f"{FOLDER}/set-up.jsx", "SetUp"
    text: rx.Var[str]
    in_a_row: rx.Var[str]
    to_move: rx.Var[str]
    preview: rx.Var[Preview]
    refusal: rx.Var[str]
    answered: rx.Var[str]
    on_read: Annotated[rx.EventHandler, passthrough_event_spec(str, str)]
    on_start: Annotated[rx.EventHandler, passthrough_event_spec(str, str, str)]


class Mend(rx.Component):
    library, tag = f"{FOLDER}/set-up.jsx", "Mend"
    text: rx.Var[str]


def set_up_button() -> rx.Component:
    rows = GameState.board.rows
    return SetUp.create(
        text=rows.join("\n") + either(rows.length() == 1, "/", ""),
        in_a_row=GameState.controls.in_a_row,
        to_move=either(GameState.x_is_next, "X", "O"),
        preview=SetUpState.preview,
        refusal=SetUpState.refusal,
        answered=GameState.answered,
        on_read=SetUpState.read_set_up,
        on_start=SetUpState.start_from,
    )


def mend_button() -> rx.Component:
    return Mend.create(text=GameState.bad_link)
