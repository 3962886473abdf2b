"""Grades a hand-in: a thread fetches and reads it, and the workers play its apps."""

import hashlib
import pickle
import threading
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import combinations, product
from pathlib import Path
from typing import NamedTuple

from tictactoe_app.checker.app.grading import grade_app
from tictactoe_app.checker.app.verdict import AppReport, Verdict
from tictactoe_app.checker.hand_ins.hand_in import HandIn
from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.hand_ins.versions import versions_in
from tictactoe_app.checker.result import Result, grade_versions
from tictactoe_app.checker.sandbox.browser_host import BrowserHost
from tictactoe_app.checker.sandbox.event_loop import run
from tictactoe_app.checker.text import printable

from .classes import Workers, opened


class Settings(NamedTuple):
    challenges: Sequence[int]
    seconds: float
    clone_seconds: float
    due: datetime | None


class Task(NamedTuple):
    """An app to play, and the file for the report on each challenge that it is graded on."""

    project: Project
    files: dict[int, Path]


class Grader:
    """Plays the same code only once for a challenge, whichever branches and hand-ins have it.

    The reports wait in the scratch folder, so memory does not grow with the class.
    """

    def __init__(self, settings: Settings, scratch: Path, has_spare_core: bool) -> None:
        self._settings, self._scratch, self._has_spare_core = settings, scratch, has_spare_core
        # Challenges that are graded together share their games. Those on larger boards share none.
        self._groups = [range(1, 6), range(6, 8)] if has_spare_core else [range(1, 8)]
        self._lock = threading.Lock()
        self._running: dict[Path, Future[None]] = {}  # by the file of the report

    def grade(self, hand_in: HandIn, workers: Workers) -> Result:
        challenges, _, clone_seconds, due = self._settings
        with opened(hand_in, clone_seconds, workers.stopped) as opener:
            versions = versions_in(opener, due)
        return grade_versions(
            versions, challenges, due, partial(self._reports, workers, hand_in.key)
        )

    def _reports(
        self, workers: Workers, owner: object, apps: Mapping[int, Project | str]
    ) -> dict[int, AppReport]:
        files = {number: self._report_file(app, number) for number, app in apps.items()}
        with self._lock:
            tasks = self._new_tasks(apps, files)
            # Each worker takes a second to start a student's page, so one is used if cores are few.
            for batch in filter(None, [[t] for t in tasks] if self._has_spare_core else [tasks]):
                workers.prepare()
                job = workers.submit(_play_all, batch, self._settings.seconds, owner)
                self._running |= {file: job for task in batch for file in task.files.values()}
        reports = {
            number: _not_run(app, [number]) if isinstance(app, str) else self._wait(files[number])
            for number, app in apps.items()
        }
        _drop_repeated_remarks(apps, reports)
        return reports

    def _report_file(self, app: Project | str, challenge: int) -> Path:
        return self._scratch / f"{hashlib.sha256(ascii(app).encode()).hexdigest()}-{challenge}"

    def _new_tasks(self, apps: Mapping[int, Project | str], files: dict[int, Path]) -> list[Task]:
        """Returns a task for each app and group of challenges that has not been played yet."""
        new = [n for n, file in files.items() if file not in self._running and not file.exists()]
        tasks: list[Task] = []
        for group, app in product(self._groups, apps.values()):
            own = {n: files[n] for n in new if n in group and apps[n] == app}
            if own and isinstance(app, Project) and Task(app, own) not in tasks:
                tasks.append(Task(app, own))
        return tasks

    def _wait(self, file: Path) -> AppReport:
        if job := self._running.get(file):
            job.result()
            self._running.pop(file, None)
        report: AppReport = pickle.loads(file.read_bytes())
        return report


_hosts: dict[object, BrowserHost] = {}  # a worker's one host, by the hand-in that it has run


def _play_all(tasks: Sequence[Task], seconds: float, owner: object) -> None:
    for project, files in tasks:
        _play(project, files, seconds, owner)


def _play(project: Project, files: dict[int, Path], seconds: float, owner: object) -> None:
    """Grades the challenges that `files` has, and writes the report to the file of each.

    A page is slow to open, so the versions of one `owner` share it. Each gets a new frame there.
    """
    for other in _hosts.keys() - {owner}:
        _hosts.pop(other).close()
    host = _hosts.setdefault(owner, BrowserHost())
    try:
        report = run(grade_app(project, host, files, seconds))
    except Exception as error:  # one odd app must not cost the rest of the class their rows
        host.close()
        report = _not_run(f"The grader itself failed, with {type(error).__name__}.", files)
    for file in files.values():
        file.write_bytes(pickle.dumps(report))


def _drop_repeated_remarks(apps: Mapping[int, object], reports: dict[int, AppReport]) -> None:
    """Leaves a remark about the whole app only on the first challenge, as one group would."""
    for first, later in combinations(sorted(reports), 2):
        if apps[first] == apps[later] and first not in reports[later].verdicts:
            said, verdict = reports[first].general_remarks, reports[later].verdicts[later]
            remarks = tuple(each for each in verdict.remarks if each not in said)
            reports[later].verdicts[later] = replace(verdict, remarks=remarks)


def _not_run(why: str, challenges: Collection[int]) -> AppReport:
    return AppReport(dict.fromkeys(challenges, Verdict(None, printable(why))), printable(why))
