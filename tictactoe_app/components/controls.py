"""The buttons by the board."""

import reflex as rx

from tictactoe_app.state.game import GameState

from .either import either


def controls() -> rx.Component:
    return rx.el.div(
        rx.el.button(
            f"Switch to Player {either(GameState.user_side == 'X', 'O', 'X')}",
            on_click=GameState.switch_player,
        ),
        rx.el.button("Reset", on_click=GameState.reset_game),
        rx.el.button(
            either(GameState.self_play, "Pause", "Self-play"), on_click=GameState.toggle_self_play
        ),
    )
