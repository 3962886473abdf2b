"""A host in a process of its own, which reads and writes lines of JSON."""

import asyncio
import json
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import IO, Any, Self

from tictactoe_app import guard

from ..limits import POLL, TOO_LARGE, StoppedError, wall_limit
from ..protocol import HostLostError
from ..reply import CRASHED, timed_out

_START = (
    "import sys; sys.path.insert(0, sys.argv[1]);"
    "from tictactoe_app.checker.sandbox.trusted.process import main; main()"
)
_PYTHON = (sys.executable, "-B", "-P", "-c", _START, str(Path(__file__).resolve().parents[4]))

# The guard must outlive a signal to this process's group. Windows has a flag for that.
_OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class ProcessHost:
    """Runs process.py under the guard. `folder` is where the project lies, if it is on the disk."""

    def __init__(self, folder: str) -> None:
        self.should_stop: Callable[[], bool] = lambda: False
        self._folder = folder
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def send(self, request: Mapping[str, Any]) -> None:
        if "project" in request:
            self.close()
            request = {**request, "folder": self._folder}
        process = self._process or self._start()
        assert process.stdin
        with suppress(OSError):  # a process that has ended shows in the answer
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()

    async def receive(self, seconds: float) -> Any:
        try:
            return self._parse(await self._next_line(seconds))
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
            [sys.executable, "-P", guard.__file__, *_PYTHON],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=_OWN_GROUP,
        )
        self._lines = queue.SimpleQueue()
        pipes = [self._process.stdout, self._lines]
        threading.Thread(target=_read_lines, args=pipes, daemon=True).start()
        return self._process

    async def _next_line(self, seconds: float) -> bytes:
        deadline = monotonic() + wall_limit(seconds)
        while monotonic() < deadline:
            if self.should_stop():
                raise StoppedError
            with suppress(queue.Empty):
                if self._lines.empty():
                    return await asyncio.to_thread(self._lines.get, timeout=POLL)
                return self._lines.get()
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
