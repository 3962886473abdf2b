"""Shares a fixed number of worker processes between all visitors."""

import asyncio
import math
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from .worker import Answer, Search, Worker

ATTEMPTS = 3  # for a search whose worker dies


class Pool:
    def __init__(self, workers: int, seconds: float) -> None:
        self._seconds = seconds
        self._workers = [Worker() for _ in range(workers)]
        self._idle: asyncio.Queue[Worker] = asyncio.Queue()
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._wanted: dict[object, Worker] = {}  # the running searches that somebody waits for
        self._demand = 0

    async def run(self, search: Search[Answer]) -> Answer:
        """Runs `search` in a worker. Cancelling the call drops the search, queued or running."""
        self._demand += 1
        self._share_out()
        try:
            for _ in range(ATTEMPTS - 1):
                with suppress(BrokenProcessPool):
                    return await self._attempt(search)
            return await self._attempt(search)
        finally:
            self._demand -= 1
            self._share_out()

    async def _attempt(self, search: Search[Answer]) -> Answer:
        worker = await self._idle.get()
        running = asyncio.create_task(worker.run(search))
        self._wanted[running] = worker
        self._share_out()

        def release(running: asyncio.Future[Answer]) -> None:
            self._wanted.pop(running, None)
            self._idle.put_nowait(worker)
            if not running.cancelled():
                running.exception()  # nobody else looks at it once the search is dropped

        running.add_done_callback(release)
        try:
            # Shielded, so that a worker rejoins the idle ones only once it has really stopped.
            return await asyncio.shield(running)
        finally:
            if self._wanted.pop(running, None):
                worker.seconds_allowed.value = -1

    def _share_out(self) -> None:
        """With more searches than workers, each gets less time, so the wait stays one budget."""
        crowding = self._demand / len(self._workers)
        for worker in self._wanted.values():
            worker.seconds_allowed.value = self._seconds / crowding if crowding > 1 else math.inf

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
