"""Runs a function of minimax.py as it stands, edited or not, and keeps every call that it makes.

What runs is a copy with globals of its own, in which the function's name leads to the recorder.
So nothing is patched, and the game's own minimax never meets a depth limit or another order.
"""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from dis import opmap
from functools import cached_property
from itertools import cycle
from types import FrameType, FunctionType
from typing import Any, Generic, NamedTuple, TypeVar

from tictactoe_app.game import EMPTY, Player, Position, Square, other
from tictactoe_app.game.geometry import square_rank
from tictactoe_app.game.lines import finished_lines
from tictactoe_app.game.marks import as_text

from .call_trace import CallTrace, Snapshot, snapshot_of
from .faults import BrokenFunctionError, Fault, describe_fault
from .function_copy import copy_with_own_globals

# An endless loop is detected by counting lines, so that a busy machine never looks like one.
LINES_PER_CHECK = 1_000
MAX_LINES = 500_000  # in one call, without the calls that it makes
MAX_TRIES = 100  # moves tried at one board
# The lines of these modules are not counted, which saves time.
_TRUSTED = (f"{__package__}.", "tictactoe_app.game.")
# This is `while True: pass`, for which Python 3.11 reports no line.
_EMPTY_LOOP = bytes([opmap["JUMP_BACKWARD"], 1])

Kept = TypeVar("Kept")
Stop = Callable[[], bool] | None


class Variant(NamedTuple):
    """The changes that the page's Move order and Depth limit make to the search."""

    is_centre_first: bool = False
    depth_limit: int | None = None


class Stopped(BaseException):  # so that an `except Exception` in the function lets it through
    """Raised when `stop` returns True. The next run reuses the calls that were finished."""


@dataclass
class Call(Generic[Kept]):
    """A call that has not returned yet."""

    squares: str
    to_move: Player
    arguments: dict[str, Any] = field(default_factory=dict)
    tried: list[tuple[Square, Kept]] = field(default_factory=list)
    line_count: int = 0
    # These become its CallTrace.
    frame: Any = None
    at_first_move: Snapshot | None = None
    at_return: Snapshot | None = None
    last_lines: set[int] = field(default_factory=set)
    traces: dict[Square, CallTrace] = field(default_factory=dict)


