"""Spreads long jobs over the cores, and leaves no process behind however the command ends."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from tictactoe_app.processes import become_worker, usable_cores

Item = TypeVar("Item")
Output = TypeVar("Output")

MAX_WORKERS = 61  # all that Windows allows


class _Pool(ProcessPoolExecutor):
    def submit(self, job: Callable[..., Output], /, *args: Any, **kwargs: Any) -> Future[Output]:
        """Submits a job with Ctrl-C blocked, so that a starting worker prints no traceback."""
        if sys.platform == "win32":
            return super().submit(job, *args, **kwargs)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(job, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def worker_pool() -> Iterator[ProcessPoolExecutor]:
    """Starts workers as they are needed, up to one for each core. Any error ends them at once."""
    workers = min(usable_cores(), MAX_WORKERS)
    others = set(multiprocessing.active_children())
    with _Pool(workers, multiprocessing.get_context("spawn"), become_worker) as pool:
        try:
            yield pool
        except BaseException as error:
            # Otherwise the pool would wait for jobs that can take an hour.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise click.ClickException("A worker died, perhaps for lack of memory.") from error
            raise


@contextmanager
def in_parallel(job: Callable[[Item], Output], items: Sequence[Item]) -> Iterator[Iterator[Output]]:
    """Runs the job on each item, and gives the results in the order in which they finish."""
    with worker_pool() as pool:
        futures = [pool.submit(job, item) for item in items]
        yield (future.result() for future in as_completed(futures))
