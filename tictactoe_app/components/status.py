"""What the page says: above the board, below it, and when something is wrong."""

from typing import Any

import reflex as rx

from tictactoe_app.state.game import GameState

view: Any = GameState.status


def status() -> rx.Component:
    return rx.el.div(
        rx.el.span(class_name=["badge", view["mark"]], aria_hidden=True),
        rx.el.p(
            rx.el.strong(view["headline"]),
            " ",
            rx.el.span(view["detail"], key=view["headline"], data_thinking=view["thinking"]),
            role="status",
        ),
        rx.el.p(view["sides"], class_name="sides"),
        rx.el.p(view["announcement"], class_name="spoken", aria_live="polite", aria_atomic=True),
        class_name="status",
    )


def commentary() -> rx.Component:
    return rx.el.div(
        rx.el.p(view["explanation"], class_name="explanation"),
        rx.el.p(view["note"], class_name="note", aria_live="polite"),
        class_name="commentary",
    )


def notices() -> rx.Component:
    return rx.el.div(
        rx.el.p(class_name="connection", aria_live="polite"),  # connection.js fills it
        rx.cond(
            GameState.error,
            rx.el.div(
                rx.el.p(GameState.error, role="alert"),
                rx.el.button("×", aria_label="Dismiss", on_click=GameState.dismiss_error),
                class_name="notice error",
            ),
        ),
        class_name="notices",
    )
