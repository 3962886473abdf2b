"""The pool of thinking/pool.py, where there are no processes: one web worker takes each search."""

import asyncio
import pickle
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from tictactoe_app.engine.budget import Limit

Found = TypeVar("Found")

POLL_SECONDS = 0.03  # between checks of whether a search is still wanted, which take 1 ms each


class Pool:
    def __init__(self, send: Callable[[bytes], Any], limit: Limit) -> None:
        """`send` queues a search. The job that it gives has an `answer` to await, and a `stop`."""
        self._send, self._limit = send, limit
        self._urgent: list[Any] = []
        self._can_wait: list[Any] = []

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        yield  # the worker ends with the page

    async def run(self, search: Callable[[Limit], Found]) -> Found:
        return (await self.run_and_check_budget(search))[0]

    async def run_and_check_budget(self, search: Callable[[Limit], Found]) -> tuple[Found, bool]:
        for job in self._can_wait:
            job.stop()
        return await self._attempt(search, self._urgent)

    async def run_when_free(self, search: Callable[[Limit], Found]) -> Found:
        while True:
            while self._urgent:
                await asyncio.sleep(POLL_SECONDS)
            answer, is_whole = await self._attempt(search, self._can_wait)
            if is_whole:
                return answer

    async def _attempt(
        self, search: Callable[[Limit], Found], jobs: list[Any]
    ) -> tuple[Found, bool]:
        jobs.append(job := self._send(pickle.dumps((search, self._limit))))
        try:
            answer, was_stopped = pickle.loads(bytes(await job.answer))
            return answer, not was_stopped
        finally:
            jobs.remove(job)
            job.stop()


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
