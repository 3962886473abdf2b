"""The board's size and the choice of opponent."""

from typing import Any

import reflex as rx

from tictactoe_app.game.match import OPPONENTS
from tictactoe_app.state.game import GameState


def size_field(label: str, field: str, value: rx.Var[Any]) -> rx.Component:
    return rx.el.form(
        rx.el.label(label, html_for=field),
        rx.el.input(
            id=field,
            name="text",
            key=value,
            default_value=value.to_string(),
            input_mode="numeric",
            on_blur=lambda text: GameState.resize(field, text),
        ),
        on_submit=lambda form: GameState.resize(field, form.to(dict)["text"]),
    )


def settings() -> rx.Component:
    return rx.el.div(
        size_field("Rows", "rows", GameState.rows),
        size_field("Columns", "columns", GameState.columns),
        rx.cond(GameState.error, rx.el.p(GameState.error, role="alert")),
        rx.el.select(
            *[rx.el.option(name.title(), value=name) for name in OPPONENTS],
            aria_label="Computer",
            value=GameState.opponent,
            on_change=GameState.choose_opponent,
        ),
    )
