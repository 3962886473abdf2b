"""Runs the app as a browser tab would: it can be opened, clicked and filled in."""

from dataclasses import replace
from functools import lru_cache
from typing import Any
from zlib import crc32

from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.sandbox.protocol import Host, HostLostError
from tictactoe_app.checker.text import printable
from tictactoe_app.game import Square

from .board import Board
from .controls import Control, quoted
from .early_verdict import AppFroze, EarlyVerdict, Fault, as_clause, cant_tell
from .errors import ThrownError, read_thrown
from .read_ahead import ReadAhead, WrongGuessError
from .remarks import Remarks
from .verdict import Action, ShownStep, Verdict
from .view import View

OPEN = "Open the app."
KEPT_VIEWS = 100


class Tab:
    """One open app. Each action waits for the page, and raises on a crash or a freeze."""

    view: View
    previous_view: View

    def __init__(
        self, project: Project, host: Host, seconds: float, is_strict: bool = True
    ) -> None:
        """Unless `is_strict`, the app's StrictMode does nothing."""
        self.seconds = seconds  # for each action
        self.steps: list[ShownStep] = []  # since the app was opened
        self.answer: dict[str, Any] = {}  # the host's latest answer
        self.errors: list[ThrownError] = []  # those that the page survived
        self.missing: list[str] = []  # packages and browser features that the grader lacks
        self.used_randomness = False
        self.work = 0  # loops and calls of the student's code, in all
        self.seconds_used = 0.0
        self.recursive_calls = 0  # in all
        self.most_branches = 0  # of a recursion, in one step: see js/recursion.js
        self.remarks = Remarks()
        self.read_ahead = ReadAhead(host)
        self.is_lone = False  # whether no file of the app's own puts it on the page
        self.uses_strict_mode = False
        self.global_regex: dict[str, Any] | None = None  # the place of one with the g flag
        self._project, self._host, self._is_strict = project, host, is_strict
        self._is_loaded = False
        self._cell_path: str | None = None
        self._view_of = lru_cache(KEPT_VIEWS)(View)  # Many steps lead to a page seen before.
        self._steps_hash = 0  # identifies the steps so far
        self._freezes: dict[int, AppFroze] = {}  # by that hash, so none is waited for twice

    @property
    def board(self) -> Board:
        if not self.view.board:
            verdict = self.verdict_on(Fault(self.view.why_no_board)).verdict
            raise EarlyVerdict(replace(verdict, is_met=None))
        return self.view.board

    async def open(self, watch_regexes: bool = False) -> None:
        self.steps, self.answer, self._steps_hash = [], {}, 0
        if not self._is_loaded:
            await self._load()
        await self._act(OPEN, Action("open", is_strict=self._is_strict), watch=watch_regexes)

    async def repeat(self, step: ShownStep) -> None:
        """Makes a step that another tab has made."""
        await (self.open() if step.action.command == "open" else self._act(step.text, step.action))

    async def click(self, square: Square, is_hurried: bool = False) -> None:
        step = f"Click {self.board.size.name_of(square)}."
        index = self.board.cells[square].index
        await self._act(step, Action("click", index, is_square=True, is_hurried=is_hurried))

    async def press(self, control: Control) -> None:
        await self._act(f"Press {control.name}.", Action("click", control.element.index))

    async def press_if_shown(self, label: str) -> bool:
        """Presses the control with this label, and returns whether there is one."""
        control = next((each for each in self.view.controls if each.label == label), None)
        if control:
            await self.press(control)
        return control is not None

    async def fill(self, field: Control, text: str) -> None:
        step = f"Set {field.name} to {printable(text)}."
        await self._act(step, Action("fill", field.element.index, text))

    async def press_enter(self, field: Control) -> None:
        await self._act(f"Press Enter in {field.name}.", Action("enter", field.element.index))

    def verdict_on(self, fault: Fault, thrown: ThrownError | None = None) -> EarlyVerdict:
        """Returns "not met" for a fault at the last step, or "can't tell" if there is a doubt."""
        why = fault.why
        if not thrown and self.answer.get("error"):
            thrown = read_thrown(self.answer["error"])
            why = f"{why.removesuffix('.')}, and the app threw {thrown.text}."
        if doubt := self._doubt() or fault.doubt:
            why = f"{why.removesuffix('.')}, but {doubt}."
        verdict = Verdict(
            is_met=None if doubt else False,
            why=why,
            steps=tuple(self.steps),
            expected=fault.expected,
            expected_board=tuple(fault.expected_board.rows) if fault.expected_board else (),
            position=fault.position,
            file=thrown.file if thrown else "",
            line=thrown.line if thrown else None,
        )
        return EarlyVerdict(verdict)

    def _doubt(self) -> str:
        if missing := self.answer.get("missing"):
            return doubt_about(missing[0])
        if self.answer.get("was_covered"):
            return "something on the page keeps clicks from that square"
        if self.answer and not self.answer["is_idle"] and not self.answer["froze"]:
            return "the page never stops changing, so the grader may have read it at a wrong moment"
        return ""

    async def _load(self) -> None:
        self._host.send({"command": "load_app", "project": self._project._asdict()})
        try:
            answer = await self._host.receive(self.seconds)
        except HostLostError as lost:
            raise cant_tell(f"While the files were read, the grader {lost.failure}.") from None
        if "error" in answer:
            thrown = read_thrown(answer["error"])
            raise self.verdict_on(Fault(f"It does not compile: {thrown.text}."), thrown)
        self._is_loaded, self.global_regex = True, answer.get("global_regex")

    async def _act(self, step: str, action: Action, **options: bool) -> None:
        """Makes a step. If a guess has led the app astray, the earlier ones are made again."""
        earlier = len(self.steps)
        try:
            await self._make_step(step, action, options)
        except WrongGuessError:
            self._is_loaded = False  # The frame may be stuck, or gone.
            for each in self.steps[:earlier]:
                await self.repeat(each)
            await self._make_step(step, action, options)

    async def _make_step(self, step: str, action: Action, options: dict[str, bool]) -> None:
        """Sends one action to the host, records it as a step, and reads the page afterwards."""
        self._steps_hash = hash((self._steps_hash, step))
        if self._steps_hash in self._freezes:
            raise self._freezes[self._steps_hash]
        board = self.steps[-1].board if self.steps else ()
        # The same step on the same board gets the same random numbers, whatever came before.
        action = action._replace(seed=crc32(f"{board} {step}".encode()))
        self.steps.append(ShownStep(step, (), action))
        try:
            shown = {"step": step, "size": [len(row) for row in board]}  # for the page's progress
            self.answer = await self.read_ahead.answer_to(
                action, {**shown, **options}, self.seconds
            )
        except HostLostError as lost:
            self._is_loaded = False
            if lost.failure.kind == "crash":
                raise cant_tell(f"The browser's page crashed at {quoted(step)}.") from None
            raise self._froze(board, str(lost.failure), None) from None
        if self.answer["was_covered"]:
            self.steps[-1] = ShownStep(step, (), action._replace(was_covered=True))
        self.work += self.answer["work"]
        self.seconds_used += self.answer["seconds"]
        self.missing += [each for each in self.answer["missing"] if each not in self.missing]
        self.used_randomness |= self.answer["used_randomness"]
        self.is_lone |= self.answer["is_lone"]
        self.uses_strict_mode |= self.answer["uses_strict_mode"]
        self.recursive_calls += self.answer["recursion"]["calls"]
        self.most_branches = max(self.most_branches, self.answer["recursion"]["branches"])
        self.remarks.read(self.answer)
        if self.answer["froze"]:
            waited = f"was still running after {self.seconds:g} s"
            raise self._froze(board, waited, read_thrown(self.answer["froze"]))
        if self.answer.get("crash"):
            thrown = read_thrown(self.answer["crash"])
            why = f"The page went blank: the app threw {thrown.text}."
            raise self.verdict_on(Fault(why, "The game stays on the page, with no error."), thrown)
        if self.answer.get("error"):
            self.errors.append(read_thrown(self.answer["error"]))
        self._read_page(step)

    def _read_page(self, step: str) -> None:
        page, alerts = self.answer["page"], tuple(self.answer["alerts"])
        view = self._view_of(page, alerts, self.answer["has_all_styles"], self._cell_path)
        self.previous_view, self.view = (view if step == OPEN else self.view), view
        if view.board:
            self._cell_path = view.board.cells[0].path
        self.steps[-1] = self.steps[-1]._replace(board=view.rows)

    def _froze(self, board: tuple[str, ...], what: str, thrown: ThrownError | None) -> AppFroze:
        where = f" on {len(board)}×{len(board[0])}" if board else ""
        step = as_clause(self.steps[-1].text)
        why = f"It froze{where} at step {len(self.steps)} ({step}): it {what}."
        verdict = self.verdict_on(Fault(why, "An answer, with no long wait."), thrown).verdict
        self._freezes[self._steps_hash] = AppFroze(replace(verdict, has_frozen=True))
        return self._freezes[self._steps_hash]


def doubt_about(missing: str) -> str:
    return f"the app uses {printable(missing)}, which the grader doesn't have"
