"""Serves a built site on one port: what `reflex run --env prod` does after building."""

import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from granian.constants import Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server
from reflex.constants import Env
from reflex.environment import environment

from . import hang_up, open_files

# A browser keeps six connections for files open beside its websocket: this is room for 400.
FILES_TO_KEEP_ALIVE = 8192


def serve_build(folder: Path, host: str, port: int, announce: Callable[[str], None]) -> None:
    """Serves the site until Ctrl-C, SIGTERM, or the terminal closes."""
    os.chdir(folder)
    sys.path.insert(0, str(folder))
    environment.REFLEX_ENV_MODE.set(Env.PROD)
    environment.REFLEX_SKIP_COMPILE.set(True)
    environment.REFLEX_MOUNT_FRONTEND_COMPILED_APP.set(True)
    multiprocessing.set_start_method("spawn")  # as on a Mac or Windows: settings are read again

    files = open_files.allow_many()
    keep_alive = files >= FILES_TO_KEEP_ALIVE
    server = Server(
        "tictactoe_app.tictactoe_app:app",
        factory=True,
        interface=Interfaces.ASGI,
        address=host,
        port=port,
        http1_settings=HTTP1Settings(keep_alive=keep_alive),
        # Connections beyond this wait their turn. Each may have a file open, and websockets,
        # which are not counted, need the rest.
        backpressure=files // (3 if keep_alive else 8),
        backlog=4096,
        log_level=LogLevels.warning,
        workers_kill_timeout=3,  # open websockets would hold a polite shutdown up for ever
    )
    if not keep_alive:
        announce(f"The limit of {files} open files leaves room for about {files // 2} visitors.")
    hang_up.stop_granian_too()
    threading.Thread(target=_announce_when_up, args=(host, port, announce), daemon=True).start()
    server.serve()


def _announce_when_up(host: str, port: int, announce: Callable[[str], None]) -> None:
    """Prints the address once the server answers. Granian's own hook would come too early."""
    while not _answers({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port):
        time.sleep(0.05)
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    announce(f"Play at http://{name}:{port}")


def _answers(host: str, port: int) -> bool:
    with closing(HTTPConnection(host, port, timeout=5)) as connection:
        try:
            connection.request("GET", "/ping")
            connection.getresponse().read()
        except (OSError, HTTPException):
            return False
    return True
