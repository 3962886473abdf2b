"""A host in a process of its own, which reads and writes lines of JSON."""

import json
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import IO, Any, Self

from . import guard
from .protocol import HostLostError
from .reply import CRASHED, Failure, timed_out

# The host limits CPU time. This wall-clock limit is for code that sleeps, or that is stuck where
# the host cannot stop it. It is generous, since the machine may be busy.
WALL_FACTOR, WALL_GRACE = 4, 10.0
POLL = 0.05  # how soon `should_stop` is noticed

TOO_LARGE = Failure("memory", f"took more than {guard.MEGABYTES:,} MB of memory, and was ended")

# The guard must outlive a signal to this process's group. Windows has a flag for that.
_OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


def wall_limit(seconds: float) -> float:
    return seconds * WALL_FACTOR + WALL_GRACE


class StoppedError(Exception):
    """The caller no longer wanted the answer."""


class ProcessHost:
    """Runs `command` under the guard. It is for one thread at a time."""

    def __init__(self, command: Sequence[str]) -> None:
        self.should_stop: Callable[[], bool] = lambda: False
        self._command = command
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def send(self, request: Mapping[str, Any]) -> None:
        process = self._process or self._start()
        assert process.stdin
        with suppress(OSError):  # a process that has ended shows in the answer
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()

    def receive(self, seconds: float) -> Any:
        try:
            return self._parse(self._next_line(seconds))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            with suppress(OSError):
                process.stdin.close()  # The guard then ends everything.
            process.wait()

    def _start(self) -> "subprocess.Popen[bytes]":
        self._process = subprocess.Popen(
            [sys.executable, "-P", guard.__file__, *self._command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parent,  # Bun would obey a bunfig.toml in the student's folder
            start_new_session=True,
            creationflags=_OWN_GROUP,
        )
        self._lines = queue.SimpleQueue()
        pipes = [self._process.stdout, self._lines]
        threading.Thread(target=_read_lines, args=pipes, daemon=True).start()
        return self._process

    def _next_line(self, seconds: float) -> bytes:
        deadline = monotonic() + wall_limit(seconds)
        while monotonic() < deadline:
            if self.should_stop():
                raise StoppedError
            with suppress(queue.Empty):
                return self._lines.get(timeout=POLL)
        raise HostLostError(timed_out(seconds))

    def _parse(self, line: bytes) -> Any:
        assert self._process
        if not line and self._process.wait() == guard.OUT_OF_MEMORY:
            raise HostLostError(TOO_LARGE)
        try:
            return json.loads(line)
        except ValueError:
            raise HostLostError(CRASHED) from None


def _read_lines(pipe: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")
