"""`tictactoe export`: the whole game as static files."""

import re
from pathlib import Path

import click

from tictactoe_app.hosting.export.folder import replace, require_replaceable
from tictactoe_app.hosting.export.site_files import site_files


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--base", default="/", help="The path that it will be at, such as /my-repo/.")
def export(folder: Path, base: str) -> None:
    """Write the game into DIR, to publish with no server.

    Any host of static files will do, such as GitHub Pages: Python runs in each visitor's browser.
    DIR must be new, empty or an earlier export. The first export needs Node and a network.
    """
    from tictactoe_app.thinking.settings import SETTINGS  # here, as it fails on a bad setting

    base = read_base(base)
    require_replaceable(folder)
    if SETTINGS.player:
        click.echo("TICTACTOE_PLAYER is left out: a player's own file needs `tictactoe serve`.")
    replace(folder, site_files(base, announce=click.echo))
    click.echo(f"Exported to {folder}. Publish that folder at {base} on any web server.")
    click.echo(f"To try it first: tictactoe preview {folder}")


def read_base(text: str) -> str:
    """Returns the path with a slash at both ends. The site's whole address is accepted too."""
    names = re.sub(r"^https?://[^/]*", "", text.strip()).split("/")
    if not all(re.fullmatch(r"([\w.~-]*[\w~-])?", name, re.ASCII) for name in names):
        raise ValueError(
            f"--base must be a path such as /my-repo/, of letters, digits and . _ ~ -, not {text}"
        )
    return "".join(f"/{name}" for name in names if name) + "/"
