"""Runs thinking/watchdog.py where there are no threads: scripts/worker.js sends a signal."""

import signal
from types import FrameType

from tictactoe_app.thinking.settings import SETTINGS
from tictactoe_app.thinking.watchdog import CHECK_SECONDS, Watchdog


def install(is_for_searches: bool) -> list[float]:
    """Returns the signal to send while Python runs, and the seconds to leave between two."""
    watchdog = Watchdog(SETTINGS.seconds if is_for_searches else 0)

    def check(_signal: int, frame: FrameType | None) -> None:
        if error := watchdog.check(frame):
            raise error

    signal.signal(signal.SIGINT, check)
    return [int(signal.SIGINT), CHECK_SECONDS]
