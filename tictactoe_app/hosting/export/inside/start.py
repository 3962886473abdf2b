"""Starts the app in its web worker."""

import asyncio
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from tictactoe_app.game import Position
from tictactoe_app.thinking import computer

from .searches import WebWorker
from .transport import Transport

TOO_SLOW = 1.0  # seconds for one reply: a student's minimax may have no cache to fill


def start(post: Callable[[str, str], None], send_search: Callable[[bytes], Any]) -> Any:
    """Starts the app, and returns its transport. `post` takes a packet to the page."""
    app = import_module("tictactoe_app.tictactoe_app").app
    app.register_lifespan_task(computer.running, start_workers=lambda: [WebWorker(send_search)])
    return Transport(app, post)


async def warm_up() -> None:
    """Fills minimax's cache while the visitor looks at the board, so the first reply is quick."""
    empty = Position.empty()
    for square in empty.empty_squares:
        await asyncio.sleep(0.01)  # a click goes first
        began = time.monotonic()
        computer.choose(empty.play(square), "minimax")
        if time.monotonic() - began > TOO_SLOW:
            return
