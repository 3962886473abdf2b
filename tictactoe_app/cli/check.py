"""`tictactoe check`: whether a student's own player is right."""

import json
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import click

from tictactoe_app.checker.functions.exam import SIDES, Exam, no_progress
from tictactoe_app.checker.functions.names import PYTHON
from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.hand_ins.folders import HandIn, hand_ins_at, is_a_class, is_javascript
from tictactoe_app.checker.hand_ins.imports import SCRIPTS
from tictactoe_app.checker.player_file import check_hand_in
from tictactoe_app.checker.reports.functions_json import report_as_data
from tictactoe_app.checker.reports.functions_table import HEADER, report_as_row
from tictactoe_app.checker.reports.functions_text import refusal_as_text, report_as_text
from tictactoe_app.checker.reports.tables import Row, as_csv, as_table
from tictactoe_app.checker.sandbox.browser_host import prepare_sandbox
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.game import Player, Position
from tictactoe_app.game.notation import read_size

from .output import check_writable, output_file, write_output
from .shared import Seconds, check_trust, in_a_row_option, json_option, trust_option, with_progress
from .workers import in_parallel

RIGHT, FAULTY, UNUSABLE = 0, 1, 2
CODE = (*SCRIPTS, *PYTHON, ".zip")


class Summary(NamedTuple):
    """What is kept of each report on a class, since a whole report takes over a megabyte."""

    hand_in: HandIn
    status: int
    row: Row
    json_line: str


@click.command(context_settings={"show_default": True})
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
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
    files: tuple[Path, ...],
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
    too. A folder gives a table, with a row for each file or project in it. The files run in a
    sandbox, in a headless browser.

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
        check_trust(files)
    board = read_size(size).with_win_length(in_a_row)
    exam = Exam(board, (side,) if side else SIDES, against, positions, seed)
    hand_ins = [hand_in for path in files for hand_in in hand_ins_at(path)]
    if output:
        _check_output(output, hand_ins)
        hand_ins = [each for each in hand_ins if each.path.resolve() != output.resolve()]
        is_csv = is_csv or (output.suffix.lower() == ".csv" and not as_json)
    if is_csv or output or any(map(is_a_class, files)):
        summaries = _examine_together(hand_ins, exam, seconds, is_trusted)
        _show_class(summaries, as_json, is_csv, output)
        sys.exit(max((each.status for each in summaries), default=UNUSABLE))

    status = RIGHT
    for hand_in in hand_ins:
        report = check_hand_in(hand_in.path, exam, seconds, _progress, is_trusted)
        status = max(status, _status_of(report))
        if as_json:
            click.echo(json.dumps(report_as_data(report)))
        elif report.winner or report.moves:
            click.echo(report_as_text(report) + ("\n" if len(files) > 1 else ""))
        if report.refusal:
            click.echo(f"Error: {refusal_as_text(report)}", err=True)
    sys.exit(status)


def _check_output(output: Path, hand_ins: Sequence[HandIn]) -> None:
    code = (each.path for each in hand_ins if each.path.suffix.lower() in CODE)
    if output.resolve() in map(Path.resolve, code):
        raise click.UsageError(f"--output would overwrite {output}, which is to be checked.")
    check_writable(output)


def _show_class(summaries: list[Summary], as_json: bool, is_csv: bool, output: Path | None) -> None:
    rows = [HEADER, *(each.row for each in summaries)]
    if as_json:
        text = "\n".join(each.json_line for each in summaries)
    else:
        text = as_csv(rows) if is_csv else as_table(rows)
    if output:
        write_output(output, text, is_csv)
    else:
        click.echo(text)


def _status_of(report: Report) -> int:
    return UNUSABLE if report.refusal else FAULTY if report.faults else RIGHT


def _summarize(hand_in: HandIn, exam: Exam, seconds: float, is_trusted: bool) -> Summary:
    report = check_hand_in(hand_in.path, exam, seconds, no_progress, is_trusted)
    file = Path(report.path).relative_to(hand_in.path).as_posix().removeprefix(".")
    row, json_line = report_as_row(hand_in.name, report, file), json.dumps(report_as_data(report))
    return Summary(hand_in, _status_of(report), row, json_line)


def _examine_together(
    hand_ins: Sequence[HandIn], exam: Exam, seconds: float, is_trusted: bool
) -> list[Summary]:
    if not is_trusted:  # or every worker would fetch and build its own
        prepare_sandbox(needs_python=not all(map(is_javascript, hand_ins)))
    job = partial(_summarize, exam=exam, seconds=seconds, is_trusted=is_trusted)
    with in_parallel(job, hand_ins) as finished:
        found = {each.hand_in: each for each in with_progress(finished, "Checking", len(hand_ins))}
    return [found[hand_in] for hand_in in hand_ins]


def _progress(positions: Sequence[Position], description: str) -> Iterable[Position]:
    return with_progress(positions, description, len(positions))
