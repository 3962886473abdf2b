"""`tictactoe grade`: which of the seven challenges a React app meets."""

import json
import sys
from collections.abc import Collection
from pathlib import Path

import click

from tictactoe_app.checker.app.grading import grade_app
from tictactoe_app.checker.app.verdict import CHALLENGES, AppReport, Verdict
from tictactoe_app.checker.hand_ins.disk import files_at
from tictactoe_app.checker.hand_ins.project import NoAppError, find_app
from tictactoe_app.checker.reports.app_json import app_data
from tictactoe_app.checker.reports.app_text import app_text
from tictactoe_app.checker.running.javascript import javascript_host
from tictactoe_app.checker.running.protocol import SECONDS
from tictactoe_app.checker.running.reply import printable

from .shared import Seconds, json_option

NOT_MET, NOT_RUN = 1, 2


@click.command(context_settings={"show_default": True})
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--challenge",
    "challenges",
    type=click.IntRange(min(CHALLENGES), max(CHALLENGES)),
    multiple=True,
    help="Grade only this challenge.",
)
@click.option("--seconds", type=Seconds(), default=SECONDS, help="The time limit for one step.")
@json_option
def grade(
    paths: tuple[Path, ...], challenges: tuple[int, ...], seconds: float, as_json: bool
) -> None:
    """Play a React app, and say which of the seven challenges it meets.

    Each of PATHS is an App.js or a project's folder, as it is. It runs with your rights.

    The exit status is 1 if a challenge is not met, else 2 if an app could not be run, else 0.

    \b
      tictactoe grade src/App.js
      tictactoe grade my-project --challenge 5
    """
    statuses = set()
    for path in paths:
        report = _grade(path, set(challenges or CHALLENGES), seconds)
        if as_json:
            click.echo(json.dumps(app_data(str(path), report)))
        else:
            click.echo(f"{printable(path)}\n{app_text(report)}" + "\n" * (len(paths) > 1))
        if any(verdict.is_met is False for verdict in report.verdicts.values()):
            statuses.add(NOT_MET)
        if report.error:
            statuses.add(NOT_RUN)
    sys.exit(min(statuses, default=0))


def _grade(path: Path, challenges: Collection[int], seconds: float) -> AppReport:
    try:
        project = find_app(*files_at(path))
    except NoAppError as error:
        why = printable(error)
        return AppReport(dict.fromkeys(sorted(challenges), Verdict(None, why)), why)
    with javascript_host() as host:
        return grade_app(project, host, challenges, seconds)
