"""The `tictactoe` command. Only `serve` imports Reflex, so the others start at once."""

import io
import sys

import click

from .selfplay import selfplay
from .serve import serve
from .sizes import sizes
from .solve import solve


@click.group(
    commands=[solve, selfplay, sizes, serve],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tictactoe-app")
@click.pass_context
def tictactoe(context: click.Context) -> None:
    """Tic-tac-toe on any board: solve positions, run matches, or serve the game."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has × or ★
    try:
        tictactoe.main(prog_name="tictactoe", standalone_mode=False)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except ValueError as error:
        _fail(str(error), 2)
    except click.Abort:
        sys.exit(130)


def _fail(cause: str, status: int) -> None:
    click.echo(f"Error: {' '.join(cause.split())}", err=True)
    sys.exit(status)
