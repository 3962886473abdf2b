"""The process that a Python file runs in. process.py describes what it reads and writes."""

import io
import json
import numbers
import operator
import os
import random
import reprlib
import sys
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from math import inf
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, TextIO

from tictactoe_app.checker.functions.names import text_of
from tictactoe_app.game import Size

from .loading import Function, Loader
from .reply import Failure, Reply, timed_out

LONGEST = 200  # of a text or a list that is passed on
LIBRARIES = (Path(sysconfig.get_path("stdlib")), Path(__file__).parents[2])


class Sink(io.RawIOBase):
    """Takes what the file prints, and keeps only the fact."""

    was_used = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.was_used = True
        return len(data)


class Keyboard(io.StringIO):
    """Nobody types on it, but it knows when `input()` waits for a line."""

    on_wait: Callable[[], NoReturn] | None = None

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.on_wait() if self.on_wait else ""


class Host:
    def __init__(self, path: Path, seconds: float, requests: TextIO, replies: TextIO) -> None:
        self._path, self._seconds, self._requests, self._replies = path, seconds, requests, replies
        self._loader = Loader(path)
        self._functions: dict[str, Function] = {}
        self._pid, self._deadline, self._modules = os.getpid(), inf, 0
        self._sink = Sink()
        self._output = io.TextIOWrapper(io.BufferedWriter(self._sink), "utf-8", "replace")
        sys.stdout = sys.stderr = self._output
        sys.stdin = self._keyboard = Keyboard()
        # A game that asks for a move is left waiting for good, and the work goes on from inside
        # its input(). An exception would not end it: many a game catches them all, and asks again.
        self._keyboard.on_wait = partial(self.serve, self._loader.skip_the_game)
        if "tkinter" in text_of(path):
            with suppress(ImportError):  # a game that opens a window is left in the same way
                import_module("tkinter").Tk.__init__ = lambda *_, **__: input()
        threading.Thread(target=self._watch_the_time, daemon=True).start()

    def serve(self, load: Callable[[], None] | None = None) -> NoReturn:
        self._attempt(partial(self._load, load or self._loader.load))
        self._keyboard.on_wait = None
        for line in self._requests:
            request = json.loads(line, object_hook=_with_sizes)
            self._seconds = request["seconds"]
            for arguments in request["calls"]:
                self._attempt(partial(self._call, request["name"], arguments, request["board"]))
        os._exit(0)

    def _load(self, load: Callable[[], None]) -> Reply:
        load()
        for name, function in self._loader.functions().items():
            with suppress(Exception):  # not all that can be called has a signature
                self._functions[name] = Function(function)
        return Reply({name: function.describe() for name, function in self._functions.items()})

    def _call(self, name: str, arguments: dict[str, Any], place: str) -> Reply:
        board = arguments[place]
        before = repr(board)
        value = self._functions[name](arguments)
        after = None if repr(board) == before else _plain(board)
        return Reply(_plain(value), " ".join(reprlib.repr(value).split()), board_after=after)

    def _attempt(self, action: Callable[[], Reply]) -> None:
        self._sink.was_used = False
        self._deadline = time.monotonic() + self._seconds
        try:
            reply = action()
        except BaseException as error:
            reply = Reply(failure=self._failure_for(error))
        if os.getpid() != self._pid:
            os._exit(0)  # the file has forked, and only one of the two may reply
        self._deadline = inf
        if not self._output.closed:
            self._output.flush()
        self._send(reply._replace(printed=self._sink.was_used))

    def _watch_the_time(self) -> None:
        while time.monotonic() < self._deadline:
            time.sleep(0.05)
        stuck = sys._current_frames()[threading.main_thread().ident or 0]
        frames = reversed(list(traceback.walk_stack(stuck)))
        self._send(Reply(failure=timed_out(self._seconds)._replace(**self._place(frames))))

    def _failure_for(self, error: BaseException) -> Failure:
        place = self._place(traceback.walk_tb(error.__traceback__))
        if isinstance(error, SystemExit):
            return Failure("exit", "called exit", **place)
        detail = "its message could not be read"
        with suppress(BaseException):  # that runs the student's code too
            detail = str(error)
        if isinstance(error, SyntaxError) and _is_the_students(error.filename or ""):
            detail, place = error.msg, self._at(error.filename or "", error.lineno)
        elif isinstance(error, EOFError):
            detail += " (there is no keyboard)"
        detail = " ".join(detail.split())[:LONGEST]
        return Failure("exception", f"raised {type(error).__name__[:LONGEST]}", detail, **place)

    def _place(self, frames: Iterable[tuple[FrameType, int]]) -> dict[str, Any]:
        """The innermost line that the student wrote."""
        lines = [(frame.f_code.co_filename, line) for frame, line in frames]
        own = [(file, line) for file, line in lines if _is_the_students(file)]
        return self._at(*own[-1]) if own else {}

    def _at(self, file: str, line: int | None) -> dict[str, Any]:
        return {"line": line, "module": os.path.abspath(file)}

    def _send(self, reply: Reply) -> None:
        files = []
        if len(sys.modules) != self._modules:  # a function can import too
            self._modules = len(sys.modules)
            names = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
            files = [name for name in names if isinstance(name, str) and _is_the_students(name)]
        self._replies.write(json.dumps([reply, files]) + "\n")
        self._replies.flush()


@cache
def _is_the_students(file: str) -> bool:
    path = Path(file)
    is_installed = "site-packages" in path.parts or any(map(path.is_relative_to, LIBRARIES))
    return not is_installed and os.path.isfile(file)


def _with_sizes(fields: dict[str, Any]) -> object:
    if "in_a_row" in fields:
        return Size(fields["rows"], fields["columns"], fields["in_a_row"])
    return fields


def _plain(value: Any, depth: int = 2) -> object:
    """As JSON can hold it."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:LONGEST]
    with suppress(TypeError):
        return operator.index(value)  # NumPy's integers too
    if isinstance(value, numbers.Real):
        return float(value)
    if depth and isinstance(value, list | tuple):
        return [_plain(item, depth - 1) for item in value[: 2 * LONGEST]]
    if depth and isinstance(value, dict):
        return {str(key): _plain(item, depth - 1) for key, item in list(value.items())[:LONGEST]}
    return reprlib.repr(value)


def main() -> None:
    # The pipes move out of the way, so that print() and input() in the file cannot reach them.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)

    start = json.loads(requests.readline())
    path = Path(start["path"])
    os.chdir(path.parent)
    random.seed(start["seed"])
    Host(path, start["seconds"], requests, replies).serve()
