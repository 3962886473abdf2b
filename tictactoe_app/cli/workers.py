"""Spreads long jobs over the cores, and leaves no process behind however the command ends."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

import click

Item = TypeVar("Item")
Answer = TypeVar("Answer")

MAX_WORKERS = 61  # all that Windows allows


def usable_cores() -> int:
    """In a container, or under `taskset`, these are fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def in_parallel(job: Callable[[Item], Answer], items: Sequence[Item]) -> Iterator[Iterator[Answer]]:
    """The job's answer for each item, in the order in which they are found."""
    workers = max(min(usable_cores(), len(items), MAX_WORKERS), 1)
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _set_up) as pool:
        try:
            futures = [pool.submit(job, item) for item in items]
            yield (future.result() for future in as_completed(futures))
        except BaseException as error:
            # Otherwise the pool would wait for jobs that can take an hour.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise click.ClickException("A worker died, perhaps for lack of memory.") from error
            raise


def _set_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the command's to handle
    threading.Thread(target=_exit_with_command, daemon=True).start()


def _exit_with_command() -> None:
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
