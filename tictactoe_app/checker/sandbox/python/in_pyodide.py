"""Runs the Python host in the sandbox. js/python.js calls `start`."""

import json
import signal
import time
from collections.abc import Callable

from .host import PythonHost

ALARM_SECONDS = 0.1  # between two checks of the time limit


def start(
    post: Callable[[str], None],
    start_alarm: Callable[[int, float], None],
    seconds_left: Callable[[], float],
) -> Callable[[str], None]:
    """Returns the function that handles a request. Requests and answers are JSON text."""
    host = PythonHost(now=time.monotonic)

    def check_the_time(*_: object) -> None:
        if host.now() > host.deadline:
            host.deadline = host.now() + (more := seconds_left())
            if more <= 0:
                host.interrupt()

    def handle(request: str) -> None:
        host.handle(json.loads(request), lambda answer: post(json.dumps(answer)))

    signal.signal(signal.SIGINT, check_the_time)
    start_alarm(int(signal.SIGINT), ALARM_SECONDS)
    return handle
