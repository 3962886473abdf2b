"""One process that searches, and that can be told to cut its search short."""

import asyncio
import ctypes
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from tictactoe_app.engine.budget import Limit
from tictactoe_app.processes import become_worker

from .pool import STOP, Found, Search
from .settings import SETTINGS
from .watchdog import watch_this_thread

_SPAWN = multiprocessing.get_context("spawn")  # a fork would copy the server's threads and sockets


class ProcessWorker:
    def __init__(self) -> None:
        # Shared memory, so that the server can change it while a search runs.
        self._seconds_allowed: ctypes.c_double = _SPAWN.RawValue(ctypes.c_double)
        self._start()

    def _start(self) -> None:
        self._executor = ProcessPoolExecutor(1, _SPAWN, _set_up, (self._seconds_allowed,))
        self._executor.submit(int)  # the process starts with its first task

    async def run(self, search: Search[Found], limit: Limit) -> tuple[Found, bool]:
        """Returns the answer, and whether the search was told to stop.

        Raises BrokenProcessPool if the process has died. It is then replaced for the next call.
        """
        try:
            return await asyncio.wrap_future(self._executor.submit(_run, search, limit))
        except BrokenProcessPool:
            self._executor.shutdown(wait=False)
            self._start()
            raise

    def allow(self, seconds: float) -> None:
        self._seconds_allowed.value = seconds

    def close(self) -> None:
        self.allow(STOP)
        self._executor.shutdown()


def start_processes() -> list[ProcessWorker]:
    return [ProcessWorker() for _ in range(SETTINGS.workers)]


# The rest runs in the worker process.

_seconds_allowed: ctypes.c_double


def _set_up(seconds_allowed: ctypes.c_double) -> None:
    global _seconds_allowed
    _seconds_allowed = seconds_allowed
    become_worker()
    watch_this_thread(SETTINGS.seconds)
    if hasattr(os, "nice"):
        os.nice(10)  # clicks come before searches


def _run(search: Search[Found], limit: Limit) -> tuple[Found, bool]:
    started, was_stopped = time.monotonic(), False

    def stop() -> bool:
        nonlocal was_stopped
        was_stopped = was_stopped or time.monotonic() - started > _seconds_allowed.value
        return was_stopped

    return search(limit._replace(stop=stop)), was_stopped
