"""What the page can ask for. scripts/worker.js calls `run`, and passes on all that is posted."""

import json
from collections.abc import Awaitable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from tictactoe_app.checker.app.grading import grade_app
from tictactoe_app.checker.app.verdict import CHALLENGES, Verdict
from tictactoe_app.checker.functions.choice import choose_file, project_of
from tictactoe_app.checker.functions.code import StudentCode
from tictactoe_app.checker.functions.exam import Exam
from tictactoe_app.checker.functions.report import examine
from tictactoe_app.checker.hand_ins.files import LazyFiles
from tictactoe_app.checker.hand_ins.project import (
    Files,
    NoAppError,
    NotReactError,
    Project,
    SeveralAppsError,
    find_app,
)
from tictactoe_app.checker.hand_ins.zips import files_in_zip
from tictactoe_app.checker.page.views import View, report_view, verdict_view
from tictactoe_app.checker.reports.app_text import summary_of
from tictactoe_app.checker.sandbox.reply import UnusableFileError
from tictactoe_app.checker.text import printable
from tictactoe_app.game import Position

from .page_host import PageHost

POSITIONS_PER_UPDATE = 250
NOTHING_TO_SHOW = "Run shows a React app, and this is not one. For functions, press Check."


class Worker(Protocol):
    """What scripts/worker.js offers."""

    def post(self, news: str) -> None: ...
    def read(self, path: str) -> Any: ...
    def exchange(self, message: str) -> Awaitable[str]: ...


async def run(request: str, worker: Worker) -> str:
    """Takes and returns JSON."""
    fields = json.loads(request)
    try:
        return json.dumps(await COMMANDS[fields.pop("command")](worker, **fields))
    except NoAppError as error:
        return json.dumps({"refusal": printable(error)})
    except UnusableFileError as error:
        return json.dumps({"refusal": f"It {error.failure}."})


async def open_files(worker: Worker, sizes: Mapping[str, int], zip_name: str | None = None) -> View:
    """Returns the code that a check would run, out of a folder or a zip, or else a choice."""

    def read(path: str) -> bytes:
        return bytes(worker.read(path).to_bytes())

    files = files_in_zip(read(zip_name)) if zip_name else LazyFiles(sizes, read)
    try:
        return _code_of(_app_in(files) or project_of(files, choose_file(files).path))
    except SeveralAppsError as several:
        entries = several.entries.items()
        return {"choices": {folder: _code_of(find_app(files, entry)) for folder, entry in entries}}


async def project_to_run(worker: Worker, files: Files, entry: str) -> View:
    app = _app_in(files, entry)
    return {"project": app._asdict()} if app else {"refusal": NOTHING_TO_SHOW}


async def check(worker: Worker, files: Files, entry: str, seconds: float) -> View:
    """Grades a React app, or else checks a file of functions."""
    host = PageHost(worker.exchange)
    if app := _app_in(files, entry):
        return await _grade(worker, app, host, seconds)
    code = StudentCode(project_of(files, entry), host, seconds, Exam.seed)
    return report_view(await examine(code, Exam(), partial(_with_progress, worker)))


def _code_of(project: Project) -> View:
    return {"files": {**project.files, **project.resources}, "entry": project.entry}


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


async def _grade(worker: Worker, project: Project, host: PageHost, seconds: float) -> View:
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
    report = await grade_app(project, host, seconds=seconds, on_verdict=on_verdict)
    summary = "It could not be run." if report.error else summary_of(report)
    return {"verdicts": views, "summary": summary}


COMMANDS: dict[str, Any] = {"open": open_files, "project": project_to_run, "check": check}
