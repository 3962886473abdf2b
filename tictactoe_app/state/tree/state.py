"""The state of the Game tree page. The page says what it wants each time, so none can be lost."""

import asyncio
from functools import partial

import reflex as rx

from tictactoe_app.state.events import background
from tictactoe_app.thinking.pool import POOL

from .views import NoTree, TreeView, tree_view

MAX_ADDRESS = 20_000  # the page cuts a longer one short
FAILED = NoTree("The tree could not be drawn", "The log says why.", True, "")

# A crowded pool stops a tree early. Such trees then go on one at a time, so that they take up
# one place in the pool between them, and don't push each other's work out of its memory.
_TURN = asyncio.Lock()


class TreeState(rx.State):
    view: rx.Field[TreeView | None] = rx.field(None)
    asked: tuple[str, str] = rx.field(("", ""), is_var=False)

    @background
    async def show(self, link: str, query: str) -> None:
        if not all(isinstance(part, str) and len(part) <= MAX_ADDRESS for part in (link, query)):
            return
        async with self:
            self.asked = link, query
        search = partial(tree_view, link, query)
        if not (view := await POOL.run(search)):
            async with _TURN:
                while not view:
                    view = await POOL.run(search)
        async with self:
            self.view = view

    def _note_failure(self, _event: str) -> None:
        self.view = TreeView(*self.asked, no_tree=FAILED)
