"""Plays the app's game in a tab, one move at a time."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from tictactoe_app.checker.functions.verdicts import exact_results
from tictactoe_app.engine.values import best_squares
from tictactoe_app.game import CLASSIC, Position, Square

from .controls import Control
from .early_verdict import EarlyVerdict, Fault, cant_tell, setup_steps
from .faults import click_fault
from .tab import Tab, doubt_about
from .turn import SWITCH, Move, Path, Turn, position_of, read_turn
from .verdict import Verdict
from .words import Role

Check = Callable[[Turn], Fault | None]

MENU_DEPTH = 3  # presses that may be needed before a game begins
FIRST_MOVES = (0, 4, 1)  # a corner, the centre and an edge
MAX_REPLAYS = 8  # of faulty games, to see whether a fault repeats


class Game:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.path: Path = ()  # the moves since `start`
        self.computer_replies = False  # whether the computer answers a click by itself
        self._menu: list[str] = []  # the labels of the buttons that start a game
        self._first_controls: list[Control] = []  # those that show before the first move
        self.controls: list[Control] = []  # all that show at some time in a game

    async def look_around(self) -> None:
        """Plays a first game, to learn what the page has. With no board, raises EarlyVerdict."""
        with setup_steps():
            await self._find_menu()
        self.controls = list(self._first_controls)
        await self.start()
        with suppress(EarlyVerdict):
            while not self.position.is_over:
                if not (await self.play(worst_move(self.position))).new_squares:
                    break
                self.controls += self.tab.view.controls

    @property
    def position(self) -> Position:
        return position_of(self.tab.board.size, self.tab.board.squares)

    async def start(self, watch_regexes: bool = False) -> None:
        """Opens the app, and gets to its empty 3×3 board."""
        await self._open(watch_regexes)
        if self.position != Position.empty():
            what = "has marks on it" if self.position.size == CLASSIC else "is not 3×3"
            raise cant_tell(f"The board {what} when the app opens.")

    async def leave_menu(self) -> None:
        """Presses the buttons that lead from the app's menu to a game, if they are shown."""
        for label in self._menu:
            await self.tab.press_if_shown(label)

    async def take(self, move: Move) -> Turn:
        """Makes a move. An error is not raised, but returned in the turn."""
        before, earlier, old = self.position, self.tab.previous_view, self.tab.view
        self.path += (move,)
        try:
            if move != SWITCH:
                await self.tab.click(move)
            elif switches := old.with_role("switch"):
                await self.tab.press(switches[0])
            else:
                raise cant_tell("The Switch button is not on the page at every move.")
            if self.position.size != before.size:
                raise cant_tell("The board seems to change its size at a move.")
        except EarlyVerdict as error:
            return Turn(self.path, before, before, error=error)
        return read_turn(self.path, before, earlier, old, self.tab.view)

    async def play(self, move: Move, *checks: Check) -> Turn:
        """Makes a move, and raises the first fault that is found in it."""
        turn = await self.take(move)
        if turn.error:
            raise turn.error
        for fault in filter(None, (check(turn) for check in (click_fault, *checks))):
            raise self.verdict_on(fault)
        return turn

    async def replay(self, path: Path, watch_regexes: bool = False) -> Turn:
        """Reopens the app and plays `path`. Returns the last turn, or the first with an error."""
        await self.start(watch_regexes)
        for move in path:
            if (turn := await self.take(move)).error:
                break
        return turn

    async def confirm(self, turns: Iterable[Turn], check: Check) -> None:
        """Replays the turns that fail `check` in a new page, and raises the first that repeats."""
        faults = [(turn, fault) for turn in turns if not turn.error and (fault := check(turn))]
        faults.sort(key=lambda pair: (bool(pair[1].doubt), len(pair[0].path)))
        for turn, _ in faults[:MAX_REPLAYS]:
            again = await self.replay(turn.path)
            if not again.error and (fault := check(again)):
                raise self.verdict_on(fault)
        if faults:
            raise cant_tell(f"{faults[0][1].why[:-1]}, but not when the same game is played again.")

    def verdict_on(self, fault: Fault) -> EarlyVerdict:
        """Returns the verdict on a fault: "can't tell" if an unknown control may explain it."""
        known_before = {control.label for control in self._first_controls}
        for control in self.tab.view.with_role("unknown"):
            is_new = control.label not in known_before
            if is_new or (len(self.path) == 1 and self.position == Position.empty()):
                fault = fault._replace(
                    doubt=fault.doubt or f"{control.name} may have to come first"
                )
        return self.tab.verdict_on(fault)

    def not_started(self, why: str, has_a_part: bool = False) -> EarlyVerdict:
        """Returns "not met" for a missing feature, or "can't tell" if it may be hidden."""
        doubt = self.doubt_about_controls or next(map(doubt_about, self.tab.missing), "")
        if doubt:
            return cant_tell(f"{why[:-1]}, but {doubt}.")
        return EarlyVerdict(Verdict(False, why, is_started=has_a_part))

    @property
    def doubt_about_controls(self) -> str:
        unknown = [control for control in self.controls if control.role == "unknown"]
        return f"the grader doesn't know what {unknown[0].name} does" if unknown else ""

    def has(self, role: Role) -> bool:
        return any(control.role == role for control in self.controls)

    async def _find_menu(self) -> None:
        """Finds the buttons that start a game, against the computer if the app has one."""
        while True:
            await self._open()
            view = self.tab.view
            self._first_controls += view.controls
            menu_controls = view.with_role("computer") + view.with_role("start")
            labels = [control.label for control in menu_controls if control.label not in self._menu]
            self.computer_replies = view.board is not None and await self._answers_a_click()
            if self.computer_replies or not labels or len(self._menu) == MENU_DEPTH:
                return
            self._menu.append(labels[0])

    async def _answers_a_click(self) -> bool:
        for square in FIRST_MOVES:
            await self._open()
            turn = await self.take(square)
            if turn.replies or turn.error:  # an error may be the computer's
                return True
        return False

    async def _open(self, watch_regexes: bool = False) -> None:
        await self.tab.open(watch_regexes)
        await self.leave_menu()
        self.path = ()


def raise_first_error(turns: Iterable[Turn]) -> None:
    """Raises the crash or the freeze that takes the fewest moves, if the turns have one."""
    for turn in sorted(turns, key=lambda turn: len(turn.path)):
        if turn.error:
            raise turn.error


def best_move(position: Position) -> Square:
    """Returns a perfect move on 3×3."""
    return min(best_squares(exact_results(position)))


def worst_move(position: Position) -> Square:
    """Returns the move on 3×3 that loses soonest, so that a game ends with a line."""
    results = exact_results(position)
    losses = [move for move in results if results[move].value == "loss"]
    return min(losses or results, key=lambda move: results[move].plies or 0)
