"""A class opens the empty board's tree together, and each visitor changes four options."""

import asyncio
import random
import time
from pathlib import Path
from urllib.parse import urlencode

from support.servers import tictactoe_serve
from support.socket_player import SocketPlayer
from tictactoe_app.tree.state import TreeState

from .crowd import client
from .neighbours import GOMOKU, reply_seconds

VISITORS = 30
LOOK_SECONDS = (0.5, 1.5)  # at each view, before the next change


def queries_of(chance: random.Random) -> list[str]:
    """Returns the views that one visitor asks for: the options come in any order."""
    limit = str(chance.randint(2, 9))
    options = [("alpha_beta", "on"), ("hide_scores", "on"), ("order", "centre"), ("limit", limit)]
    chance.shuffle(options)
    return [urlencode(sorted(options[:count])) for count in range(len(options) + 1)]


async def waits_of(visitor: SocketPlayer, queries: list[str], chance: random.Random) -> list[float]:
    waits = []
    for query in queries:
        start = time.monotonic()
        await visitor.send(f"{TreeState.get_full_name()}.show", link="", query=query)
        await visitor.until(lambda state, query=query: _shows(state, query), seconds=120)
        waits.append(time.monotonic() - start)
        await asyncio.sleep(chance.uniform(*LOOK_SECONDS))
    return waits


def _shows(state: dict, query: str) -> bool:
    view = state.get("view")
    return bool(view and view["query"] == query and view["rows"])


async def slowest_wait(folder: Path, visits: list[list[str]]) -> float:
    """Each measurement has a new server, which remembers no tree."""
    with tictactoe_serve(folder) as server:
        async with client() as http:
            await reply_seconds(first := await SocketPlayer(http, server.port, GOMOKU).join())
            await first.leave()  # the workers are now up
            visitors = [await SocketPlayer(http, server.port).join() for _ in visits]
            chance = random.Random(1)
            waits = await asyncio.gather(*map(waits_of, visitors, visits, [chance] * len(visits)))
            await asyncio.gather(*(visitor.leave() for visitor in visitors))
    return max(map(max, waits))


async def report(folder: Path) -> None:
    alone = await slowest_wait(folder, [[""]])
    visits = [queries_of(random.Random(seed)) for seed in range(VISITORS)]
    crowd = await slowest_wait(folder, visits)
    print(f"One visitor's first view: {alone:.2f} s")
    print(f"The slowest view of {VISITORS} visitors: {crowd:.2f} s, {crowd / alone:.1f} times")
