"""The page that the game is played on."""

import reflex as rx

from tictactoe_app.state.game import GameState

from .board import board
from .controls import controls
from .either import either
from .history import history
from .settings import settings


def game_page() -> rx.Component:
    return rx.el.main(
        rx.el.fieldset(
            rx.el.p(GameState.status, role="status"),
            board(),
            controls(),
            settings(),
            history(),
            disabled=either(GameState.is_hydrated, False, True),
        )
    )
