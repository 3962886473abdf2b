"""The interface through which every check reaches a student's code."""

from collections.abc import Mapping
from typing import Any, Protocol

from .reply import Failure

SECONDS = 15.0  # for one answer: plain minimax needs two for its first, and a machine can be slow


class HostLostError(Exception):
    """The host crashed, took too much memory, or did not answer. It has been closed."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(str(failure))
        self.failure = failure


class Host(Protocol):
    """A place where a student's code runs: a process for the command, a worker for the page.

    Requests and answers are JSON values. A request's `command` says what to do, and it may get
    several answers. The host itself ends code that passes the time limit in the request.
    """

    def send(self, request: Mapping[str, Any]) -> None:
        """Passes on a request. A host that was closed starts again, with nothing loaded."""

    def receive(self, seconds: float) -> Any:
        """Returns the next answer, whose time limit is `seconds`, or raises HostLostError."""

    def close(self) -> None:
        """Ends the student's code, and drops the answers that have not been received."""
