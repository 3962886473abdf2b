"""Grades a React app by playing it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.sandbox.protocol import SECONDS, Host

from .causes import with_causes
from .challenges import GRADERS
from .early_verdict import EarlyVerdict
from .game import Game
from .strict_mode import blamed_on_strict_mode, makes_a_difference
from .tab import Tab
from .time_travel import remark_on_time_travel
from .unknown_buttons import find_idle_buttons
from .verdict import CHALLENGES, AppReport, Verdict

USES_RANDOMNESS = "The app uses randomness, so these steps may give another game in a browser."


async def grade_app(
    project: Project,
    host: Host,
    challenges: Iterable[int] = CHALLENGES,
    seconds: float = SECONDS,
    on_verdict: Callable[[int, Verdict], None] = lambda number, verdict: None,
) -> AppReport:
    """Returns the verdict on each of the challenges. `seconds` is the time limit for one step.

    `on_verdict` gets each verdict as it is reached, and once more if its cause is found later.
    """
    grader = _Grader(Tab(project, host, seconds))
    without_strict_mode = _Grader(Tab(project, host, seconds, is_strict=False))
    tab, report = grader.tab, AppReport()
    for number in sorted(challenges):
        verdict = await grader.grade(number)
        remarks = tuple(tab.remarks.take_new())
        report.general_remarks.update(remarks)
        is_suspect = tab.uses_strict_mode and verdict.steps and not verdict.has_frozen
        if is_suspect and await makes_a_difference(verdict, tab, without_strict_mode.tab):
            verdict = blamed_on_strict_mode(verdict, await without_strict_mode.grade(number), tab)
        if grader.cannot_start:
            report.error, verdict = _not_run(verdict)
        report.verdicts[number] = replace(verdict, remarks=verdict.remarks + remarks)
        on_verdict(number, report.verdicts[number])
    for number, verdict in (await with_causes(report.verdicts, project, host, seconds)).items():
        report.verdicts[number] = verdict
        on_verdict(number, verdict)
    return report


def _not_run(verdict: Verdict) -> tuple[str, Verdict]:
    """Returns why an app could not be run at all, and the verdict on each of its challenges."""
    place = f" ({verdict.file}, line {verdict.line})" if verdict.line else ""
    error = f"{verdict.why.removesuffix('.')}{place}. {verdict.cause}".strip()
    return error, replace(verdict, is_met=None, steps=(), expected="")


class _Grader:
    """Grades one challenge after another, in one tab."""

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.cannot_start = False
        self._game: Game | Verdict | None = None  # a verdict if no game can be played

    async def grade(self, number: int) -> Verdict:
        tab = self.tab
        self._game = self._game or await self._first_game()
        if isinstance(self._game, Verdict):
            return self._game
        earlier_errors = len(tab.errors)
        try:
            verdict = await GRADERS[number](self._game)
        except EarlyVerdict as early:
            verdict = early.verdict
        remarks = list(verdict.remarks)
        if verdict.is_met and len(tab.errors) > earlier_errors:
            thrown = tab.errors[earlier_errors]
            remarks.append(f"The app threw {thrown.text}{thrown.place}, and went on.")
        if tab.used_randomness and verdict.steps:
            remarks.append(USES_RANDOMNESS)
        return replace(verdict, remarks=tuple(remarks))

    async def _first_game(self) -> Game | Verdict:
        game, self.cannot_start = Game(self.tab), True
        try:
            await self.tab.open()
            self.cannot_start = False
            await game.look_around()
            await find_idle_buttons(game)
            await remark_on_time_travel(game)
        except EarlyVerdict as early:
            return early.verdict
        return game
