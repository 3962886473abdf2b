"""The page that the game is played on."""

import reflex as rx
from reflex_components_core.core.banner import has_connection_errors

from tictactoe_app.state.game import GameState

from .board import board
from .controls import controls
from .either import either, negated
from .history import history
from .masthead import link, masthead
from .settings import settings
from .status import commentary, notices, status


def game_page() -> rx.Component:
    return rx.fragment(
        masthead(
            "Tic-tac-toe",
            link("Board sizes", href="/sizes/", data_keeps_game=True),
            rx.el.button("Copy link", class_name="quiet copy"),
            rx.el.span(class_name="copied", aria_live="polite"),
        ),
        rx.el.main(
            rx.el.fieldset(
                rx.el.div(status(), board(), controls(), commentary(), class_name="stage"),
                rx.el.div(settings(), history(), class_name="side"),
                notices(),
                class_name="game",
                # Until the address is opened, the page shows a game that may not be the user's.
                disabled=negated(GameState.is_hydrated),
                data_link=either(GameState.is_hydrated, GameState.link, ""),
                data_refusals=GameState.refusals,
                data_unreachable=has_connection_errors,
            )
        ),
    )
