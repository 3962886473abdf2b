"""The choice of opponent."""

import reflex as rx

from tictactoe_app.state.game import OPPONENTS, GameState


def settings() -> rx.Component:
    return rx.el.div(
        rx.el.select(
            *[rx.el.option(name) for name in OPPONENTS],
            aria_label="Computer",
            value=GameState.opponent,
            on_change=GameState.choose_opponent,
        ),
    )
