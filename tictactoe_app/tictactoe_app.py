"""The Reflex app: pages and start-up."""

import logging
import os
from functools import partial

import reflex as rx

from tictactoe_app.components.masthead import in_site
from tictactoe_app.pages.check import check_page
from tictactoe_app.pages.game import game_page
from tictactoe_app.pages.missing import missing_page
from tictactoe_app.pages.sizes import sizes_page
from tictactoe_app.pages.tree import tree_page
from tictactoe_app.state.game import GameState

if os.environ.get("TICTACTOE_EXPORT"):  # `tictactoe export` sets it
    from tictactoe_app.hosting.export.startup import prepare
else:
    from tictactoe_app.checker.page.route import with_check_files
    from tictactoe_app.hosting.server import startup

    prepare = partial(startup.prepare, add_routes=with_check_files)

DESCRIPTION = "Tic-tac-toe on any board, against an engine that proves its moves and shows why."


def log_only(exception: Exception) -> None:
    """What goes wrong on the server is for its log, never for a visitor."""
    logging.getLogger(__name__).error("An event failed.", exc_info=exception)


app = rx.App(
    stylesheets=[
        f"/styles/{name}.css" for name in ("base", "game", "controls", "board", "set-up", "sizes")
    ],
    head_components=[
        rx.el.link(rel="icon", href=in_site("/icon.svg"), type="image/svg+xml"),
        rx.el.script(src=in_site("/scripts/before-reflex.js")),
    ],
    # Reflex's own overlays, toasts and error page: the game says these things itself.
    app_wraps={},
    toaster=None,
    reset_style=False,
    backend_exception_handler=log_only,
)
page = partial(app.add_page, description=DESCRIPTION, image="icon.svg")
page(game_page, route="/", title="Tic-tac-toe", on_load=GameState.open_address)
page(sizes_page, route="/sizes", title="Board sizes · Tic-tac-toe")
page(tree_page, route="/tree", title="Game tree · Tic-tac-toe")
page(check_page, route="/check", title="Check your code · Tic-tac-toe")
page(missing_page, route="404", title="Not found · Tic-tac-toe")
prepare(app)
