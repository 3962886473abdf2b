"""The page's Host. The student's code runs in the same worker, so `send` does all the work."""

import json
from collections import deque
from collections.abc import Callable, Collection, Mapping
from typing import Any

from tictactoe_app.checker.sandbox.protocol import SECONDS, HostLostError
from tictactoe_app.checker.sandbox.reply import CRASHED, timed_out

# Requests and answers are JSON text, as they are between processes.
Answer = Callable[[str], None]
Handle = Callable[[str, Answer], None]


class Heartbeat:
    """Tells the page of each wait for the student's code, by number.

    Some code cannot be stopped from inside, such as a regular expression that never ends. The page
    then ends the worker and starts the check again, with the number of that wait among `lost`.
    """

    def __init__(self, post: Callable[[int, float], None], lost: Collection[int]) -> None:
        self._post, self._lost, self._count = post, lost, 0

    def beat(self, seconds: float) -> None:
        self._count += 1
        if self._count in self._lost:
            raise HostLostError(timed_out(seconds))
        self._post(self._count, seconds)


class WorkerHost:
    def __init__(self, start: Callable[[], Handle], heartbeat: Heartbeat) -> None:
        """`start` returns the function that handles requests, once nothing is loaded."""
        self._start, self._heartbeat = start, heartbeat
        self._handle: Handle | None = None
        self._answers: deque[str] = deque()
        self._failure = CRASHED  # why no more answers have come

    def send(self, request: Mapping[str, Any]) -> None:
        seconds = request.get("seconds", SECONDS)

        def answer(text: str) -> None:
            self._answers.append(text)
            self._heartbeat.beat(seconds)

        self._handle = self._handle or self._start()
        self._failure = CRASHED
        try:
            self._heartbeat.beat(seconds)
            self._handle(json.dumps(request), answer)
        except HostLostError as lost:
            self._failure = lost.failure

    def receive(self, seconds: float) -> Any:
        if not self._answers:
            self.close()
            raise HostLostError(self._failure)
        return json.loads(self._answers.popleft())

    def close(self) -> None:
        self._handle = None
        self._answers.clear()