class Recorder(Generic[Kept]):
    """Runs each distinct call once. `keep` turns a finished call and its score into the result."""

    def __init__(
        self,
        function: Callable[..., float],
        position: Position,
        variant: Variant,
        keep: Callable[[Call[Kept], float], Kept],
    ) -> None:
        self._position, self._variant, self._keep = position, variant, keep
        self._empty, self._is_over = position.empty_squares, position.is_over
        self._function = self._copy(inspect.unwrap(function))  # without its cache
        self._parameters = list(inspect.signature(self._function).parameters)[1:]
        self._finished: dict[tuple[str, str], tuple[float, Kept, CallTrace | None]] = {}
        self._equal_parts: dict[Any, Any] = {}  # most traces can share their parts
        self._open: list[Call[Kept]] = []
        self._top: tuple[Kept, CallTrace] | None = None
        self._failure = ""  # It is kept too, since an endless loop takes seconds to find.
        self._interruption: BaseException | None = None

    def run(self, stop: Stop = None) -> tuple[Kept, CallTrace]:
        """Returns the top call's result and its trace. Only the first run takes time."""
        if self._failure:
            raise BrokenFunctionError(self._failure)
        if self._top is None:
            self._top = self._run_watched(stop)
            self._finished.clear()
        return self._top

    def _copy(self, function: FunctionType) -> FunctionType:
        """Returns a copy of the function whose recursive calls come to this recorder."""
        copy = copy_with_own_globals(function)
        own = copy.__globals__
        own[function.__name__] = self._call
        if self._variant.is_centre_first and (empty_squares := own.get("empty_squares")):
            ranks = {square: square_rank(self._position.size, square) for square in self._empty}
            own["empty_squares"] = lambda board: sorted(empty_squares(board), key=ranks.__getitem__)
        return copy

    def _run_watched(self, stop: Stop) -> tuple[Kept, CallTrace]:
        """Runs the search under a trace function, which can end a loop with no thread or signal."""
        is_due = cycle([False] * (LINES_PER_CHECK - 1) + [True])

        def on_line(_frame: FrameType, _event: str, _argument: object) -> Any:
            if next(is_due):
                self._check(stop)
            return on_line

        def on_own_line(frame: FrameType, event: str, _argument: object) -> Any:
            if next(is_due):
                self._check(stop)
            if event == "return":
                self._open[-1].at_return = snapshot_of(frame)
            else:
                self._open[-1].last_lines.add(frame.f_lineno)
            return on_own_line

        def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
            is_trusted = frame.f_globals.get("__name__", "").startswith(_TRUSTED)
            if is_trusted or frame.f_code.co_name == "<listcomp>":
                return None
            frame.f_trace_opcodes = _EMPTY_LOOP in frame.f_code.co_code
            if frame.f_code is not self._function.__code__:
                return on_line
            self._open[-1].frame = frame
            return on_own_line

        position, earlier_trace = self._position, sys.gettrace()
        self._open = [outside := Call[Kept]("", other(position.to_move))]
        self._interruption = None
        sys.settrace(on_call)
        try:
            self._call(list(position.squares), 0, position.to_move == "X", position.size)
        except (Exception, SystemExit, Fault) as error:
            sys.settrace(None)
            self._failure = describe_fault(self._function.__code__, error)
            raise BrokenFunctionError(self._failure) from error
        finally:
            sys.settrace(earlier_trace)
        return outside.tried[0][1], outside.traces[-1]

    def _check(self, stop: Stop) -> None:
        self._open[-1].line_count += LINES_PER_CHECK
        if self._open[-1].line_count > MAX_LINES:
            self._interruption = Fault(f"seems never to end: one call ran {MAX_LINES:,} lines")
        elif stop and stop():
            self._interruption = Stopped()
        self._raise_if_interrupted()

    def _raise_if_interrupted(self) -> None:
        """Raises the interruption, perhaps again: an `except:` or a finalizer may swallow it."""
        if self._interruption:
            raise self._interruption

    def _call(self, board: list[Any], *rest: object, **named: object) -> float:
        self._raise_if_interrupted()
        caller, squares = self._open[-1], as_text(board)
        move = self._move_to(squares) if caller.squares else -1
        caller.last_lines.clear()
        if caller.frame and not caller.at_first_move:
            caller.at_first_move = snapshot_of(caller.frame)
        key = squares, f"{[each for each in rest if each is not self._position.size]}{named}"
        if key not in self._finished:
            arguments = dict(zip(self._parameters, rest, strict=False)) | named
            call: Call[Kept] = Call(squares, other(caller.to_move), arguments)
            self._open.append(call)
            score, trace = self._guess(squares), None
            if score is None:
                score = self._function(board, *rest, **named)
                self._raise_if_interrupted()
                trace = self._trace_of(call)
            if not isinstance(score, int | float) or score != score:
                raise Fault(f"returned {score!r:.40}, which is not a score")
            self._finished[key] = score, self._keep(call, score), trace
            self._open.pop()
        score, kept, trace = self._finished[key]
        # A guess runs no line of its own, so it shows its caller, which differs by line of play.
        caller.traces[move] = trace or CallTrace(None, snapshot_of(caller.frame), frozenset(), {})
        caller.tried.append((move, kept))
        return score

    def _trace_of(self, call: Call[Kept]) -> CallTrace:
        parts = call.at_first_move, call.at_return or Snapshot(0, ()), frozenset(call.last_lines)
        first, last, lines = [self._equal_parts.setdefault(part, part) for part in parts]
        return CallTrace(first, last, lines, call.traces)

    def _move_to(self, squares: str) -> Square:
        """Returns the move that the function has made since it was called."""
        caller = self._open[-1]
        before, mark = caller.squares, caller.to_move
        if self._is_over:  # such a board may have hundreds of empty squares
            raise Fault("plays on after the game is over")
        if len(caller.tried) >= MAX_TRIES:
            raise Fault(f"seems never to end: it tried {MAX_TRIES} moves at one board")
        if squares == before:
            raise Fault("seems never to end: it called itself without making a move")
        for move in self._empty:
            if before[move] == EMPTY and squares == before[:move] + mark + before[move + 1 :]:
                return move
        raise Fault(
            f"called itself with a board that is not one {mark} further on: "
            "a move was not undone, or was made for the wrong side"
        )

    def _guess(self, squares: str) -> float | None:
        """Scores an open board at the depth limit: lines without an O, less lines without an X."""
        if len(self._open) - 2 != self._variant.depth_limit:
            return None
        if replace(self._position, squares=squares).is_over:
            return None
        for_x, for_o = (
            sum(all(squares[square] != other(player) for square in line) for line in lines)
            for player, lines in self._open_lines.items()
        )
        return for_x - for_o

    @cached_property
    def _open_lines(self) -> dict[Player, list[range]]:
        """Returns the lines that each side could still complete on the top board."""
        top = self._position
        return {
            player: finished_lines(replace(top, squares=top.squares.replace(EMPTY, player)))
            for player in ("X", "O")
        }
