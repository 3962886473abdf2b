"""The state of the Game tree page. Each request is complete, so the server may forget it all."""

import reflex as rx

from tictactoe_app.state.session.events import background

from .shared_views import SHARED_VIEWS
from .views.page import NoTree, TreeView

MAX_ADDRESS = 20_000  # the page cuts a longer one short
FAILED = NoTree("The tree could not be drawn", "The log says why.", True, "")


class TreeState(rx.State):
    view: rx.Field[TreeView | None] = rx.field(None)
    asked: tuple[str, str] = rx.field(("", ""), is_var=False)

    @background
    async def show(self, link: str, query: str) -> None:
        if not all(isinstance(part, str) and len(part) <= MAX_ADDRESS for part in (link, query)):
            return
        async with self:
            self.asked = link, query
        view = await SHARED_VIEWS.get(link, query)
        async with self:
            self.view = view

    def _note_failure(self, _event: str) -> None:
        self.view = TreeView(*self.asked, no_tree=FAILED)
