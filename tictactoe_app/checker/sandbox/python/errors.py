"""Describes what went wrong in a student's Python, and on which of their own lines."""

import os
import sys
import sysconfig
import traceback
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import takewhile
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from ..reply import Failure, timed_out
from .notebooks import CELL

LONGEST = 200  # A longer text or list is cut short before it is passed on.
LIBRARIES = (Path(sysconfig.get_path("stdlib")), Path(__file__).parents[3])
IS_IN_THE_SANDBOX = sys.platform == "emscripten"
NEEDS_TRUST = (
    "the sandbox has no packages and no data files; the command's --trust runs a file of your own "
    "outside it"
)


class OutOfTime(BaseException):
    """Raised inside the student's code when its time is up."""


def failure_for(error: BaseException, folder: str, seconds: float) -> Failure:
    place = place_among(traceback.walk_tb(error.__traceback__), folder)
    if isinstance(error, OutOfTime):
        return timed_out(seconds)._replace(**place)
    if isinstance(error, SystemExit):
        return Failure("exit", "called exit", **place)
    detail, missing = "its message could not be read", ""
    with suppress(BaseException):  # This runs the student's code too.
        detail = str(error)
    if isinstance(error, SyntaxError) and _is_own_code(error.filename or ""):
        detail, place = error.msg, _place(error.filename or "", error.lineno, folder)
    elif isinstance(error, EOFError):
        detail += " (there is no keyboard)"
    elif isinstance(error, ModuleNotFoundError):
        missing = str(error.name)
    if IS_IN_THE_SANDBOX and isinstance(error, ModuleNotFoundError | FileNotFoundError):
        detail = f"No module named {missing!r}" if missing else detail[: LONGEST // 2]
        detail += f" ({NEEDS_TRUST})"
    name = type(error).__name__[:LONGEST]
    return Failure(
        "exception",
        f"raised {name}",
        " ".join(detail.split())[: 2 * LONGEST],
        missing=missing,
        error=name,
        unknown_name=str(error.name or "") if isinstance(error, NameError) else "",
        **place,
    )


def place_among(frames: Iterable[tuple[FrameType, int]], folder: str) -> dict[str, Any]:
    """Returns the innermost line that the student wrote, as fields of a Failure."""
    lines = [(frame.f_code.co_filename, line) for frame, line in frames]
    own = [(file, line) for file, line in lines if _is_own_code(file)]
    return _place(*own[-1], folder) if own else {}


def raise_past_handlers(error: BaseException, caller: FrameType) -> NoReturn:
    """Raises the error, and raises it again whenever the student's code catches it.

    This uses `sys.settrace`, so `caller` must restore the trace function afterwards.
    """

    def raise_again(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            raise error
        return raise_again

    stack = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    for frame in takewhile(lambda frame: frame is not caller, stack):
        if _is_own_code(frame.f_code.co_filename):
            frame.f_trace = raise_again
    sys.settrace(lambda *_: None)
    raise error


@cache
def is_students_file(file: str) -> bool:
    path = Path(file)
    is_installed = "site-packages" in path.parts or any(map(path.is_relative_to, LIBRARIES))
    return not is_installed and os.path.isfile(file)


def _is_own_code(file: str) -> bool:
    return bool(CELL.fullmatch(file)) or is_students_file(file)


def _place(file: str, line: int | None, folder: str) -> dict[str, Any]:
    name = file if CELL.fullmatch(file) else Path(os.path.relpath(file, folder)).as_posix()
    return {"line": line, "file": name}
