"""The buttons that come and go: after the end of a game, and after moves were dropped."""

import reflex as rx

from tictactoe_app.state.game import GameState


def offers(review_button: rx.Component) -> rx.Component:
    keep_focus = rx.set_focus("status")  # since the button goes
    ending = rx.fragment(
        rx.el.button(
            "Play again", class_name="primary", on_click=[GameState.reset_game, keep_focus]
        ),
        review_button,
    )
    bring_back = rx.el.button(
        "Bring back",
        title="Restore the game whose moves were just dropped",
        class_name="bring-back",
        on_click=[GameState.bring_back, keep_focus],
    )
    return rx.el.div(
        rx.cond(GameState.controls.is_finished, ending),
        rx.cond(GameState.controls.can_bring_back, bring_back),
        class_name="offers",
    )
