"""The `tictactoe` command. Only `serve` and `export` import Reflex, so the others start at once."""

import io
import os
import sys
from contextlib import suppress
from typing import Any, NoReturn

import click

from .check import check
from .export import export
from .grade import grade
from .preview import preview
from .selfplay import selfplay
from .serve import serve
from .sizes import sizes
from .solve import solve

CLOSED_PIPE = 141  # as a shell reports any program whose reader has gone


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would exit with 1, which to `check` means faults
            _exit(CLOSED_PIPE)


@click.group(
    cls=_Commands,
    commands=[solve, grade, check, selfplay, sizes, serve, export, preview],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tictactoe-app")
@click.pass_context
def tictactoe(context: click.Context) -> None:
    """Tic-tac-toe on any board: solve, grade an app, check a player, run matches, serve, export."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main() -> None:
    # A new Python would import from the current folder first, and that may be a student's.
    os.environ["PYTHONSAFEPATH"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has × or ★
    try:
        tictactoe.main(prog_name="tictactoe", standalone_mode=False)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except ValueError as error:
        _fail(str(error), 2)
    except OSError as error:  # such as a full disk
        cause = error.strerror or str(error)
        _fail(f"{error.filename}: {cause}." if error.filename else f"{cause}.", 2)
    except click.Abort:
        sys.exit(130)


def _fail(cause: str, status: int) -> NoReturn:
    with suppress(OSError):
        click.echo(f"Error: {' '.join(cause.split())}", err=True)
    _exit(status)


def _exit(status: int) -> NoReturn:
    """Drops the output that cannot be written, or Python would try again and report that."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
