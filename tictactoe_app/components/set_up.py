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
    on_read: Annotated[rx.EventHandler, passthrough_event_spec(str, str, str)]
    on_start: Annotated[rx.EventHandler, passthrough_event_spec(str, str, str, str)]
    on_salvage: Annotated[rx.EventHandler, passthrough_event_spec(str)]


class FixLink(rx.Component):
    library, tag = f"{FOLDER}/set-up.jsx", "FixLink"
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
        on_salvage=SetUpState.open_salvaged,
    )


def fix_link_button() -> rx.Component:
    """What can be done about a link that did not open."""
    link, offer = GameState.bad_link, SetUpState.bad_link_offer
    salvage = rx.el.button(offer, on_click=[SetUpState.open_salvaged(link), rx.set_focus("status")])
    return rx.el.div(rx.cond(offer, salvage), FixLink.create(text=link), class_name="mend")
