"""`tictactoe check`: whether a student's own player is right."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import click

from tictactoe_app.checker.functions.exam import SIDES, Exam, no_progress
from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.functions_file import functions_file_in
from tictactoe_app.checker.hand_ins.hand_in import HandIn
from tictactoe_app.checker.hand_ins.imports import is_script
from tictactoe_app.checker.player_file import check_hand_in
from tictactoe_app.checker.reports.functions_json import report_as_data
from tictactoe_app.checker.reports.functions_table import HEADER, report_as_row
from tictactoe_app.checker.reports.functions_text import refusal_as_text, report_as_text
from tictactoe_app.checker.reports.tables import Row, as_csv, as_table
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.checker.sandbox.reply import UnusableFileError
from tictactoe_app.game import Player, Position
from tictactoe_app.game.notation import read_size

from .classes import Workers, announce, collected, opened, run_class
from .output import check_ending, check_not_an_input, check_writable, output_file, write_output
from .shared import Seconds, check_trust, in_a_row_option, json_option, trust_option, with_progress

RIGHT, FAULTY, UNUSABLE = 0, 1, 2


class Checked(NamedTuple):
    report: Report
    file: str = ""  # the one that was checked, as a path in the hand-in


class Summary(NamedTuple):
    """What is kept of each report on a class, since a whole report takes over a megabyte."""

    status: int
    row: Row
    json_line: str


@click.command(context_settings={"show_default": True})
@click.argument("files", nargs=-1, required=True)
@click.option("--side", type=click.Choice(["X", "O"], case_sensitive=False), help="One side only.")
@click.option(
    "--against",
    type=click.Choice(["perfect", "rules"], case_sensitive=False),
    default=Exam.against,
    help="Perfect play, or challenge 3: any win, else any block, else the move order.",
)
@click.option("--size", default="3x3", help="On more than nine squares, positions are random.")
@in_a_row_option
@click.option(
    "--positions", type=click.IntRange(1), help="How many random ones.  [default: up to 200]"
)
@click.option("--seed", default=Exam.seed, help="For those positions, and the file's randomness.")
@click.option("--seconds", type=Seconds(), default=SECONDS, help="The time limit for one answer.")
@trust_option
@json_option
@click.option("--csv", "is_csv", is_flag=True, help="Print the table for a spreadsheet.")
@click.option("--output", type=output_file, help="Write the table, or the JSON, to this file.")
def check(
    files: tuple[str, ...],
    side: Player | None,
    against: Literal["perfect", "rules"],
    size: str,
    in_a_row: int | None,
    positions: int | None,
    seed: int,
    seconds: float,
    is_trusted: bool,
    as_json: bool,
    is_csv: bool,
    output: Path | None,
) -> None:
    """Check your own player on every position, or a folder of hand-ins.

    Each of FILES is JavaScript, TypeScript or Python, as it is, with a function such as
    findBestMove(squares) or find_best_move(squares). Its calculateWinner and minimax are checked
    too. A class, in any form that `grade` takes, gives a table with a row for each student.
    The files run in a sandbox, in a headless browser.

    The exit status is 0 if all is right, 1 on faults, and 2 if a file cannot be used. With --json
    each file gets one line.

    \b
      tictactoe check src/App.js
      tictactoe check mine.py --side O --against rules
      tictactoe check handed-in --csv --output marks.csv
    """
    if as_json and is_csv:
        raise click.UsageError("Choose one of --json and --csv.")
    if is_trusted and len(files) > 1:
        raise click.UsageError("--trust takes one file of your own, and never a class.")
    if is_trusted:
        check_trust([Path(each) for each in files])
    board = read_size(size).with_win_length(in_a_row)
    exam = Exam(board, (side,) if side else SIDES, against, positions, seed)
    if output:
        endings = [".json", ".jsonl", ".txt", ""] if as_json else [".csv", ".txt", ""]
        check_ending("--output", output, endings)
        is_csv = is_csv or output.suffix.lower() == ".csv"
    with collected(files, [output] if output else []) as found:
        if output:
            check_not_an_input("--output", output, found.inputs)
            check_writable(output)
        announce(found)
        work = partial(_check, exam, seconds, is_trusted)
        if is_csv or output or found.kinds:
            show = partial(_show_class, as_json, is_csv, output)
            summaries = run_class(found.hand_ins, "Checking", work, _summarize, show)
            sys.exit(max((each.status for each in summaries), default=UNUSABLE))

        status = RIGHT
        for hand_in in found.hand_ins:
            report = _named(hand_in, work(hand_in)).report
            status = max(status, _status_of(report))
            if as_json:
                click.echo(json.dumps(report_as_data(report)))
            elif report.winner or report.moves:
                click.echo(report_as_text(report) + ("\n" if len(files) > 1 else ""))
            if report.refusal:
                click.echo(f"Error: {refusal_as_text(report)}", err=True)
    sys.exit(status)


def _check(
    exam: Exam, seconds: float, is_trusted: bool, hand_in: HandIn, workers: Workers | None = None
) -> Checked:
    """Checks the likeliest file of a hand-in. With no workers it runs here, and shows progress."""
    try:
        with opened(hand_in, stop=workers.stopped if workers else None) as opener:
            file = functions_file_in(opener)
    except UnusableFileError as error:
        return Checked(Report("", exam, error.failure))
    if workers:
        if not is_trusted:
            workers.prepare(needs_python=not is_script(file.project.entry))
        job = workers.submit(check_hand_in, file, exam, seconds, no_progress, is_trusted)
        report = job.result()
    else:
        report = check_hand_in(file, exam, seconds, _progress, is_trusted)
    return Checked(replace(report, tied_file=file.tied_file), file.path)


def _named(hand_in: HandIn, checked: Checked) -> Checked:
    """Gives the report the file's path as the user would write it."""
    is_one_file = Path(hand_in.location).name == Path(checked.file).name
    file = "" if is_one_file else checked.file
    path = Path(hand_in.location or hand_in.title, file)
    return Checked(replace(checked.report, path=str(path)), file)


def _summarize(hand_in: HandIn, checked: Checked) -> Summary:
    report, file = _named(hand_in, checked)
    name = hand_in.name if hand_in.location else hand_in.title
    row = report_as_row(name, report, file, hand_in.notes)
    return Summary(_status_of(report), row, json.dumps(report_as_data(report)))


def _show_class(
    as_json: bool, is_csv: bool, output: Path | None, summaries: list[Summary], is_whole: bool
) -> None:
    rows = [HEADER, *(each.row for each in summaries)]
    if as_json:
        text = "\n".join(each.json_line for each in summaries)
    else:
        text = as_csv(rows) if is_csv else as_table(rows)
    if not output:
        click.echo(text)
        return
    try:
        write_output(output, text, is_whole, is_csv)
    except OSError:  # A file that cannot be written must not lose the results.
        click.echo(text)
        raise


def _status_of(report: Report) -> int:
    return UNUSABLE if report.refusal else FAULTY if report.faults else RIGHT


def _progress(positions: Sequence[Position], description: str) -> Iterable[Position]:
    return with_progress(positions, description, len(positions))
