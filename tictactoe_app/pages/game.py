"""The page that the game is played on."""

import reflex as rx
from reflex_components_core.core.banner import has_connection_errors

from tictactoe_app.components.board import board
from tictactoe_app.components.controls import controls
from tictactoe_app.components.either import either, negated
from tictactoe_app.components.history import history
from tictactoe_app.components.masthead import link, masthead
from tictactoe_app.components.settings import settings
from tictactoe_app.components.status import commentary, notices, status
from tictactoe_app.state.game import GameState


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
