"""The options and the output that the commands share."""

import json
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
from rich.console import Console
from rich.progress import track

from tictactoe_app.checker.functions.names import PYTHON

Item = TypeVar("Item")


class Seconds(click.ParamType[float]):
    name = "seconds"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        seconds: float = click.FLOAT.convert(value, param, ctx)
        if not 0 < seconds < math.inf:
            self.fail(f"{value} is not a positive number of seconds.", param, ctx)
        return seconds


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
trust_option = click.option(
    "--trust",
    "is_trusted",
    is_flag=True,
    help="Run a Python file of your own outside the sandbox, with your packages and your rights.",
)
in_a_row_option = click.option(
    "--in-a-row", type=int, help="The length of a winning line.  [default: the shorter side]"
)


def check_trust(files: Sequence[Path]) -> None:
    """Refuses --trust unless each of `files` is one Python file."""
    if not files or any(file.is_dir() or file.suffix.lower() not in PYTHON for file in files):
        raise click.UsageError(
            "--trust takes a Python file of your own, and never a folder, a zip or JavaScript."
        )


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # for `main`, where Rich would exit with a status of its own


def console() -> Console:
    """Returns a console that never wraps lines, since a wrapped board is unreadable."""
    return _Console(highlight=False, width=200)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def with_progress(items: Iterable[Item], description: str, total: int) -> Iterable[Item]:
    """Shows a bar while the items are worked through, if there is a terminal to show it on."""
    errors = Console(stderr=True)
    if not errors.is_terminal:
        return items
    return track(items, description, total, console=errors, transient=True)
