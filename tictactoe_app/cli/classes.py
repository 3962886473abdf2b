"""Finds a class and works through it on all cores, for `grade` and `check` alike."""

import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import click

from tictactoe_app.checker.hand_ins.collecting import Collected, Collector
from tictactoe_app.checker.hand_ins.git import CLONE_SECONDS
from tictactoe_app.checker.hand_ins.hand_in import HandIn
from tictactoe_app.checker.hand_ins.sources import Opener
from tictactoe_app.checker.sandbox.browser_host import prepare_sandbox
from tictactoe_app.checker.text import printable
from tictactoe_app.processes import usable_cores

from .output import is_earlier_output
from .shared import with_progress
from .workers import worker_pool

Output = TypeVar("Output")
Summary = TypeVar("Summary")

FETCHING_AHEAD = 4  # hand-ins beyond one for each core, so that a slow server leaves no core idle


def scratch_folder(parent: Path | None = None) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="tictactoe-", dir=parent, ignore_cleanup_errors=True)


@contextmanager
def collected(arguments: Sequence[str], outputs: Collection[Path]) -> Iterator[Collected]:
    """Gives the hand-ins. Within the block, SIGTERM unwinds the program as Ctrl-C does."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with scratch_folder() as scratch:
            collector = Collector(Path(scratch), partial(is_earlier_output, outputs=outputs))
            yield collector.collect(arguments)
    finally:
        signal.signal(signal.SIGTERM, before)


def announce(found: Collected) -> None:
    """Says what was found in a class, so that the teacher can stop if it is not as expected."""
    if found.kinds:
        total, empty = len(found.hand_ins), sum(each.is_empty for each in found.hand_ins)
        students = f"{total} student{'s' * (total != 1)}, of whom {empty} handed in nothing"
        for line in [
            f"Found {'; '.join(dict.fromkeys(found.kinds))}: {students}.",
            *found.warnings,
        ]:
            click.echo(printable(line), err=True)


@contextmanager
def opened(
    hand_in: HandIn, clone_seconds: float = CLONE_SECONDS, stop: threading.Event | None = None
) -> Iterator[Opener]:
    """Gives the hand-in's sources, which can be read until the block ends."""
    with scratch_folder() as scratch:
        opener = Opener(Path(scratch), clone_seconds, stop or threading.Event())
        opener.open(hand_in)
        yield opener


class Workers:
    """The processes that run students' code. Any thread may give them a job."""

    def __init__(self, pool: Executor) -> None:
        self.stopped = threading.Event()
        self._pool, self._lock = pool, threading.Lock()
        self._preparing = threading.Lock()
        self._prepared_for: set[bool] = set()

    def prepare(self, needs_python: bool = False) -> None:
        """Prepares the sandbox once, or every worker would fetch and build its own."""
        with self._preparing:
            if needs_python not in self._prepared_for:
                # A worker does it, so that the browser which is started is also used.
                self.submit(partial(prepare_sandbox, is_first_worker=True), needs_python).result()
                self._prepared_for.add(needs_python)

    def submit(self, job: Callable[..., Output], *arguments: Any) -> Future[Output]:
        with self._lock:
            if self.stopped.is_set():  # or a worker might start after the others were ended
                raise click.Abort
            return self._pool.submit(job, *arguments)

    def stop(self) -> None:
        with self._lock:
            self.stopped.set()


def run_class(
    hand_ins: Sequence[HandIn],
    description: str,
    work: Callable[[HandIn, Workers], Output],
    summarize: Callable[[HandIn, Output], Summary],
    show: Callable[[list[Summary], bool], None],
) -> list[Summary]:
    """Returns a summary for each hand-in, in their order.

    `work` runs in a thread, once for hand-ins that lead to the same work. `summarize` runs here, as
    each finishes. `show` gets the summaries and whether they are all, even if the run is stopped.
    """
    groups: dict[object, list[int]] = {}
    for index, hand_in in enumerate(hand_ins):
        groups.setdefault(hand_in.key, []).append(index)
    done: dict[int, Summary] = {}
    try:
        with ThreadPoolExecutor(usable_cores() + FETCHING_AHEAD) as threads, worker_pool() as pool:
            workers = Workers(pool)
            try:
                jobs = {threads.submit(work, hand_ins[g[0]], workers): g for g in groups.values()}
                for job in with_progress(as_completed(jobs), description, len(jobs)):
                    for index in jobs.pop(job):  # Or every result would stay in memory.
                        done[index] = summarize(hand_ins[index], job.result())
            finally:
                workers.stop()
                threads.shutdown(wait=False, cancel_futures=True)
    finally:
        summaries = [done[index] for index in sorted(done)]
        if done:
            show(summaries, len(done) == len(hand_ins))
        if 0 < len(done) < len(hand_ins):
            click.echo(f"Stopped after {len(done)} of {len(hand_ins)} hand-ins.", err=True)
    return summaries
