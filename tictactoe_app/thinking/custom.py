"""Runs a student's own player for the server. Only whoever starts the server names the file."""

import asyncio
import logging
import queue
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tictactoe_app.ai import wording
from tictactoe_app.ai.decision import Decision
from tictactoe_app.checker.player_file import PlayerFile
from tictactoe_app.checker.sandbox.process_host import StoppedError
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.checker.sandbox.reply import printable
from tictactoe_app.game import Position

from .fallback import by_rules_instead

PROCESSES = 2  # so that one slow move does not hold up every other visitor
FOLDERS = re.compile(r"""(?<![\w-])(?:[A-Za-z]:)?(?:[\\/]+[^\\/'"\s][^\\/'"]*)+[\\/]+""")

log = logging.getLogger(__name__)


def require_usable(path: Path) -> None:
    """Raises a ValueError with the line and the cause, if the file cannot play."""
    with PlayerFile(path) as file:
        file.player()


class CustomPlayer:
    """Shares a few processes between all visitors. They start when they are first needed."""

    def __init__(self, path: Path, seconds: float = SECONDS) -> None:
        self._path, self._name, self._seconds = path, printable(path.name), seconds
        self._closed = False
        self._threads = ThreadPoolExecutor(PROCESSES)
        self._files = [PlayerFile(path, seconds) for _ in range(PROCESSES)]
        # The process that was used last goes first, since it has the fullest cache.
        self._idle: queue.LifoQueue[PlayerFile] = queue.LifoQueue()
        for file in self._files:
            self._idle.put(file)

    async def decide(self, position: Position) -> Decision:
        """Returns the file's move, or else that of Rules. Cancelling the call drops the move."""
        dropped = threading.Event()
        job = self._threads.submit(self._ask, position, dropped)
        decision = asyncio.wrap_future(job)
        try:
            await asyncio.wait([decision], timeout=self._seconds)
            if job.cancel():  # possible only while it is still in the queue
                return self._failed(position, "was busy with other games")
            return await decision
        finally:
            decision.cancel()
            dropped.set()

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(cancel_futures=True)
        for file in self._files:
            file.close()

    def _ask(self, position: Position, dropped: threading.Event) -> Decision:
        file = self._idle.get()
        try:
            file.should_stop = lambda: self._closed or dropped.is_set()
            if file.is_edited:
                file.forget()
            reply = file.move(position)
        except StoppedError:
            return self._failed(position, "was stopped")
        finally:
            self._idle.put(file)
        if failure := reply.failure:
            log.warning("On %s, %s %s", position, printable(self._path), failure)
            # A visitor is not shown where the server keeps its files.
            detail = FOLDERS.sub("", printable(failure.detail))
            what = f"{failure.in_brief} ({detail})" if detail else failure.in_brief
            return self._failed(position, what)
        return Decision(reply.square, wording.chose(self._name, position, reply.square))

    def _failed(self, position: Position, failure: str) -> Decision:
        return by_rules_instead(position, wording.stood_in(self._name, failure))
