"""`tictactoe grade`: which of the seven challenges a React app meets, or a whole class's apps."""

import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, NamedTuple

import click

from tictactoe_app.checker.app.verdict import CHALLENGES, AppReport
from tictactoe_app.checker.hand_ins.collecting import HandIn, collect
from tictactoe_app.checker.hand_ins.git import CLONE_SECONDS
from tictactoe_app.checker.hand_ins.imports import is_script
from tictactoe_app.checker.hand_ins.result import Result
from tictactoe_app.checker.reports.app_branches import branch_lines
from tictactoe_app.checker.reports.app_feedback import feedback_file_names, feedback_text
from tictactoe_app.checker.reports.app_json import hand_in_data
from tictactoe_app.checker.reports.app_sheet import sheet_header, sheet_row
from tictactoe_app.checker.reports.app_text import app_text
from tictactoe_app.checker.reports.tables import Row, as_csv, as_table
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.checker.text import printable

from .class_grading import Settings, grading
from .output import check_writable, output_file, write_output
from .shared import Seconds, json_option, with_progress

NOT_MET, NOT_RUN = 1, 2


class DueTime(click.ParamType[datetime]):
    name = "time"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> datetime:
        with suppress(ValueError, OverflowError, OSError):  # a day alone lasts to its end
            return datetime.combine(date.fromisoformat(value.strip()), time.max).astimezone()
        with suppress(ValueError, OverflowError, OSError):
            return datetime.fromisoformat(value.strip()).astimezone()
        self.fail(f'Write {value!r} as 2027-03-31 or "2027-03-31 17:00".', param, ctx)


class Summary(NamedTuple):
    """All that is kept of a hand-in until the whole class is done."""

    row: Row
    status: int
    text: str  # what is printed in the place of the table, if anything


@click.command(context_settings={"show_default": True})
@click.argument("paths", nargs=-1, required=True)
@click.option(
    "--challenge",
    "challenges",
    type=click.IntRange(min(CHALLENGES), max(CHALLENGES)),
    multiple=True,
    help="Grade only this challenge.",
)
@click.option("--csv", "sheet", type=output_file, help="Write the table to this file, for Excel.")
@click.option(
    "--feedback",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a Markdown file for each student into this folder.",
)
@click.option("--due", type=DueTime(), help='Point out commits after, say, "2027-03-31 17:00".')
@click.option("--seconds", type=Seconds(), default=SECONDS, help="The time limit for one step.")
@click.option(
    "--clone-seconds",
    type=Seconds(),
    default=CLONE_SECONDS,
    help="The time limit for fetching one repository.",
)
@json_option
def grade(
    paths: tuple[str, ...],
    challenges: tuple[int, ...],
    sheet: Path | None,
    feedback: Path | None,
    due: datetime | None,
    seconds: float,
    clone_seconds: float,
    as_json: bool,
) -> None:
    """Play a React app, and say which of the seven challenges it meets.

    Each of PATHS is an App.js, a project's folder, a zip, a repository or a link to one; or a
    folder of those, or a text or CSV file of links. In a repository, each challenge is graded on
    its own branch. A class gets a table. Each app runs in a sandbox, in a headless browser.

    The exit status is 1 if a challenge is not met, else 2 if an app could not be run, else 0.

    \b
      tictactoe grade src/App.js
      tictactoe grade . --challenge 5
      tictactoe grade links.txt --csv grades.csv --feedback feedback/
    """
    settings = Settings(sorted(set(challenges or CHALLENGES)), seconds, clone_seconds, due)
    found = collect(paths, [path for path in (sheet, feedback) if path])
    hand_ins = found.hand_ins
    for warning in found.warnings:
        click.echo(printable(warning), err=True)
    if sheet:
        _check_sheet(sheet, paths)
    files = _feedback_files(feedback, hand_ins) if feedback else {}
    has_table = not as_json and (found.is_a_class or sheet is not None)

    rows_by_key = defaultdict(list)
    for index, hand_in in enumerate(hand_ins):
        rows_by_key[hand_in.key].append(index)
    distinct = [hand_ins[indexes[0]] for indexes in rows_by_key.values()]
    done: dict[int, Summary] = {}
    try:
        with grading(distinct, settings) as finished:
            for graded, result in with_progress(finished, "Grading", len(distinct)):
                for index in (indexes := rows_by_key[graded.key]):
                    hand_in = hand_ins[index]
                    if file := files.get((hand_in.title, hand_in.key)):
                        write_output(file, feedback_text(hand_in.title, result), is_csv=False)
                    others = [hand_ins[i].name for i in indexes if i != index and graded.key]
                    text = "" if has_table else _text(hand_in.name, result, as_json)
                    row = sheet_row(hand_in.name, result, others)
                    done[index] = Summary(row, _status_of(result.report), text)
    finally:  # also after Ctrl-C
        if done:
            _show([done[index] for index in sorted(done)], settings, sheet, has_table)
        if 0 < len(done) < len(hand_ins):
            click.echo(f"Stopped after {len(done)} of {len(hand_ins)} hand-ins.", err=True)
    sys.exit(min((each.status for each in done.values() if each.status), default=0))


def _check_sheet(sheet: Path, paths: Sequence[str]) -> None:
    is_code = is_script(sheet.name) or sheet.suffix.lower() in (".py", ".zip")
    if is_code or sheet.resolve() in (Path(path).resolve() for path in paths):
        raise click.UsageError(f"--csv would overwrite {sheet}. Give it a name such as grades.csv.")
    check_writable(sheet)


def _feedback_files(folder: Path, hand_ins: Sequence[HandIn]) -> dict[tuple[str, object], Path]:
    """Returns the file for each title and key, so a line that is there twice gets only one."""
    students = list(dict.fromkeys((each.title, each.key) for each in hand_ins))
    files = [folder / name for name in feedback_file_names(title for title, _ in students)]
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        check_writable(file)
    return dict(zip(students, files, strict=True))


def _text(name: str, result: Result, as_json: bool) -> str:
    if as_json:
        return json.dumps(hand_in_data(name, result))
    return "\n".join([printable(name), *branch_lines(result), app_text(result.report)])


def _status_of(report: AppReport) -> int:
    if any(verdict.is_met is False for verdict in report.verdicts.values()):
        return NOT_MET
    return NOT_RUN if report.error else 0


def _show(
    summaries: Sequence[Summary], settings: Settings, sheet: Path | None, has_table: bool
) -> None:
    rows = [sheet_header(settings.challenges), *(each.row for each in summaries)]
    try:
        if sheet:
            write_output(sheet, as_csv(rows), is_csv=True)
    finally:  # a sheet that cannot be written must not lose the results
        click.echo(as_table(rows) if has_table else "\n".join(each.text for each in summaries))
