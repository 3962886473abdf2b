"""Many visitors at once, as real websocket clients on loopback."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles

import aiohttp

from support.cluster import NGINX, deployed
from support.servers import search_workers, tictactoe_serve
from support.socket_player import SocketPlayer
from tictactoe_app.ai import find_best_move
from tictactoe_app.game import Position

from . import neighbours

CROWDS = (1, 100, 200, 300, 400, 600, 800, 1000, 1200, 1600, 2000)
SECONDS = 60
LIMIT_MS = 100
EXPIRY_SECONDS = 10


@dataclass
class Tally:
    milliseconds: list[float] = field(default_factory=list)
    faults: int = 0  # moves that were lost, doubled or delivered to somebody else

    @property
    def p95(self) -> float:
        return quantiles(self.milliseconds, n=20)[-1]

    def __str__(self) -> str:
        times = f"median {median(self.milliseconds):.1f} ms, 95th percentile {self.p95:.1f} ms"
        return f"{len(self.milliseconds):,} moves, {self.faults} faults, {times}"


def client() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@asynccontextmanager
async def no_pauses() -> AsyncIterator[None]:
    """The clients' own garbage collection takes up to 0.8 s, and would count as the server's."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def play(player: SocketPlayer, moves: int, gap: float, seed: int, tally: Tally) -> None:
    """Random 3×3 games. Each answer must be exactly this player's move and minimax's reply."""
    chance, position, steps = Random(seed), Position.empty(), 0
    due = time.monotonic() + chance.random() * gap
    try:
        for _ in range(moves):
            square = chance.choice(position.empty_squares)
            position, seen, steps = position.play(square), steps, steps + 1
            if not position.is_over:
                position, steps = position.play(find_best_move(position)), steps + 1
            await asyncio.sleep(due - time.monotonic())
            due += gap

            tally.faults += player.view["step_number"] != seen
            start = time.monotonic()
            await player.send("play", square=square)
            await player.until(lambda view, seen=seen: view["step_number"] != seen)
            tally.milliseconds.append((time.monotonic() - start) * 1000)
            shown = (player.view["board"]["rows"], player.view["step_number"])
            tally.faults += shown != (position.rows, steps)

            if position.is_over:
                position, steps = Position.empty(), 0
                await player.send("reset_game")
                await player.until(lambda view: view["step_number"] == 0)
    except (TimeoutError, aiohttp.ClientError):
        tally.faults += 1


async def visit(port: int, players: int, moves: int, gap: float = 1.0) -> Tally:
    tally = Tally()
    async with no_pauses(), client() as http:
        crowd = [await SocketPlayer(http, port).join() for _ in range(players)]
        await asyncio.gather(*(play(each, moves, gap, n, tally) for n, each in enumerate(crowd)))
        await asyncio.gather(*(each.leave() for each in crowd))
    return tally


async def load(folder: Path) -> None:
    with tictactoe_serve(folder) as server:
        await grow_until_it_breaks(server.port)


async def cluster(folder: Path) -> None:
    for name, leases in (("With leases", "true"), ("Reflex's default, without", "false")):
        with deployed(folder, {"REFLEX_OPLOCK_ENABLED": leases}):
            print(name)
            await grow_until_it_breaks(NGINX)


async def grow_until_it_breaks(port: int) -> None:
    await visit(port, 10, 100, gap=0)  # so that every crowd finds minimax's memory warm
    for players in CROWDS:
        tally = await visit(port, players, SECONDS)
        print(f"{players:,} players: {tally}", flush=True)
        if tally.faults or tally.p95 > LIMIT_MS:
            break


async def fairness(folder: Path) -> None:
    async def self_play(player: SocketPlayer) -> None:
        while True:
            await player.send("reset_game")
            await player.send("choose_self_play", run=True)
            await player.until(lambda view: view["self_play"])
            await player.until(lambda view: not view["self_play"], seconds=600)

    def search_seconds() -> float:
        return sum(worker.cpu_times().user for worker in search_workers(server))

    with tictactoe_serve(folder) as server:
        await visit(server.port, 1, 300, gap=0)  # so that both figures find minimax's memory warm
        idle = await visit(server.port, 1, 300, gap=0.1)
        async with client() as http:
            link = "v1/15x15k5/-/at0/X/minimax"
            tabs = [await SocketPlayer(http, server.port, link).join() for _ in range(8)]
            games = [asyncio.create_task(self_play(tab)) for tab in tabs]
            before = search_seconds()
            busy = await visit(server.port, 1, 300, gap=0.1)
            searched = search_seconds() - before
            for tab, game in zip(tabs, games, strict=True):
                game.cancel()
                await tab.leave()
        await asyncio.sleep(2)
        before = search_seconds()
        await asyncio.sleep(5)
        afterwards = search_seconds() - before
        async with no_pauses(), client() as http:
            await neighbours.report(http, server.port)
    print(f"Idle: {idle}\nBeside eight tabs of 15×15 self-play: {busy}")
    print(f"Ratio of medians: {median(busy.milliseconds) / median(idle.milliseconds):.1f}")
    print(
        f"Search time meanwhile: {searched:.0f} s; 2 to 7 s after they closed: {afterwards:.2f} s"
    )


async def memory(folder: Path) -> None:
    def megabytes() -> float:
        return sum(member.memory_full_info().uss for member in server.family()) / 1e6

    expiry = {"REFLEX_REDIS_TOKEN_EXPIRATION": str(EXPIRY_SECONDS)}
    with tictactoe_serve(folder, env=expiry) as server:
        for _ in range(2):  # minimax's memory is shared and bounded: fill it first
            await visit(server.port, 10, 300, gap=0)
        await asyncio.sleep(EXPIRY_SECONDS + 2)
        empty = megabytes()
        crowd = asyncio.create_task(visit(server.port, 200, 8))
        await asyncio.sleep(7)
        each = (megabytes() - empty) / 200 * 1000
        await crowd
        print(f"No players: {empty:.1f} MB. With 200: {each:.0f} kB more for each")

        after = []
        for _ in range(10):
            await visit(server.port, 200, 4)
            await asyncio.sleep(EXPIRY_SECONDS + 2)
            after.append(f"{megabytes():.1f}")
        print(f"MB after each round of 200 players, their state expired: {', '.join(after)}")
