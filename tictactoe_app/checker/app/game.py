"""Plays the app's game in a tab, and knows what kind of game it is."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from tictactoe_app.ai.advice.values import best_squares
from tictactoe_app.checker.functions.verdicts import solved
from tictactoe_app.game import CLASSIC, Position, Square

from .controls import Control
from .faults import click_fault
from .finding import Fault, Finding, cant_tell, preparing
from .tab import Tab
from .turn import SWITCH, Move, Path, Turn, position_of, read_turn
from .verdict import Verdict
from .words import Role

Check = Callable[[Turn], Fault | None]

MENU_DEPTH = 3  # presses that may be needed before a game begins
FIRST_MOVES = (0, 4, 1)  # a corner, the centre and an edge
MOST_REPLAYS = 8  # to see a fault again


class Menu(NamedTuple):
    """The way from opening the app to a game, against the computer if there is one."""

    labels: list[str]  # of what is pressed
    controls: list[Control]  # all that were seen on the way, and beside the empty board


class Game:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.path: Path = ()  # the moves since `start`

    @property
    def position(self) -> Position:
        return position_of(self.tab.board.size, self.tab.board.squares)

    def start(self, watch_regexes: bool = False) -> None:
        """Opens the app, and gets to its empty 3×3 board."""
        self._open(self._menu.labels, watch_regexes)
        if self.position != Position.empty():
            what = "has marks on it" if self.position.size == CLASSIC else "is not 3×3"
            raise cant_tell(f"The board {what} when the app opens.")

    def leave_menu(self) -> None:
        """Presses what leads from the app's menu to a game, as far as it is on the page."""
        self._press_each(self._menu.labels)

    def take(self, move: Move) -> Turn:
        """Makes a move. What goes wrong is in the turn, and is not raised."""
        before, old = self.position, self.tab.view
        self.path += (move,)
        try:
            if move != SWITCH:
                self.tab.click(move)
            elif switches := old.with_role("switch"):
                self.tab.press(switches[0])
            else:
                raise cant_tell("The Switch button is not on the page at every move.")
            if self.position.size != before.size:
                raise cant_tell("The board seems to change its size at a move.")
        except Finding as error:
            return Turn(self.path, before, before, error=error)
        return read_turn(self.path, before, old, self.tab.view)

    def play(self, move: Move, *checks: Check) -> Turn:
        """Makes a move, and raises the first fault that is found in it."""
        turn = self.take(move)
        if turn.error:
            raise turn.error
        for fault in filter(None, (check(turn) for check in (click_fault, *checks))):
            raise self.finding(fault)
        return turn

    def replay(self, path: Path, watch_regexes: bool = False) -> Turn:
        """Opens the app afresh, and returns the last turn of `path`, or the first with an error."""
        self.start(watch_regexes)
        for move in path:
            if (turn := self.take(move)).error:
                break
        return turn

    def confirm(self, turns: Iterable[Turn], check: Check) -> None:
        """Raises the shortest fault of these turns that a newly opened app shows too."""
        faults = [(turn, fault) for turn in turns if not turn.error and (fault := check(turn))]
        faults.sort(key=lambda pair: (bool(pair[1].doubt), len(pair[0].path)))
        for turn, _ in faults[:MOST_REPLAYS]:
            again = self.replay(turn.path)
            if not again.error and (fault := check(again)):
                raise self.finding(fault)
        if faults:
            raise cant_tell(f"{faults[0][1].why[:-1]}, but not when the same game is played again.")

    def finding(self, fault: Fault) -> Finding:
        """Returns the verdict on a fault, unless a control that was left alone may explain it."""
        known_before = {control.label for control in self._menu.controls}
        for control in self.tab.view.with_role("unknown"):
            is_new = control.label not in known_before
            if is_new or (len(self.path) == 1 and self.position == Position.empty()):
                fault = fault._replace(
                    doubt=fault.doubt or f"{control.name} may have to come first"
                )
        return self.tab.finding(fault)

    def not_started(self, why: str) -> Finding:
        """Returns "not met" if every control is accounted for, and so none can do the job."""
        doubt = self.doubt_about_controls
        self.start()
        verdict = self.tab.finding(Fault(why, doubt=doubt)).verdict
        return Finding(Verdict(verdict.is_met, verdict.why))

    @property
    def doubt_about_controls(self) -> str:
        unknown = [control for control in self.controls if control.role == "unknown"]
        return f"the grader doesn't know what {unknown[0].name} does" if unknown else ""

    def has(self, role: Role) -> bool:
        return any(control.role == role for control in self.controls)

    @cached_property
    def controls(self) -> list[Control]:
        """All that the page shows in the course of a game."""
        controls = list(self._menu.controls)
        self.start()
        with suppress(Finding):
            while not self.position.is_over:
                self.play(worst_move(self.position))
                controls += self.tab.view.controls
        return controls

    @cached_property
    def replies(self) -> bool:
        """Whether the computer answers a click by itself."""
        return self._replies_after(self._menu.labels)

    @cached_property
    def _menu(self) -> Menu:
        menu = Menu([], [])
        with preparing():
            while len(menu.labels) <= MENU_DEPTH:
                self._open(menu.labels)
                view = self.tab.view
                menu.controls.extend(view.controls)
                ways_on = view.with_role("computer") + view.with_role("start")
                labels = [control.label for control in ways_on if control.label not in menu.labels]
                if not labels or (view.board and self._replies_after(menu.labels)):
                    break
                menu.labels.append(labels[0])
        return menu

    def _replies_after(self, labels: list[str]) -> bool:
        for square in FIRST_MOVES:
            self._open(labels)
            turn = self.take(square)
            if turn.replies or turn.error:  # an error may be the computer's
                return True
        return False

    def _open(self, labels: list[str], watch_regexes: bool = False) -> None:
        self.tab.open(watch_regexes)
        self._press_each(labels)
        self.path = ()

    def _press_each(self, labels: list[str]) -> None:
        for label in labels:
            for control in [each for each in self.tab.view.controls if each.label == label][:1]:
                self.tab.press(control)


def raise_first_error(turns: Iterable[Turn]) -> None:
    """Raises the crash or the freeze that takes the fewest moves, if the turns have one."""
    for turn in sorted(turns, key=lambda turn: len(turn.path)):
        if turn.error:
            raise turn.error


def best_move(position: Position) -> Square:
    """Returns a perfect move on 3×3."""
    return min(best_squares(solved(position)))


def worst_move(position: Position) -> Square:
    """Returns the move on 3×3 that loses soonest, so that a game ends with a line."""
    results = solved(position)
    losses = [move for move in results if results[move].value == "loss"]
    return min(losses or results, key=lambda move: results[move].plies or 0)
