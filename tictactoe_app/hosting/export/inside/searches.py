"""The pool's one worker in an export. A browser has no processes, so it is a web worker."""

import pickle
import time
from collections.abc import Callable
from typing import Any

from tictactoe_app.engine.budget import Limit
from tictactoe_app.thinking.pool import STOP, Found, Search

POLL_SECONDS = 0.03  # between checks of whether a search is still wanted, which take 1 ms each


class WebWorker:
    def __init__(self, send: Callable[[bytes], Any]) -> None:
        """`send` starts a search. The job that it gives has an `answer` to await, and a `stop`."""
        self._send = send
        self._job: Any = None
        self._is_wanted = True

    async def run(self, search: Search[Found], limit: Limit) -> tuple[Found, bool]:
        self._job = self._send(pickle.dumps((search, limit)))
        try:
            self._stop_if_unwanted()
            found, was_stopped = pickle.loads(bytes(await self._job.answer))
            return found, was_stopped
        finally:
            self._job.stop()
            self._job = None

    def allow(self, seconds: float) -> None:
        """A busy web worker gets no messages, so a search can be stopped, but not shortened."""
        self._is_wanted = seconds != STOP
        self._stop_if_unwanted()

    def close(self) -> None:
        """The web worker ends with its page."""

    def _stop_if_unwanted(self) -> None:
        if self._job is not None and not self._is_wanted:
            self._job.stop()


def answer(question: bytes, is_wanted: Callable[[], bool]) -> bytes:
    """Runs in the searches' worker."""
    search, limit = pickle.loads(bytes(question))
    next_look, was_stopped = 0.0, False

    def stop() -> bool:
        nonlocal next_look, was_stopped
        if not was_stopped and time.monotonic() >= next_look:
            was_stopped, next_look = not is_wanted(), time.monotonic() + POLL_SECONDS
        return was_stopped

    return pickle.dumps((search(limit._replace(stop=stop)), was_stopped))
