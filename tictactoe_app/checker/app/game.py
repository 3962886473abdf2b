"""Plays the app's game in a tab, one move at a time."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from tictactoe_app.checker.functions.verdicts import exact_results
from tictactoe_app.engine.values import best_squares
from tictactoe_app.game import CLASSIC, Position, Square

from .controls import Control, quoted
from .early_verdict import EarlyVerdict, Fault, cant_tell, setup_steps
from .faults import click_fault
from .tab import Tab, doubt_about
from .turn import SWITCH, Move, Path, Turn, position_of, read_turn
from .verdict import Action, Verdict
from .view import View
from .words import DRAW, PLAY_AS_X, Role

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
        self.idle_labels: set[str] = set()  # of unknown buttons that have no part in the game
        self._draw: tuple[View, Position] | None = None  # one that has replaced the board

    async def look_around(self) -> None:
        """Plays a first game, to learn what the page has. With no board, raises EarlyVerdict."""
        with setup_steps():
            await self._find_menu()
        self.controls = list(self._first_controls)
        await self.start()
        with suppress(EarlyVerdict):
            while not self.position.is_over:
                # A wrong move is no reason to stop: a control may show only later in the game.
                turn = await self.take(worst_move(self.position))
                if turn.error or len(turn.after.empty_squares) >= len(turn.before.empty_squares):
                    break
                self.controls += self.tab.view.controls

    @property
    def position(self) -> Position:
        if self._draw and self._draw[0] is self.tab.view:
            return self._draw[1]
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

    def actions(self) -> dict[Move, Action]:
        """Returns what each move takes on the present page, for a guess at a later step."""
        view = self.tab.view
        cells = enumerate(view.board.cells if view.board else ())
        found: dict[Move, Action] = {n: Action("click", c.index, is_square=True) for n, c in cells}
        for switch in view.with_role("switch")[:1] if self.has("switch") else ():
            found[SWITCH] = Action("click", switch.element.index)
        return found

    async def take(self, move: Move) -> Turn:
        """Makes a move. An error is not raised, but returned in the turn."""
        before, earlier, old = self.position, self.tab.previous_view, self.tab.view
        self.path, self._draw = (*self.path, move), None
        try:
            if move != SWITCH:
                await self.tab.click(move)
            elif switches := old.with_role("switch"):
                await self.tab.press(switches[0])
            else:
                raise cant_tell("The Switch button is not on the page at every move.")
            if not self.tab.view.board:
                self._note_draw(before, move)
            if self.position.size != before.size:
                raise cant_tell("The board seems to change its size at a move.")
        except EarlyVerdict as error:
            return Turn(self.path, before, before, error=error)
        turn = read_turn(self.path, before, self.position, earlier, old, self.tab.view)
        has_computer_won = turn.replies and turn.after.winner == "O" and SWITCH not in self.path
        if turn.congratulation and has_computer_won:
            said = quoted(turn.congratulation)
            self.tab.remarks.add(f"The page says {said} when the computer has won.")
        if turn.new_draw and len(self.path) == 1 and turn.is_legal:
            self.tab.remarks.add(f"The page says {quoted(turn.new_draw)} after the first move.")
        return turn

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
            is_at_the_start = len(self.path) == 1 and self.position == Position.empty()
            if control.label not in self.idle_labels and (is_new or is_at_the_start):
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
        """Why a control that seems to be missing may be there."""
        return _doubt_about(each for each in self.controls if each.label not in self.idle_labels)

    @property
    def doubt_about_any_control(self) -> str:
        """The same for a fault that even an idle control may explain, such as weak play."""
        return _doubt_about(self.controls)

    def has(self, role: Role) -> bool:
        return any(control.role == role for control in self.controls)

    def _note_draw(self, before: Position, move: Move) -> None:
        """Works out the last board, if the page shows a draw in its place."""
        after = before if move == SWITCH or before.is_over else before.play(move)
        computer_moves = move == SWITCH or self.computer_replies
        if computer_moves and len(after.empty_squares) == 1 and not after.is_over:
            after = after.play(after.empty_squares[0])
        if not after.empty_squares and any(map(DRAW.search, self.tab.view.lines)):
            self._draw = self.tab.view, after

    async def _find_menu(self) -> None:
        """Finds the buttons that start a game, against the computer if the app has one."""
        while True:
            await self._open()
            view = self.tab.view
            self._first_controls += view.controls
            menu_controls = view.with_role("computer") + view.with_role("start")
            if not view.board:  # Beside a board, such a button may be the assignment's Switch.
                menu_controls += (each for each in view.controls if PLAY_AS_X.search(each.label))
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


def _doubt_about(controls: Iterable[Control]) -> str:
    unknown = [control for control in controls if control.role == "unknown"]
    return f"the grader doesn't know what {unknown[0].name} does" if unknown else ""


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
