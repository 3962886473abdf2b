"""What a game tree costs to record, and what trees cost once their tabs have closed."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from support.servers import search_workers, tictactoe_serve
from support.socket_player import SocketPlayer
from support.trees import crowded_19x19, view_of
from tictactoe_app.ai.minimax import minimax
from tictactoe_app.game import Position
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.tree.state import TreeState

from .crowd import client
from .neighbours import GOMOKU, reply_seconds

TABS = 80


async def report(folder: Path) -> None:
    for position in (Position.empty(), crowded_19x19(range(9))):
        plain = _seconds(partial(minimax, list(position.squares), 0, True, position.size))
        view, again = (_seconds(partial(view_of, _link(position), q)) for q in ("", "line=1"))
        print(
            f"{position.size}, nine empty squares: minimax alone {plain:.2f} s, "
            f"the first view {view:.2f} s, another line {again:.2f} s"
        )

    with tictactoe_serve(folder) as server:

        def searched() -> float:
            return sum(worker.cpu_times().user for worker in search_workers(server))

        async with client() as http:
            guest = partial(SocketPlayer, http, server.port)
            await reply_seconds(first := await guest(GOMOKU).join())  # the workers are now up
            await first.leave()
            for count in (0, TABS):
                player = await guest(GOMOKU).join()
                tabs = [await guest().join() for _ in range(count)]
                opened = searched()
                for square, tab in enumerate(tabs):
                    link = _link(crowded_19x19(range(square, square + 9)))
                    await tab.send(f"{TreeState.get_full_name()}.show", link=link, query="")
                await asyncio.sleep(0.5)
                await asyncio.gather(*(tab.leave() for tab in tabs))
                closed, waited = searched(), await reply_seconds(player)
                await asyncio.sleep(10)
                await player.leave()
                print(
                    f"{count} tabs ask for a tree and close: the workers run {closed - opened:.2f} "
                    f"s before and {searched() - closed:.2f} s after, with a reply on 15×15 that "
                    f"takes {waited:.2f} s"
                )


def _link(position: Position) -> str:
    return write_link(Match().start_from(position))


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
