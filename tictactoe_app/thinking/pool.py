"""Shares a fixed number of worker processes between all visitors."""

import asyncio
import math
from collections.abc import AsyncIterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager, suppress
from functools import partial

from tictactoe_app.ai.engine.budget import Limit

from .settings import SETTINGS
from .worker import Found, Search, Worker

ATTEMPTS = 3  # for a search whose worker dies
POLL_SECONDS = 0.02  # between looks for a free worker


class Pool:
    """Calls each search with its limit: the time that it can plan for, and a `stop` to poll.

    A search that arrives for the third round of the workers gets a third of the budget, and so
    does every search ahead of it. Its answer then takes one budget, however long the queue is.
    """

    def __init__(self, workers: int, limit: Limit) -> None:
        self._size, self._limit = workers, limit
        self._idle: asyncio.Queue[Worker] = asyncio.Queue()
        self._queued: list[int] = []  # the round for which each urgent search arrived
        self._urgent: dict[Worker, int] = {}  # the same for those that run
        self._spare: dict[Worker, int] = {}  # searches that can wait
        self._spare_turn = asyncio.Lock()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        workers = [Worker() for _ in range(self._size)]
        for worker in workers:
            self._idle.put_nowait(worker)
        try:
            yield
        finally:
            for worker in workers:
                worker.close()

    async def run(self, search: Search[Found]) -> Found:
        """Runs `search` as soon as possible. Cancelling the call drops it, queued or running."""
        return (await self.run_in_crowd(search))[0]

    async def run_in_crowd(self, search: Search[Found]) -> tuple[Found, bool]:
        """Runs `search` as `run` does, and also returns whether it was left its whole budget."""
        rounds = self._demand // self._size + 1
        for _ in range(ATTEMPTS - 1):
            with suppress(BrokenProcessPool):
                return await self._attempt(await self._queue(rounds), search, self._urgent, rounds)
        return await self._attempt(await self._queue(rounds), search, self._urgent, rounds)

    async def run_when_free(self, search: Search[Found]) -> Found:
        """Runs `search` on its whole budget. It gives way to `run`, and then starts again."""
        while True:
            async with self._spare_turn:
                while self._idle.empty() or self._demand + len(self._spare) >= self._size:
                    await asyncio.sleep(POLL_SECONDS)
            answer, is_whole = await self._attempt(self._idle.get_nowait(), search, self._spare)
            if is_whole:
                return answer

    @property
    def _demand(self) -> int:
        return len(self._queued) + len(self._urgent)

    async def _queue(self, rounds: int) -> Worker:
        self._queued.append(rounds)
        self._share_out()
        try:
            return await self._idle.get()
        finally:
            self._queued.remove(rounds)
            self._share_out()

    async def _attempt(
        self, worker: Worker, search: Search[Found], busy: dict[Worker, int], rounds: int = 1
    ) -> tuple[Found, bool]:
        limit = self._limit.with_time_share(self._share(rounds))
        running = asyncio.create_task(worker.run(search, limit))
        busy[worker] = rounds
        self._share_out()
        try:
            # Shielded, so that a worker rejoins the idle ones only once it has really stopped.
            answer, was_stopped = await asyncio.shield(running)
            return answer, limit == self._limit and not was_stopped
        finally:
            del busy[worker]
            worker.seconds_allowed.value = -1
            self._share_out()
            running.add_done_callback(partial(self._release, worker))

    def _release(self, worker: Worker, running: asyncio.Future[Found]) -> None:
        self._idle.put_nowait(worker)
        if not running.cancelled():
            running.exception()  # nobody else looks at it once the search is dropped

    def _share(self, rounds: int) -> float:
        return 1 / max([rounds, *self._queued])

    def _share_out(self) -> None:
        for worker, rounds in self._urgent.items():
            share = self._share(rounds)
            worker.seconds_allowed.value = self._limit.seconds * share if share < 1 else math.inf
        for place, worker in enumerate(self._spare):
            worker.seconds_allowed.value = math.inf if self._demand + place < self._size else -1


POOL = Pool(SETTINGS.workers, SETTINGS.limit)
