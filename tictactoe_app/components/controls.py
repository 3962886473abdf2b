"""The buttons by the board."""

from typing import Any

import reflex as rx

from tictactoe_app.state.game import GameState

from .either import negated


def icon_button(name: str, on_click: Any, disabled: Any) -> rx.Component:
    return rx.el.button(
        rx.el.span(name), class_name=f"icon {name.lower()}", on_click=on_click, disabled=disabled
    )


def controls() -> rx.Component:
    return rx.el.div(
        rx.el.button(
            f"Switch to Player {GameState.other_side}",
            class_name="primary",
            title="The computer makes your move, and you take the other side",
            on_click=GameState.switch_player,
            disabled=negated(GameState.is_open),
        ),
        rx.el.button("Reset", on_click=GameState.reset_game),
        icon_button("Undo", GameState.undo, disabled=GameState.step_number == 0),
        icon_button("Redo", GameState.redo, disabled=negated(GameState.can_redo)),
        class_name="controls",
    )
