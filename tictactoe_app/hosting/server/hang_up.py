"""Makes a server end when its terminal closes, which sends it the signal SIGHUP."""

import signal
import sys
from collections.abc import Callable
from functools import cache
from typing import Any


def handle_with(stop: Callable[..., object]) -> None:
    # Windows has no such signal, and `nohup` asks that it be ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, stop)


@cache  # rxconfig.py is run several times
def stop_granian_too() -> None:
    """Makes Granian, Reflex's web server, stop on the signal. By default it would restart."""
    from granian.server import Server  # here, so that the other commands start at once

    serve = Server.serve

    def serve_until_hang_up(server: Any, *arguments: Any, **named: Any) -> None:
        if sys.platform != "win32":
            is_ignored = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

            def stop_as_on_sigterm() -> None:
                stop = signal.SIG_IGN if is_ignored else signal.getsignal(signal.SIGTERM)
                signal.signal(signal.SIGHUP, stop)

            server.on_startup(stop_as_on_sigterm)  # by when Granian has set its own handlers
        serve(server, *arguments, **named)

    Server.serve = serve_until_hang_up  # type: ignore[assignment, method-assign]
