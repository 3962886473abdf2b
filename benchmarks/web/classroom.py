"""Visitors who load the page as a browser does and then play, on servers allowed 256 open files."""

import asyncio
from collections import Counter
from pathlib import Path
from statistics import median

from support.cluster import NGINX, deployed
from support.servers import FEW_FILES, TICTACTOE, tictactoe_serve
from support.visitors import AT_ONCE, classroom

from .crowd import Tally, no_pauses, play

VISITORS = 400
MOVES = 30  # each, one a second


async def lesson(port: int, visitors: int) -> str:
    tally = Tally()
    async with no_pauses(), classroom(port, visitors) as (players, errors):
        if errors:
            causes = Counter(type(error).__name__ for error in errors)
            return f"only {len(players)} of {visitors} visitors got in: {dict(causes)}"
        await asyncio.gather(*(play(each, MOVES, 1, n, tally) for n, each in enumerate(players)))
    loads = [player.seconds_to_load for player in players]
    loading = f"median {median(loads):.2f} s, slowest {max(loads):.2f} s"
    return f"{len(players)} visitors got in, {loading}; {tally}"


async def report(folder: Path) -> None:
    async def measure(name: str, port: int) -> None:
        for visitors in (AT_ONCE, VISITORS):  # one class is the baseline
            print(f"{name}: {await lesson(port, visitors)}", flush=True)

    with tictactoe_serve(folder, command=[*FEW_FILES, *TICTACTOE]) as server:
        await measure("tictactoe serve", server.port)
    with deployed(folder):
        await measure("nginx, two backends and Redis", NGINX)
