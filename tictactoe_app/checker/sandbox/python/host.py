"""The Python side of protocol.py: it loads a file and calls its functions.

It needs no process or thread, so it also runs in a browser. functions/code.py sends the requests.
"""

import io
import numbers
import operator
import os
import random
import reprlib
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, chdir, redirect_stderr, redirect_stdout, suppress
from functools import partial
from importlib import invalidate_caches
from math import inf
from pathlib import Path
from typing import Any, NoReturn

from tictactoe_app.game import Size

from .errors import LONGEST, OutOfTime, failure_for, is_students_file, raise_past_handlers
from .files import Function, Loader, unpacked
from .windows import imitate_tkinter

Answer = dict[str, Any]


class GameStarted(BaseException):
    """The file asked for a move while it was being loaded."""


class Sink(io.RawIOBase):
    """Discards what the file prints, and only notes that it printed."""

    was_used = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.was_used = True
        return len(data)


class Keyboard(io.StringIO):
    """An empty standard input that calls `on_wait` when `input()` waits for a line."""

    on_wait: Callable[[], NoReturn] | None = None

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.on_wait() if self.on_wait else ""


class PythonHost:
    """Loads a file and calls its functions. Its owner must enforce `deadline`, a time of `now`."""

    def __init__(self, now: Callable[[], float] = time.process_time) -> None:
        self.now, self.deadline, self.seconds = now, inf, 0.0
        self.folder = ""
        self._functions: dict[str, Function] = {}
        self._known_modules: set[str] = set()
        self._sink, self._keyboard = Sink(), Keyboard()
        self._undo = ExitStack()

    def handle(self, request: Mapping[str, Any], answer: Callable[[Answer], None]) -> None:
        self.seconds = request["seconds"]
        if request["command"] == "load_functions":
            self._prepare(request)
            answer(self._attempt(partial(self._load, self._loader.load)))
            return
        for arguments in request["calls"]:
            result = self._attempt(partial(self._call, request, arguments))
            answer(result)
            if result.get("failure", {}).get("kind") == "timeout":
                return

    def interrupt(self) -> NoReturn:
        """Ends the call that is running. It is for a signal handler, at the deadline."""
        raise_past_handlers(OutOfTime(), self._caller)

    def close(self) -> None:
        """Puts the interpreter back as it was, without the student's modules."""
        self._undo.close()

    def leave_the_game(self) -> NoReturn:
        """Leaves a game that waits for the keyboard while the file is being loaded."""
        raise_past_handlers(GameStarted(), self._caller)

    def finish_loading(self) -> Answer:
        """Returns the answer to the request to load, from inside `leave_the_game`."""
        return self._attempt(partial(self._load, self._loader.skip_the_game))

    def _prepare(self, request: Mapping[str, Any]) -> None:
        self.close()
        project = request["project"]
        # Only a trusted file runs in its own folder.
        self.folder = request.get("folder") or self._undo.enter_context(unpacked(project["files"]))
        path = Path(self.folder, project["entry"])
        self._known_modules = set(sys.modules)
        self._undo.callback(_forget_modules, set(sys.modules))
        for name in ("path", "argv", "stdin"):
            self._undo.callback(setattr, sys, name, getattr(sys, name))
        self._sink, self._keyboard = Sink(), Keyboard()
        self._output = io.TextIOWrapper(io.BufferedWriter(self._sink), "utf-8", "replace")
        sys.path, sys.stdin = list(sys.path), self._keyboard
        self._undo.enter_context(redirect_stdout(self._output))
        self._undo.enter_context(redirect_stderr(self._output))
        self._undo.enter_context(chdir(path.parent))
        invalidate_caches()
        random.seed(request["seed"])
        self._loader = Loader(path)
        if any("tkinter" in text for text in project["files"].values()):
            imitate_tkinter()

    def _load(self, load: Callable[[], None]) -> Answer:
        self._keyboard.on_wait = self.leave_the_game
        try:
            load()
        except GameStarted:
            return self._load(self._loader.skip_the_game)
        finally:
            self._keyboard.on_wait = None
        variables, self._functions = self._loader.variables, {}
        for name, value in list(variables.items()):
            with suppress(Exception):  # Not all that can be called has a signature.
                self._functions[name] = Function(value)
        functions = {name: function.describe() for name, function in self._functions.items()}
        unset = [name for name, value in variables.items() if _is_nothing(value)]
        return {"value": {"functions": functions, "unset": unset}}

    def _call(self, request: Mapping[str, Any], given: Mapping[str, Any]) -> Answer:
        arguments = {place: _with_size(value) for place, value in given.items()}
        board = arguments[request["board"]]
        before = repr(board)
        value = self._functions[request["name"]](arguments)
        return {
            "value": _plain(value),
            "shown": " ".join(reprlib.repr(value).split()),
            "board_after": None if repr(board) == before else _plain(board),
        }

    def _attempt(self, action: Callable[[], Answer]) -> Answer:
        self._sink.was_used, start = False, self.now()
        self._caller, tracer = sys._getframe(), sys.gettrace()
        try:
            try:
                self.deadline = start + self.seconds
                answer = action()
            finally:
                self.deadline = inf
                sys.settrace(tracer)
        except BaseException as error:
            answer = {"failure": failure_for(error, self.folder, self.seconds)._asdict()}
        if not self._output.closed:
            self._output.flush()
        effects = {"printed": self._sink.was_used, "files": self._new_files()}
        return {**answer, **effects, "seconds": self.now() - start}

    def _new_files(self) -> dict[str, str]:
        """Returns the text of each of the student's files that was imported since the last time."""
        if len(sys.modules) == len(self._known_modules):
            return {}
        paths = _students_modules(self._known_modules).values()
        self._known_modules = set(sys.modules)
        return {
            Path(os.path.relpath(path, self.folder)).as_posix(): path.read_text("utf-8", "replace")
            for path in paths
        }


def _students_modules(known: set[str]) -> dict[str, Path]:
    files = {name: getattr(sys.modules[name], "__file__", None) for name in {*sys.modules} - known}
    return {
        name: Path(file)
        for name, file in files.items()
        if isinstance(file, str) and is_students_file(file)
    }


def _forget_modules(known: set[str]) -> None:
    own = {name.partition(".")[0] for name in _students_modules(known)}
    for name in {*sys.modules} - known:
        if name.partition(".")[0] in own:
            del sys.modules[name]


def _is_nothing(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value)


def _with_size(value: Any) -> object:
    if isinstance(value, dict) and "in_a_row" in value:
        return Size(value["rows"], value["columns"], value["in_a_row"])
    return value


def _plain(value: Any, depth: int = 2) -> object:
    """Returns the value as JSON can hold it."""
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
