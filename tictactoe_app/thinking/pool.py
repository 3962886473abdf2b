"""Shares a fixed number of workers between all searches. A server's are processes."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Protocol, TypeVar

from tictactoe_app.engine.budget import Limit

from .settings import SETTINGS

Found = TypeVar("Found")
Search = Callable[[Limit], Found]

STOP = -1  # as the seconds that a search is allowed
ATTEMPTS = 3  # for a search whose worker dies
POLL_SECONDS = 0.02  # between checks for a free worker


class Worker(Protocol):
    """Runs one search at a time."""

    async def run(self, search: Search[Found], limit: Limit) -> tuple[Found, bool]:
        """Returns the answer, and whether the search was told to stop."""

    def allow(self, seconds: float) -> None:
        """Changes how long the search may take, counted from its start."""

    def close(self) -> None: ...


class Pool:
    """Runs searches in the workers, and shortens them when there are more searches than workers.

    With two workers, the fifth search has to wait for two rounds. So it gets a third of the time,
    and so does every search ahead of it. An answer then takes one time limit, however long the
    queue is.
    """

    def __init__(self, limit: Limit) -> None:
        self._size, self._limit = 0, limit
        self._idle: asyncio.Queue[Worker] = asyncio.Queue()
        self._queued: list[int] = []  # the round for which each urgent search arrived
        self._urgent: dict[Worker, int] = {}  # the same for those that run
        self._can_wait: dict[Worker, int] = {}  # searches that can wait
        self._waiting_turn = asyncio.Lock()

    @asynccontextmanager
    async def running(self, workers: Sequence[Worker]) -> AsyncIterator[None]:
        """Has these workers take the searches, and closes them at the end."""
        self._size = len(workers)
        for worker in workers:
            self._idle.put_nowait(worker)
        try:
            yield
        finally:
            for worker in workers:
                worker.close()

    async def run(self, search: Search[Found]) -> Found:
        """Runs `search` as soon as possible. Cancelling the call drops it, queued or running."""
        return (await self.run_and_check_budget(search))[0]

    async def run_and_check_budget(self, search: Search[Found]) -> tuple[Found, bool]:
        """Runs `search` as `run` does, and also returns whether it was left its whole budget."""
        rounds = self._demand // self._size + 1
        for _ in range(ATTEMPTS - 1):
            with suppress(BrokenExecutor):
                return await self._attempt(await self._queue(rounds), search, self._urgent, rounds)
        return await self._attempt(await self._queue(rounds), search, self._urgent, rounds)

    async def run_when_free(self, search: Search[Found]) -> Found:
        """Runs `search` on its whole budget. It gives way to `run`, and then starts again."""
        while True:
            async with self._waiting_turn:
                while self._idle.empty() or self._demand + len(self._can_wait) >= self._size:
                    await asyncio.sleep(POLL_SECONDS)
            answer, is_whole = await self._attempt(self._idle.get_nowait(), search, self._can_wait)
            if is_whole:
                return answer

    @property
    def _demand(self) -> int:
        return len(self._queued) + len(self._urgent)

    async def _queue(self, rounds: int) -> Worker:
        self._queued.append(rounds)
        self._update_time_limits()
        try:
            return await self._idle.get()
        finally:
            self._queued.remove(rounds)
            self._update_time_limits()

    async def _attempt(
        self, worker: Worker, search: Search[Found], busy: dict[Worker, int], rounds: int = 1
    ) -> tuple[Found, bool]:
        limit = self._limit.with_time_share(self._share(rounds))
        running = asyncio.create_task(worker.run(search, limit))
        busy[worker] = rounds
        self._update_time_limits()
        try:
            # Shielded, so that a worker rejoins the idle ones only once it has really stopped.
            answer, was_stopped = await asyncio.shield(running)
            return answer, limit == self._limit and not was_stopped
        finally:
            del busy[worker]
            worker.allow(STOP)
            self._update_time_limits()
            running.add_done_callback(partial(self._release, worker))

    def _release(self, worker: Worker, running: asyncio.Future[Found]) -> None:
        self._idle.put_nowait(worker)
        if not running.cancelled():
            running.exception()  # nobody else looks at it once the search is dropped

    def _share(self, rounds: int) -> float:
        return 1 / max([rounds, *self._queued])

    def _update_time_limits(self) -> None:
        """Tells each busy worker how long it may still search."""
        for worker, rounds in self._urgent.items():
            share = self._share(rounds)
            worker.allow(self._limit.seconds * share if share < 1 else math.inf)
        for place, worker in enumerate(self._can_wait):
            worker.allow(math.inf if self._demand + place < self._size else STOP)


POOL = Pool(SETTINGS.limit)
