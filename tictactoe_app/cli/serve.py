"""`tictactoe serve`: the production game on one port."""

import errno
import os
import signal
import socket
from contextlib import ExitStack

import click

from tictactoe_app.hosting.server import hang_up
from tictactoe_app.hosting.server.site import built_site, with_plugin
from tictactoe_app.thinking.custom import require_usable

from .shared import check_trust, trust_option


@click.command(context_settings={"show_default": True})
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=3000,
    envvar="PORT",
    show_envvar=True,
    help="The port to serve on.",
)
@click.option("--host", default="127.0.0.1", help="The address; 0.0.0.0 lets other machines in.")
@click.option("--player", metavar="FILE", help="A player of your own, for the Computer list.")
@trust_option
def serve(port: int, host: str, player: str | None, is_trusted: bool) -> None:
    """Serve the game, until Ctrl-C.

    The first start builds the site in your cache folder, which needs Node and a network.
    """
    _check_settings(player, is_trusted)
    _free_address(host, port)
    _stop_as_on_ctrl_c()
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(built_site("serve", _build_settings(), click.echo))
        except OSError as error:
            raise click.ClickException(str(error)) from None

        from tictactoe_app.hosting.server.serving import (
            serve_build,  # here, as Reflex is slow to import
        )

        address = _free_address(host, port)  # again: a build takes a while
        serve_build(folder, address, port, announce=click.echo)


def _build_settings() -> dict[str, str]:
    if os.environ.get("REFLEX_API_URL"):
        return {}
    return with_plugin("tictactoe_app.hosting.server.any_port.AnyPort")


def _stop_as_on_ctrl_c() -> None:
    """Makes SIGTERM, or a terminal that closes, end a build that is under way."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    hang_up.handle_with(signal.default_int_handler)


def _check_settings(player: str | None, is_trusted: bool) -> None:
    """Reports a bad setting before any work, and leaves the player where the server looks."""
    from tictactoe_app.thinking.settings import Settings  # here, as it fails on a bad setting

    if player is not None:
        os.environ["TICTACTOE_PLAYER"] = player
    settings = Settings.from_environment()
    if is_trusted:
        check_trust([settings.player] if settings.player else [])
        os.environ["TICTACTOE_TRUST"] = "1"
    if path := settings.player:
        require_usable(path, is_trusted or settings.trusts_player)
        os.environ["TICTACTOE_PLAYER"] = str(path)  # absolute: the server runs in another folder


def _free_address(host: str, port: int) -> str:
    """Returns the host's numeric address, or raises a ValueError if the port is taken."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        socket.create_server(address, family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ValueError(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        raise ValueError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return str(address[0])
