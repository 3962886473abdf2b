"""The Game tree page."""

import reflex as rx

from tictactoe_app.components.masthead import link, masthead


def tree_page() -> rx.Component:
    return masthead("Game tree", link("Back to the game", href="/"))
