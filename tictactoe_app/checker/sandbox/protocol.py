"""The interface through which every check reaches a student's code."""

from collections.abc import Mapping
from typing import Any, Protocol

from .reply import CRASHED, Failure, timed_out

SECONDS = 15.0  # for one answer: plain minimax needs two for its first, and a machine can be slow


class HostLostError(Exception):
    """The code crashed, took too much memory, or did not answer. It has been ended."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(str(failure))
        self.failure = failure


class Host(Protocol):
    """A place where a student's code runs.

    Requests and answers are JSON values. A request's `command` says what to do, and it may get
    several answers. The host itself ends code that passes the time limit in the request.
    """

    def send(self, request: Mapping[str, Any]) -> None:
        """Passes on a request. One with a `project` replaces whatever was loaded."""

    async def receive(self, seconds: float) -> Any:
        """Returns the next answer, whose time limit is `seconds`, or raises HostLostError."""


def loss_in(answer: Mapping[str, Any], seconds: float) -> Failure | None:
    """Returns what went wrong, if the sandbox has given this in place of an answer."""
    reloads = Failure("timeout", "reloaded itself again and again")
    losses = {"reloads": reloads, "timeout": timed_out(seconds)}
    return losses.get(str(answer["lost"]), CRASHED) if "lost" in answer else None
