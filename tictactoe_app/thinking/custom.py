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
from tictactoe_app.checker.sandbox.limits import StoppedError
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.checker.text import printable
from tictactoe_app.game import Position

from .fallback import by_rules_instead

SANDBOXES = 2  # so that one slow move does not hold up every other visitor
FOLDERS = re.compile(r"""(?<![\w-])(?:[A-Za-z]:)?(?:[\\/]+[^\\/'"\s][^\\/'"]*)+[\\/]+""")

log = logging.getLogger(__name__)


def require_usable(path: Path, is_trusted: bool = False) -> None:
    """Raises a ValueError with the line and the cause, if the file cannot play."""
    with PlayerFile(path, is_trusted=is_trusted) as file:
        file.player()


class CustomPlayer:
    """Shares a few sandboxes between all visitors. They start when they are first needed."""

    def __init__(self, path: Path, seconds: float = SECONDS, is_trusted: bool = False) -> None:
        self._path, self._name, self._seconds = path, printable(path.name), seconds
        self._closed = False
        self._threads = ThreadPoolExecutor(SANDBOXES)
        self._files = [PlayerFile(path, seconds, is_trusted=is_trusted) for _ in range(SANDBOXES)]
        # The one that was used last goes first, since it has the fullest cache.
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
        except ValueError as error:  # There is no sandbox.
            log.error("%s could not be run. %s", printable(self._path), error)
            return self._failed(position, "could not be run (the log says why)")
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
