"""What the page can ask for. scripts/worker.js calls `run`, and passes on all that is posted."""

import json
import signal
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from tictactoe_app.checker.app.grading import grade_app
from tictactoe_app.checker.app.verdict import CHALLENGES, Verdict
from tictactoe_app.checker.functions.code import StudentCode
from tictactoe_app.checker.functions.exam import Exam
from tictactoe_app.checker.functions.names import PYTHON
from tictactoe_app.checker.functions.report import examine
from tictactoe_app.checker.hand_ins.choice import choose_file, project_of
from tictactoe_app.checker.hand_ins.files import LazyFiles
from tictactoe_app.checker.hand_ins.project import (
    Files,
    NoAppError,
    NotReactError,
    Project,
    find_app,
    is_script,
)
from tictactoe_app.checker.hand_ins.zips import files_in_zip
from tictactoe_app.checker.reports.app_text import summary_of
from tictactoe_app.checker.sandbox.python_files import unpacked
from tictactoe_app.checker.sandbox.python_host import PythonHost
from tictactoe_app.checker.sandbox.reply import UnusableFileError, printable
from tictactoe_app.game import Position

from .views import View, report_view, verdict_view
from .worker_host import Answer, Handle, Heartbeat, WorkerHost

ALARM_SECONDS = 0.1  # between two checks of the time limit of a student's Python
POSITIONS_PER_UPDATE = 250


class Worker(Protocol):
    """What scripts/worker.js offers."""

    def post(self, news: str) -> None: ...
    def beat(self, number: int, seconds: float) -> None: ...
    def read(self, path: str) -> Any: ...
    def start_javascript(self) -> Handle: ...
    def start_alarm(self, signal: int, seconds: float) -> None: ...


def run(request: str, worker: Worker) -> str:
    """Takes and returns JSON."""
    fields = json.loads(request)
    try:
        return json.dumps(COMMANDS[fields.pop("command")](worker, **fields))
    except NoAppError as error:
        return json.dumps({"refusal": printable(error)})
    except UnusableFileError as error:
        return json.dumps({"refusal": f"It {error.failure}."})


def open_files(worker: Worker, sizes: Mapping[str, int], zip_name: str | None = None) -> View:
    """Returns the files that a check would run, out of a folder or a zip."""

    def read(path: str) -> bytes:
        return bytes(worker.read(path).to_bytes())

    files = files_in_zip(read(zip_name)) if zip_name else LazyFiles(sizes, read)
    project = _app_in(files) or project_of(files, choose_file(files).path)
    # What Python imports shows only when it runs.
    modules = [] if is_script(project.entry) else [each for each in files if each.endswith(PYTHON)]
    return {
        "files": project.files | {path: files[path] for path in modules},
        "entry": project.entry,
    }


def check(worker: Worker, files: Files, entry: str, lost: list[int], seconds: float) -> View:
    """Grades a React app, or else checks a file of functions."""
    if is_script(entry):
        start = worker.start_javascript
    else:
        start = partial(_start_python, worker, PythonHost(now=time.monotonic))
    host = WorkerHost(start, Heartbeat(worker.beat, lost))
    if app := _app_in(files, entry):
        return _grade(worker, app, host, seconds)
    with unpacked(files) as folder:
        code = StudentCode(project_of(files, entry), host, seconds, Exam.seed, folder)
        return report_view(examine(code, Exam(), partial(_with_progress, worker)))


def _app_in(files: Files, entry: str | None = None) -> Project | None:
    with suppress(NotReactError):
        return find_app(files, entry)
    return None


def _with_progress(worker: Worker, positions: Sequence[Position], doing: str) -> Iterator[Position]:
    for done, position in enumerate(positions):
        if done % POSITIONS_PER_UPDATE == 0:
            amount = f"{done:,} of {len(positions):,} positions"
            news = {"doing": printable(doing), "amount": amount, "share": done / len(positions)}
            worker.post(json.dumps(news))
        yield position


def _grade(worker: Worker, project: Project, host: WorkerHost, seconds: float) -> View:
    views: dict[int, View] = {}
    first_with: dict[Verdict, int] = {}

    def post_progress() -> None:
        doing = f"Playing challenge {min(len(views) + 1, len(CHALLENGES))} of {len(CHALLENGES)}"
        share = len(views) / len(CHALLENGES)
        worker.post(json.dumps({"verdicts": views, "doing": doing, "share": share}))

    def on_verdict(number: int, verdict: Verdict) -> None:
        first = first_with.setdefault(verdict, number)
        repeated = Verdict(verdict.is_met, f"The same as for challenge {first}.")
        views[number] = verdict_view(verdict if first == number else repeated)
        post_progress()

    post_progress()
    report = grade_app(project, host, seconds=seconds, on_verdict=on_verdict)
    summary = "It could not be run." if report.error else summary_of(report)
    return {"verdicts": views, "summary": summary}


def _start_python(worker: Worker, host: PythonHost) -> Handle:
    def check_the_time(*_: object) -> None:
        if host.now() > host.deadline:
            host.interrupt()

    def handle(request: str, answer: Answer) -> None:
        host.handle(json.loads(request), lambda value: answer(json.dumps(value)))

    host.close()
    signal.signal(signal.SIGINT, check_the_time)
    worker.start_alarm(int(signal.SIGINT), ALARM_SECONDS)
    return handle


COMMANDS: dict[str, Any] = {"open": open_files, "check": check}
