"""Ends an endless loop in the files that a student edits, by raising an exception inside it.

It checks the running calls ten times a second, from outside, so a move costs nothing more.
"""

import ctypes
import sys
import threading
from collections.abc import Callable
from traceback import walk_stack, walk_tb
from types import FrameType

EDITABLE = {f"tictactoe_app.ai.{name}" for name in ("minimax", "rule_based", "strategy")}
ENGINE = "tictactoe_app.engine."  # it keeps to a budget of its own, however long that is

CHECK_SECONDS = 0.1
STUCK_SECONDS = 2.0  # for one call in which nothing seems to change
MAX_SECONDS = 30.0  # for a move that keeps changing: minimax with no cache needs a few


class EndlessLoopError(Exception):
    """An edited function seems never to end."""

    place = ""  # such as "line 12 of minimax.py"


class Watchdog:
    """Tells a loop from a slow search, in which calls that take a while keep starting and ending.

    It counts its checks and reads no clock, so a machine that was asleep does not look like a loop.
    """

    def __init__(self, extra_seconds: float = 0) -> None:
        """Adds `extra_seconds`, the time that a player may use on purpose, to both limits."""
        self._stuck_checks = (STUCK_SECONDS + extra_seconds) / CHECK_SECONDS
        self._max_checks = (MAX_SECONDS + extra_seconds) / CHECK_SECONDS
        self._seen: list[FrameType] = []
        self._lasting: list[FrameType] = []  # the calls that the last two checks both saw
        self._checks = self._unchanged_checks = 0

    def check(self, frame: FrameType | None) -> type[EndlessLoopError] | None:
        """Returns the error to raise in `frame`, which is running now, if it is in a loop."""
        calls = _watched_calls(frame)
        lasting = [call for call, seen in zip(calls, self._seen, strict=False) if call is seen]
        self._checks = self._checks + 1 if lasting else 0
        self._unchanged_checks = self._unchanged_checks + 1 if lasting == self._lasting != [] else 0
        self._seen, self._lasting = calls, lasting
        if self._unchanged_checks < self._stuck_checks and self._checks < self._max_checks:
            return None
        looping = next(call for call in reversed(lasting) if _module_of(call) in EDITABLE)
        # Another thread can raise only a class, so the class has to carry the place.
        place = _place(looping, looping.f_lineno)
        return type(EndlessLoopError.__name__, (EndlessLoopError,), {"place": place})


def watch_this_thread(extra_seconds: float = 0) -> Callable[[], None]:
    """Starts a watchdog in another thread, and returns the function that ends it."""
    watched, has_ended = threading.get_ident(), threading.Event()

    def watch() -> None:
        watchdog = Watchdog(extra_seconds)
        while not has_ended.wait(CHECK_SECONDS):
            if error := watchdog.check(sys._current_frames().get(watched)):
                raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in_thread(ctypes.c_ulong(watched), ctypes.py_object(error))

    if sys.platform != "emscripten":  # an export has no threads: see hosting/export/inside/alarm.py
        threading.Thread(target=watch, daemon=True).start()
    return has_ended.set


def describe_failure(error: BaseException) -> str:
    """Returns words such as "failed at line 12 of minimax.py", with the line if it is known."""
    if isinstance(error, EndlessLoopError):
        return f"seems never to end, and was stopped at {error.place}"
    calls = walk_tb(error.__traceback__)
    places = [_place(call, line) for call, line in calls if _module_of(call) in EDITABLE]
    return f"failed at {places[-1]}" if places else "failed"


def _watched_calls(frame: FrameType | None) -> list[FrameType]:
    """Returns the calls from the first editable one inwards, or none while the engine runs."""
    calls = [call for call, _ in walk_stack(frame)][::-1] if frame else []
    modules = [_module_of(call) for call in calls]
    if any(module.startswith(ENGINE) for module in modules):
        return []
    return next((calls[depth:] for depth, name in enumerate(modules) if name in EDITABLE), [])


def _module_of(call: FrameType) -> str:
    return str(call.f_globals.get("__name__"))


def _place(call: FrameType, line: int | None) -> str:
    # The jump back to the top of a loop may have no line, so the last line before it stands in.
    lines = [each for start, _, each in call.f_code.co_lines() if each and start <= call.f_lasti]
    return f"line {line or lines[-1]} of {_module_of(call).rpartition('.')[2]}.py"
