"""What comes back from a student's file."""

from typing import Any, Literal, NamedTuple

from tictactoe_app.checker.text import printable
from tictactoe_app.game import Position, Square

FailureKind = Literal["illegal_move", "exception", "exit", "crash", "timeout", "memory", "unusable"]


class Failure(NamedTuple):
    """Something that went wrong in a student's code, and where."""

    kind: FailureKind
    what: str  # such as "raised KeyError"
    detail: str = ""  # the error's own message, which can name a path
    line: int | None = None
    file: str = ""  # the line's file, as a path in the hand-in, or a notebook's cell
    module: str = ""  # that file's name for a message, or "" if it is the checked file
    missing: str = ""  # a package or a file that it needed, so the fault may not be the student's
    error: str = ""  # the kind of exception, such as "KeyError"
    unknown_name: str = ""  # the variable that a NameError or a ReferenceError is about

    @property
    def ends_the_process(self) -> bool:
        return self.kind in ("crash", "timeout", "memory")

    @property
    def place(self) -> str:
        line = f" on line {self.line}" if self.line else ""
        return line + (f" of {self.module}" if self.module else "")

    @property
    def in_brief(self) -> str:
        return printable(self.what + self.place)

    def __str__(self) -> str:
        return self.in_brief + (f": {printable(self.detail)}" if self.detail else "")


CRASHED = Failure("crash", "crashed, or ended its own process")


def timed_out(seconds: float) -> Failure:
    return Failure("timeout", f"was still running after {seconds:g} s")


class Reply(NamedTuple):
    """The result of one call to a student's function."""

    value: Any = None  # as JSON can hold it: anything else arrives as its repr
    shown: str = ""  # a short repr of what was returned
    failure: Failure | None = None
    printed: bool = False
    board_after: Any = None  # if the function changed the board that it was given
    wrote_undefined: str = ""  # the place where JavaScript first put `undefined` in an array

    @property
    def square(self) -> Square:
        """The move. Only use it after `as_move`, and if there is no failure."""
        assert isinstance(self.value, int)
        return self.value


Replies = dict[Position, Reply]


class UnusableFileError(ValueError):
    def __init__(self, path: object, failure: Failure, adapter: str = "") -> None:
        super().__init__(f"{printable(path)} cannot be used: it {failure}")
        self.failure, self.adapter = failure, adapter
