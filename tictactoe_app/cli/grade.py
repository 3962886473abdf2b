"""`tictactoe grade`: which of the seven challenges a React app meets, or a whole class's apps."""

import json
import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import click

from tictactoe_app.checker.app.verdict import CHALLENGES, AppReport
from tictactoe_app.checker.hand_ins.collecting import Collected
from tictactoe_app.checker.hand_ins.git import CLONE_SECONDS
from tictactoe_app.checker.hand_ins.hand_in import HandIn
from tictactoe_app.checker.page.class_report import ClassReport
from tictactoe_app.checker.page.views import View
from tictactoe_app.checker.reports.app_branches import origin_lines
from tictactoe_app.checker.reports.app_feedback import feedback_file_names, feedback_text
from tictactoe_app.checker.reports.app_json import hand_in_data
from tictactoe_app.checker.reports.app_sheet import (
    SheetEntry,
    needs_a_look,
    sheet_entry,
    sheet_rows,
)
from tictactoe_app.checker.reports.app_text import app_text
from tictactoe_app.checker.reports.tables import as_csv, as_table
from tictactoe_app.checker.result import Result
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.checker.text import printable
from tictactoe_app.processes import usable_cores

from .class_grading import Grader, Settings
from .classes import announce, collected, run_class, scratch_folder
from .deadline import Deadline, deadline_text
from .output import check_ending, check_not_an_input, check_writable, output_file, write_output
from .shared import Seconds, json_option

NOT_MET, NOT_RUN = 1, 2
ONLY_A_PART = "The grading was stopped, so this is only a part of the class."


class Summary(NamedTuple):
    """All that is kept of a hand-in until the whole class is done."""

    entry: SheetEntry
    status: int
    text: str  # for a person, if there is no table
    data: dict[str, object]  # with --json
    cells: View  # with --report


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
@click.option(
    "--report",
    type=output_file,
    help="Write the table to this HTML file, with each app ready to play.",
)
@click.option("--due", type=Deadline(), help='Grade the work as of, say, "2027-03-31 17:00".')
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
    report: Path | None,
    due: datetime | None,
    seconds: float,
    clone_seconds: float,
    as_json: bool,
) -> None:
    """Play a React app, and say which of the seven challenges it meets.

    Each of PATHS is an App.js, a project's folder, a zip, a repository or a link to one; or a
    class: a download from Sakai, Canvas or Moodle, a folder or a zip of hand-ins, or a list of
    links. Each challenge is graded on its own branch, or else wherever it is met. A class gets a
    table. Each app runs in a sandbox, in a headless browser.

    The exit status is 1 if a challenge is not met, else 2 if an app could not be run, else 0.

    \b
      tictactoe grade src/App.js
      tictactoe grade . --challenge 5
      tictactoe grade download.zip --csv grades.csv --report class.html
    """
    settings = Settings(sorted(set(challenges or CHALLENGES)), seconds, clone_seconds, due)
    if sheet:
        check_ending("--csv", sheet, [".csv"])
    if report:
        check_ending("--report", report, [".html", ".htm"])
    outputs = [path for path in (sheet, feedback, report) if path]
    with collected(paths, outputs) as found, scratch_folder() as scratch:
        for option, file in {"--csv": sheet, "--report": report}.items():
            if file:
                check_not_an_input(option, file, found.inputs)
            if file and file.parent != feedback:  # which is made below
                check_writable(file)
        files = _feedback_files(feedback, found) if feedback else {}
        class_report = ClassReport(settings.challenges, seconds) if report else None
        announce(found)
        deadline = f"Deadline: {deadline_text(due)}." if due else ""
        if deadline:
            click.echo(deadline, err=True)
        has_table = not as_json and bool(found.kinds or len(found.hand_ins) > 1 or sheet)

        def summarize(hand_in: HandIn, result: Result) -> Summary:
            status = _status_of(result.report)
            if files and (problem := _write_feedback(files[hand_in], hand_in, result)):
                hand_in, status = hand_in.with_note(problem), status or NOT_RUN
            text = "" if has_table or as_json else _text(hand_in, result)
            data = hand_in_data(hand_in, result) if as_json else {}
            cells = class_report.cells_of(result) if class_report else {}
            return Summary(sheet_entry(hand_in, result), status, text, data, cells)

        def show(summaries: list[Summary], is_whole: bool) -> None:
            try:
                _show(settings.challenges, sheet, summaries, is_whole)
            finally:  # a sheet that cannot be written must not lose the report
                if report and class_report:
                    note = deadline if is_whole else f"{deadline} {ONLY_A_PART}"
                    students = [(each.entry, each.cells) for each in summaries]
                    write_output(report, class_report.html(students, note), is_whole)

        grader = Grader(
            settings, Path(scratch), has_spare_core=usable_cores() > len(found.hand_ins)
        )
        summaries = run_class(found.hand_ins, "Grading", grader.grade, summarize, show)
    sys.exit(min((each.status for each in summaries if each.status), default=0))


def _feedback_files(folder: Path, found: Collected) -> dict[HandIn, Path]:
    """Returns each student's file, and makes the folder."""
    names = feedback_file_names(each.title for each in found.hand_ins)
    files = {each: folder / name for each, name in zip(found.hand_ins, names, strict=True)}
    check_not_an_input("--feedback", folder, found.inputs)
    lists = [each for each in found.inputs if each.suffix.lower() == ".md"]
    for file in files.values():
        check_not_an_input("--feedback", file, lists)
    folder.mkdir(parents=True, exist_ok=True)
    check_writable(folder)
    return files


def _write_feedback(file: Path, hand_in: HandIn, result: Result) -> str:
    """Returns why the file could not be written, if so. The rest of the class goes on."""
    try:
        write_output(file, feedback_text(hand_in.title, result))
    except OSError as error:
        problem = f"The feedback file {file.name} could not be written: {error.strerror}."
        click.echo(printable(problem), err=True)
        return problem
    return ""


def _text(hand_in: HandIn, result: Result) -> str:
    lines = [printable(hand_in.name), *origin_lines(result, hand_in.name), app_text(result.report)]
    return "\n".join([*lines, *result.warnings])


def _status_of(report: AppReport) -> int:
    if any(verdict.is_met is False for verdict in report.verdicts.values()):
        return NOT_MET
    return NOT_RUN if report.error else 0


def _show(
    challenges: Sequence[int], sheet: Path | None, summaries: list[Summary], is_whole: bool
) -> None:
    entries = [each.entry for each in summaries]
    rows = sheet_rows(challenges, entries)
    try:
        if sheet:
            write_output(sheet, as_csv(rows), is_whole, is_csv=True)
    finally:  # a sheet that cannot be written must not lose the results
        for entry, _, text, data, _ in summaries:
            if data:
                click.echo(json.dumps(data | {"needs_a_look": [*needs_a_look(entry, entries)]}))
            elif text:
                click.echo(text)
        if not (summaries[0].data or summaries[0].text):
            click.echo(as_table(rows))
