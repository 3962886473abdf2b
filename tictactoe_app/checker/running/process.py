"""Calls the functions of a student's file, without trusting it to reply, or to do nothing else.

A host reads lines of JSON. The first has the file's `path`, and gets the parameters of its
functions. Each later one has a function's `name` and some `calls`, and gets a line for each call.
Every line that a host writes is a `Reply`, and the student's files that it has newly loaded.
"""

import json
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic
from typing import IO, Self

from tictactoe_app.checker.functions.calling import Calling, callings
from tictactoe_app.checker.functions.names import Parameter, is_javascript, names_in, text_of
from tictactoe_app.game import Position

from . import guard
from .reply import Failure, Reply, UnusableFileError, printable, timed_out

SECONDS = 15.0  # for one reply: plain minimax needs two for its first, and a machine can be busy
GRACE = 2.0  # for the host to say on which line the time ran out
START_UP = 10.0  # for the host itself to start, which is not the file's time
POLL = 0.05  # how soon `stop` is noticed
PATIENCE = 3  # breakdowns after which a command stops asking, or it would take hours
BATCH = 250  # calls in one request

CRASHED = Failure("crash", "crashed, or ended its own process")
TOO_LARGE = Failure("memory", f"took more than {guard.MEGABYTES:,} MB of memory, and was ended")

_HERE = Path(__file__).resolve().parent
_HOST = f"import sys; sys.path.insert(0, sys.argv[1]); from {__package__}.host import main; main()"
# The guard must outlive a signal to this process's group. Windows has a flag for that.
_OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)

Stop = Callable[[], bool]


class StoppedError(Exception):
    """The caller no longer wanted the reply."""


class FileProcess:
    """For one thread at a time. It lives on between calls, so the file's caches do.

    After a breakdown or `close`, the next call starts another.
    """

    def __init__(self, path: Path, seconds: float = SECONDS, seed: int | None = None) -> None:
        self.path, self.seconds, self._seed = path, seconds, seed
        self.stop: Stop = lambda: False
        self.functions: dict[str, list[Parameter]] = {}
        self.files: dict[Path, object] = {}  # all that were loaded, each with its version then
        self.breakdowns = 0  # timeouts, crashes and excesses of memory so far
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def is_edited(self) -> bool:
        return any(_version_of(file) != version for file, version in self.files.items())

    @property
    def source(self) -> str:
        return "\n".join(map(text_of, self.files))

    def ways(self, name: str) -> list[Calling]:
        """To call one of its functions."""
        has_squares = any(each.name == "squares" for each in self.functions[name])
        is_standard = name == "calculate_winner" or (name == "find_best_move" and has_squares)
        is_standard &= not is_javascript(self.path)
        return [
            way._replace(is_standard=is_standard) for way in callings(name, self.functions[name])
        ]

    def load(self) -> None:
        """Loads the file afresh, or raises UnusableFileError."""
        self.files = {}
        if failure := self._start():
            raise UnusableFileError(self.path, failure)

    def ask(
        self, calling: Calling, positions: Sequence[Position], seconds: float | None = None
    ) -> Iterator[Reply]:
        """A reply for each position, as it comes."""
        seconds, done, owed = seconds or self.seconds, 0, 0
        try:
            while done < len(positions):
                failure = None if self._process else self._start()
                if not failure and calling.name not in self.functions:
                    failure = Failure("unusable", f"has no function {calling.name}")
                if not failure and not owed:
                    calls = [calling.arguments(each) for each in positions[done : done + BATCH]]
                    request = {"name": calling.name, "board": calling.board_place, "calls": calls}
                    self._send(request | {"seconds": seconds})
                    owed = len(calls)
                reply = Reply(failure=failure) if failure else self._receive(seconds, GRACE)
                done, owed = done + 1, owed - 1 if owed and self._process else 0
                yield reply
        finally:
            if owed:
                self.close()  # or those replies would be taken for the next ones

    def start_afresh(self) -> None:
        """After a trial, which may have filled the file's caches from boards of the wrong form."""
        self.close()
        self.breakdowns = 0

    def close(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            with suppress(OSError):
                process.stdin.close()  # on which the guard ends everything
            process.wait()

    def _start(self) -> Failure | None:
        self.close()
        try:
            self.path.open("rb").close()
            path = self.path.resolve()
            self.files.setdefault(path, _version_of(path))
            self._process = subprocess.Popen(
                [sys.executable, "-P", guard.__file__, *_host_command(is_javascript(path))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=_HERE,  # Bun would obey a bunfig.toml in the student's folder
                start_new_session=True,
                creationflags=_OWN_GROUP,
            )
        except OSError as error:
            return Failure("unusable", "could not be opened", error.strerror or "")
        except ValueError as error:
            return Failure("unusable", "is JavaScript", str(error))
        self._lines = queue.SimpleQueue()
        pipes = [self._process.stdout, self._lines]
        threading.Thread(target=_read_lines, args=pipes, daemon=True).start()
        names = names_in(text_of(path))
        self._send({"path": str(path), "names": names, "seconds": self.seconds, "seed": self._seed})
        reply = self._receive(self.seconds, START_UP)
        self.functions = {
            name: [Parameter(**each) for each in reply.value[name]]
            for name in names
            if name in (reply.value or {})
        }
        if reply.failure:
            self.close()
        return reply.failure

    def _send(self, request: Mapping[str, object]) -> None:
        assert self._process and self._process.stdin
        with suppress(OSError):  # a process that has ended shows in the reply
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()

    def _receive(self, seconds: float, grace: float) -> Reply:
        try:
            reply = self._wait(seconds, grace)
        except BaseException:
            self.close()
            raise
        if reply.failure and reply.failure.ends_the_process:
            self.breakdowns += 1
            self.close()
        return reply

    def _wait(self, seconds: float, grace: float) -> Reply:
        deadline = monotonic() + seconds + grace
        while monotonic() < deadline:
            if self.stop():
                raise StoppedError
            with suppress(queue.Empty):
                return self._read(self._lines.get(timeout=POLL))
        return Reply(failure=timed_out(seconds))

    def _read(self, line: bytes) -> Reply:
        assert self._process
        if not line and self._process.wait() == guard.OUT_OF_MEMORY:
            return Reply(failure=TOO_LARGE)
        try:
            (value, shown, failed, *effects), files = json.loads(line)
        except (ValueError, TypeError):
            return Reply(failure=CRASHED)
        for file in map(Path, files):
            self.files.setdefault(file, _version_of(file))
        failure = Failure(*failed) if failed else None
        if failure and failure.module:
            failure = failure._replace(module=self._name_of(Path(failure.module)))
        return Reply(value, printable(shown), failure, *effects)

    def _name_of(self, file: Path) -> str:
        """As the student knows it, and without the folders above, which are not a visitor's."""
        own = self.path.resolve()
        if file.is_relative_to(own.parent):
            return "" if file == own else file.relative_to(own.parent).as_posix()
        return file.name


@cache
def _host_command(for_javascript: bool) -> list[str]:
    if not for_javascript:
        return [sys.executable, "-B", "-P", "-c", _HOST, str(_HERE.parents[2])]
    from tictactoe_app.bun import find_bun  # here, as only JavaScript needs its dependencies

    return [str(find_bun()), "--no-install", "--no-env-file", str(_HERE / "host.js")]


def _version_of(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _read_lines(pipe: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")
