"""The Reflex app: pages and start-up."""

import reflex as rx

from tictactoe_app.components.game_page import game_page
from tictactoe_app.state.errands import errands

app = rx.App(
    stylesheets=["/style.css"],
    head_components=[rx.el.link(rel="icon", href="/icon.svg", type="image/svg+xml")],
)
app.add_page(game_page, route="/", title="Tic-tac-toe", image="icon.svg")
app.register_lifespan_task(errands.running)
