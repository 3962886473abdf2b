"""The buttons by the board."""

import reflex as rx

from tictactoe_app.state.game import GameState


def controls() -> rx.Component:
    return rx.el.div(
        rx.el.button("Reset", on_click=GameState.reset_game),
    )
