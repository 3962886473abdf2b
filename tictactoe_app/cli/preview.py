"""`tictactoe preview`: tries an export on this machine."""

import errno
from contextlib import suppress
from pathlib import Path

import click

from tictactoe_app.hosting.export.preview import base_of, preview_server


@click.command(context_settings={"show_default": True})
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--port", type=click.IntRange(1, 65535), default=8080, help="The port to serve on.")
def preview(folder: Path, port: int) -> None:
    """Try the export in DIR, until Ctrl-C.

    It is served to this machine alone, at the path that it was exported for.
    """
    try:
        server = preview_server(folder, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise ValueError(f"Port {port} is already in use. Choose another with --port.") from None
    with server, suppress(KeyboardInterrupt):
        click.echo(f"Play at http://localhost:{port}{base_of(folder)}")
        server.serve_forever()
