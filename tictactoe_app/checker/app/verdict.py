"""What the grader found out about an app."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tictactoe_app.checker.functions.causes import Cause
from tictactoe_app.game import Position


class Challenge(NamedTuple):
    title: str
    asks_for: str


CHALLENGES = {
    1: Challenge("Winner", "Find the winner with a regular expression, in place of the loop."),
    2: Challenge("Reset", "Add a button that resets the board."),
    3: Challenge("Opponent", "Let O answer each move: a win, else a block, else the best square."),
    4: Challenge("Switch", "Add a button by which the computer moves and you change sides."),
    5: Challenge("Minimax", "Choose the computer's move by minimax, so that it plays perfectly."),
    6: Challenge("Any size", "Add inputs for rows and columns: the shorter side in a row wins."),
    7: Challenge("Resize", "Let the size change during play, and carry the marks over."),
}
ANSWERS = {True: "met", False: "not met", None: "can't tell"}


class Action(NamedTuple):
    """A step as js/app.js takes it, and as js/replay.js makes it again."""

    command: Literal["open", "click", "fill", "enter"] = "open"
    element: int = 0  # its index on the page
    text: str = ""  # what is typed
    is_square: bool = False
    is_hurried: bool = False  # whether the next step comes without waiting for the page
    seed: int = 0  # for the app's random numbers
    is_strict: bool = True  # if not, the app is opened with a StrictMode that does nothing
    was_covered: bool = False  # whether something lay on the square, so that it got no click


class ShownStep(NamedTuple):
    """One thing to do in the browser, and the board after it."""

    text: str  # such as "Click row 1, column 2."
    board: tuple[str, ...] = ()  # its rows, as "XO-"; none if the page showed no board
    action: Action = Action()


@dataclass(frozen=True)
class Verdict:
    """The result for one challenge. Its texts can hold the student's words, made printable."""

    is_met: bool | None  # None for "can't tell"
    why: str  # one sentence
    steps: tuple[ShownStep, ...] = ()  # from opening the app to the fault
    expected: str = ""  # what should have happened at the last step
    expected_board: tuple[str, ...] = ()  # a right board after that step, if there is one
    position: Position | None = None  # the one before the wrong move, for a link to the game
    file: str = ""  # with `line`, where an error was thrown or the app froze
    line: int | None = None
    cause: str = ""  # from calling the student's functions
    detail: Cause | None = None  # the cause's example, for the page to draw
    remarks: tuple[str, ...] = ()
    has_frozen: bool = False  # whether the last step got no answer
    is_started: bool = True  # False if it is not met because the app has nothing of it

    @property
    def answer(self) -> str:
        return ANSWERS[self.is_met]

    @property
    def has_steps(self) -> bool:
        return len(self.steps) > 1  # the first only opens the app


@dataclass
class AppReport:
    """The verdicts on the challenges that were asked for, by number."""

    verdicts: dict[int, Verdict] = field(default_factory=dict)
    error: str | None = None  # why the app could not be run at all; each verdict then says so
    # Those remarks of the verdicts that are about the whole app, and so are made only once.
    general_remarks: set[str] = field(default_factory=set)
