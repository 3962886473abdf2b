"""Grades hand-ins on all cores: threads fetch and read them, and workers play their apps."""

import hashlib
import pickle
import threading
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tictactoe_app.checker.app.grading import grade_app
from tictactoe_app.checker.app.verdict import AppReport, Verdict
from tictactoe_app.checker.hand_ins.collecting import HandIn
from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.hand_ins.result import Result, result_of
from tictactoe_app.checker.hand_ins.versions import Opener
from tictactoe_app.checker.sandbox.browser_host import BrowserHost, prepare_sandbox
from tictactoe_app.checker.sandbox.event_loop import run
from tictactoe_app.checker.text import printable
from tictactoe_app.processes import usable_cores

from .workers import worker_pool

FETCHING_AHEAD = 4  # hand-ins beyond one for each core, so that a slow server leaves no core idle


class Settings(NamedTuple):
    challenges: Sequence[int]
    seconds: float
    clone_seconds: float
    due: datetime | None


@contextmanager
def grading(
    hand_ins: Sequence[HandIn], settings: Settings
) -> Iterator[Iterator[tuple[HandIn, Result]]]:
    """Gives each hand-in with its result, as they finish. Leaving the block ends all the work."""
    with (
        TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True) as scratch,
        ThreadPoolExecutor(usable_cores() + FETCHING_AHEAD) as threads,
        worker_pool() as workers,
    ):
        grader = _Grader(settings, workers, Path(scratch))
        try:
            # Nothing else may hold the futures, or every result would stay in memory.
            finished = as_completed([threads.submit(grader.grade, each) for each in hand_ins])
            yield (future.result() for future in finished)
        finally:
            grader.stop()
            threads.shutdown(wait=False, cancel_futures=True)


class _Grader:
    """Plays the same code only once for a challenge, whichever branches and hand-ins have it.

    The reports wait in the scratch folder, so memory does not grow with the class.
    """

    def __init__(self, settings: Settings, workers: Executor, scratch: Path) -> None:
        self._settings, self._workers, self._scratch = settings, workers, scratch
        self._stopped, self._lock = threading.Event(), threading.Lock()
        self._running: dict[Path, Future[None]] = {}  # by the file of the report
        self._has_host = False

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()

    def grade(self, hand_in: HandIn) -> tuple[HandIn, Result]:
        opener = Opener(self._settings.challenges, self._settings.clone_seconds, self._stopped)
        with TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as folder:
            opened = opener.open(hand_in, Path(folder))
        apps = {number: version.app for number, version in opened.versions.items()}
        files = {number: self._report_file(app, number) for number, app in apps.items()}
        for app in apps.values():
            if isinstance(app, Project):
                # Challenges that are graded together share their games.
                self._start(app, {number: files[number] for number in apps if apps[number] == app})
        reports = {
            number: _not_run(app, [number]) if isinstance(app, str) else self._wait(files[number])
            for number, app in apps.items()
        }
        return hand_in, result_of(opened, reports, self._settings.due)

    def _report_file(self, app: Project | str, challenge: int) -> Path:
        return self._scratch / f"{hashlib.sha256(ascii(app).encode()).hexdigest()}-{challenge}"

    def _start(self, project: Project, files: dict[int, Path]) -> None:
        with self._lock:
            new = {n: f for n, f in files.items() if f not in self._running and not f.exists()}
            if not new or self._stopped.is_set():
                return
            if not self._has_host:
                prepare_sandbox()  # or every worker would fetch and build its own
                self._has_host = True
            job = self._workers.submit(_play, project, new, self._settings.seconds)
            self._running |= dict.fromkeys(new.values(), job)

    def _wait(self, file: Path) -> AppReport:
        if job := self._running.get(file):
            job.result()
            self._running.pop(file, None)
        report: AppReport = pickle.loads(file.read_bytes())
        return report


def _play(project: Project, files: dict[int, Path], seconds: float) -> None:
    """Grades the challenges that `files` has, and writes the report to the file of each."""
    with BrowserHost() as host:
        try:
            report = run(grade_app(project, host, files, seconds))
        except Exception as error:  # one odd app must not cost the rest of the class their rows
            report = _not_run(f"The grader itself failed, with {type(error).__name__}.", files)
    for file in files.values():
        file.write_bytes(pickle.dumps(report))


def _not_run(why: str, challenges: Collection[int]) -> AppReport:
    return AppReport(dict.fromkeys(challenges, Verdict(None, printable(why))), printable(why))
