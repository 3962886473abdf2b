"""Makes a server end when its terminal closes, which sends it the signal SIGHUP."""

import signal
import sys
from collections.abc import Callable


def handle_with(stop: Callable[..., object]) -> None:
    # Windows has no such signal, and `nohup` asks that it be ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, stop)


def stop_granian_too() -> None:
    """Granian, the web server under Reflex, would take the signal as an order to restart."""
    from granian import _signals  # here, so that the other commands start at once
    from granian.server import common

    def set_signals(stop: Callable[..., None], _restart: object) -> None:
        _signals.set_main_signals(stop)  # type: ignore[no-untyped-call]
        handle_with(stop)

    vars(common)["set_main_signals"] = set_signals
