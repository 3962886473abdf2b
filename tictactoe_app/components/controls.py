"""The buttons by the board."""

from typing import Any

import reflex as rx
from reflex.event import EventHandler

from tictactoe_app.state.game import GameState

from .either import negated


def button(*content: Any, is_on: rx.Var[bool], **props: Any) -> rx.Component:
    """Returns a button that is never `disabled`, since that would take the focus from it."""
    return rx.el.button(*content, aria_disabled=negated(is_on), **props)


def icon_button(name: str, on_click: EventHandler, is_on: rx.Var[bool]) -> rx.Component:
    look = f"icon {name.lower()}"
    return button(aria_label=name, title=name, class_name=look, on_click=on_click, is_on=is_on)


def controls(hint_button: rx.Component) -> rx.Component:
    view = GameState.controls
    return rx.el.div(
        button(  # Challenge 4
            f"Switch to Player {view.side_after_switch}",
            class_name="switch",
            title="The computer makes your move, and you take the other side",
            on_click=GameState.switch_player,
            is_on=view.is_open,
        ),
        rx.el.button("Reset", on_click=GameState.reset_game),  # Challenge 2
        hint_button,
        icon_button("Undo", GameState.undo, is_on=view.can_undo),
        icon_button("Redo", GameState.redo, is_on=view.can_redo),
        class_name="controls",
    )
