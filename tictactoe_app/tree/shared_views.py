"""Caches the tree's views for all visitors, since a class opens the same tree together."""

import asyncio
from collections import OrderedDict
from dataclasses import replace
from functools import partial
from itertools import product
from weakref import WeakValueDictionary

from tictactoe_app.ai import minimax
from tictactoe_app.engine.budget import Limit
from tictactoe_app.thinking.pool import POOL, Found, Search
from tictactoe_app.thinking.settings import SETTINGS

from .recorder.recording import Variant
from .views.choices import Choices, read_choices, write_choices
from .views.code import OUT_OF_DATE, CodeView, file_text
from .views.page import TreeView, tree_view

MAX_VIEWS = 100  # The empty board has 80 before a board is pressed.


class SharedViews:
    def __init__(self) -> None:
        self._views: OrderedDict[tuple[str, Choices], TreeView] = OrderedDict()
        self._searches: WeakValueDictionary[tuple[str, Variant], asyncio.Lock]
        self._searches = WeakValueDictionary()
        self._turns = asyncio.Semaphore(SETTINGS.workers)
        self._text_at_start = self._text = file_text(minimax.minimax)

    async def get(self, link: str, query: str) -> TreeView:
        """Returns the view, but without its code if minimax.py has changed since the start."""
        if (text := file_text(minimax.minimax)) != self._text:
            self._text = text
            self._views.clear()  # Each was made with the lines of the text before.
        view = await self._get(link, query)
        if view.code and text != self._text_at_start:
            return replace(view, code=CodeView(view.code.name, error=OUT_OF_DATE))
        return view

    async def _get(self, link: str, query: str) -> TreeView:
        try:
            choices = read_choices(query)
        except ValueError:  # The view then says what is wrong with the address.
            return await self._finish(partial(tree_view, link, query))
        if (link, choices) not in self._views:
            # Whoever needs the same search waits for it, and takes over if its tab closes.
            async with self._searches.setdefault((link, choices.variant), asyncio.Lock()):
                if (link, choices) not in self._views:
                    search = partial(_views_of_one_search, link, choices)
                    # A class tries many limits and orders at once, which would stop each other.
                    is_new_variant = choices.variant != Variant() and not choices.line
                    views = await (self._in_turn if is_new_variant else self._finish)(search)
                    self._views.update({(link, each): view for each, view in views.items()})
        self._views.move_to_end((link, choices))
        while len(self._views) > MAX_VIEWS:
            self._views.popitem(last=False)
        return replace(self._views[link, choices], query=query)

    async def _finish(self, search: Search[Found | None]) -> Found:
        """Tries at once, since most trees are small. If a busy pool stops it, it waits its turn."""
        return await POOL.run(search) or await self._in_turn(search)

    async def _in_turn(self, search: Search[Found | None]) -> Found:
        """Runs one tree for each worker at a time, so that trees do not cut each other short."""
        async with self._turns:
            while not (found := await POOL.run(search)):
                pass
            return found


def _views_of_one_search(link: str, asked: Choices, limit: Limit) -> dict[Choices, TreeView] | None:
    """Returns the view that was asked for, and those for the other states of the checkboxes."""
    ticks = [] if asked.line else product([False, True], repeat=2)
    others = [asked._replace(is_pruning=pruning, is_hiding=hiding) for pruning, hiding in ticks]
    views = {}
    for choices in dict.fromkeys([asked, *others]):
        if not (view := tree_view(link, write_choices(choices), limit)):
            return None
        views[choices] = view
    return views


SHARED_VIEWS = SharedViews()
