"""Has each view made once, since a class opens the same tree together."""

import asyncio
from collections import OrderedDict
from dataclasses import replace
from functools import partial
from itertools import product
from weakref import WeakValueDictionary

from tictactoe_app.ai.engine.budget import Limit
from tictactoe_app.ai.recording import Variant
from tictactoe_app.thinking.pool import POOL
from tictactoe_app.thinking.settings import SETTINGS
from tictactoe_app.thinking.worker import Found, Search

from .choices import Choices, read_choices, write_choices
from .views import TreeView, tree_view

MAX_VIEWS = 100  # The empty board has 80 before a board is pressed.


class SharedViews:
    def __init__(self) -> None:
        self._views: OrderedDict[tuple[str, Choices], TreeView] = OrderedDict()
        self._searches: WeakValueDictionary[tuple[str, Variant], asyncio.Lock]
        self._searches = WeakValueDictionary()
        self._second_tries = asyncio.Semaphore(SETTINGS.workers)

    async def get(self, link: str, query: str) -> TreeView:
        try:
            choices = read_choices(query)
        except ValueError:  # The view then says what is wrong with the address.
            return await self._finish(partial(tree_view, link, query))
        if (link, choices) not in self._views:
            # Whoever needs the same search waits for it, and takes over if its tab closes.
            async with self._searches.setdefault((link, choices.variant), asyncio.Lock()):
                if (link, choices) not in self._views:
                    views = await self._finish(partial(_views_of_one_search, link, choices))
                    self._views.update({(link, each): view for each, view in views.items()})
        self._views.move_to_end((link, choices))
        while len(self._views) > MAX_VIEWS:
            self._views.popitem(last=False)
        return replace(self._views[link, choices], query=query)

    async def _finish(self, search: Search[Found | None]) -> Found:
        """A crowded pool stops a tree early. Such trees then go on, one for each worker."""
        if not (found := await POOL.run(search)):
            async with self._second_tries:
                while not found:
                    found = await POOL.run(search)
        return found


def _views_of_one_search(link: str, asked: Choices, limit: Limit) -> dict[Choices, TreeView] | None:
    """Also returns the views that the checkboxes lead to, or another worker would search again."""
    ticks = [] if asked.line else product([False, True], repeat=2)
    others = [asked._replace(is_pruning=pruning, is_hiding=hiding) for pruning, hiding in ticks]
    views = {}
    for choices in dict.fromkeys([asked, *others]):
        if not (view := tree_view(link, write_choices(choices), limit)):
            return None
        views[choices] = view
    return views


SHARED_VIEWS = SharedViews()
