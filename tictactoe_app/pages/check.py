"""The Check your code page. Its editor and checks are in checker/page/, fetched on demand."""

import reflex as rx

from tictactoe_app.components.masthead import masthead
from tictactoe_app.components.scripts import Checker, WayBack


def check_page() -> rx.Component:
    way_back = WayBack.create("Back to the game", takes_last_game=True)
    return rx.fragment(
        masthead("Check your code", way_back, is_wide=True, offers_check=False),
        rx.el.main(Checker.create(), class_name="wide"),
    )
