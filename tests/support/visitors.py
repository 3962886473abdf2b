"""Visitors who load the page as a browser does, and keep its connections open while they play."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from tictactoe_app.hosting.server import open_files

from .socket_player import SocketPlayer

CONNECTIONS = 6  # that a browser opens to one host, besides its websocket
AT_ONCE = 30
PATIENCE = aiohttp.ClientTimeout(sock_connect=20, sock_read=20)  # less than a server's idle time


def files_of(page):
    """The scripts, stylesheets and icons that a page names."""
    return sorted(set(re.findall(r"""["'](/[\w./$-]+\.(?:js|css|svg))["'?]""", page)))


async def fetch(http, port, path):
    url = f"http://127.0.0.1:{port}{path}"
    async with http.get(url, raise_for_status=True, timeout=PATIENCE) as answer:
        return await answer.read()


@asynccontextmanager
async def visitor(port):
    """A player with a page. `seconds_to_load` runs from the first request to the board."""
    start = time.monotonic()
    connector = aiohttp.TCPConnector(limit=CONNECTIONS, keepalive_timeout=300)
    for_files = aiohttp.ClientSession(connector=connector)
    async with for_files, aiohttp.ClientSession() as for_socket:
        paths = files_of((await fetch(for_files, port, "/")).decode())
        assert len(paths) >= CONNECTIONS, "too few files to open every connection"
        await asyncio.gather(*(fetch(for_files, port, path) for path in paths))
        player = await asyncio.wait_for(SocketPlayer(for_socket, port).join(), PATIENCE.sock_read)
        player.seconds_to_load = time.monotonic() - start
        try:
            yield player
        finally:
            await player.leave()


@asynccontextmanager
async def classroom(port, visitors):
    """Lets them in thirty at a time. Gives those who got in, and the errors of the others."""
    open_files.allow_many()
    players, errors = [], []
    async with AsyncExitStack() as present:
        for arrived in range(0, visitors, AT_ONCE):
            group = range(min(AT_ONCE, visitors - arrived))
            entering = [present.enter_async_context(visitor(port)) for _ in group]
            for outcome in await asyncio.gather(*entering, return_exceptions=True):
                (errors if isinstance(outcome, Exception) else players).append(outcome)
            if errors:
                break
        yield players, errors


def boards_after_a_move(port, visitors):
    """What each visitor sees after playing the first square, once all of them are in."""

    async def move(player):
        await player.send("play", square=0)
        await player.until(lambda view: view["step_number"] == 2)
        return "/".join(player.view["board"]["rows"])

    async def lesson():
        async with classroom(port, visitors) as (players, errors):
            assert errors == [], f"after {len(players)} visitors"
            return await asyncio.gather(*map(move, players))

    with ThreadPoolExecutor(1) as thread:  # Playwright may have this thread's event loop
        return thread.submit(asyncio.run, lesson()).result()
