"""Grades a React app by playing it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.sandbox.protocol import SECONDS, Host

from .causes import with_causes
from .challenges import GRADERS
from .early_verdict import EarlyVerdict
from .game import Game
from .tab import Tab
from .verdict import CHALLENGES, AppReport, Verdict

USES_RANDOMNESS = "The app uses randomness, so these steps may give another game in a browser."


def grade_app(
    project: Project,
    host: Host,
    challenges: Iterable[int] = CHALLENGES,
    seconds: float = SECONDS,
    on_verdict: Callable[[int, Verdict], None] = lambda number, verdict: None,
) -> AppReport:
    """Returns the verdict on each of the challenges. `seconds` is the time limit for one step.

    `on_verdict` gets each verdict as it is reached, and once more if its cause is found later.
    """
    tab, report = Tab(project, host, seconds), AppReport()
    game = _open(tab, report)
    for number in sorted(challenges):
        report.verdicts[number] = game if isinstance(game, Verdict) else _grade_one(game, number)
        on_verdict(number, report.verdicts[number])
    for number, verdict in with_causes(report.verdicts, project, host, seconds).items():
        report.verdicts[number] = verdict
        on_verdict(number, verdict)
    return report


def _open(tab: Tab, report: AppReport) -> Game | Verdict:
    """Returns the game, or else the verdict on every challenge."""
    try:
        tab.open()
    except EarlyVerdict as early:
        verdict = replace(early.verdict, is_met=None, steps=(), expected="")
        place = f" ({verdict.file}, line {verdict.line})" if verdict.line else ""
        report.error = f"{verdict.why.removesuffix('.')}{place}."
        return verdict
    try:
        return Game(tab)
    except EarlyVerdict as early:
        return early.verdict


def _grade_one(game: Game, number: int) -> Verdict:
    tab = game.tab
    earlier_errors = len(tab.errors)
    try:
        verdict = GRADERS[number](game)
    except EarlyVerdict as early:
        verdict = early.verdict
    remarks = list(verdict.remarks)
    if verdict.is_met and len(tab.errors) > earlier_errors:
        thrown = tab.errors[earlier_errors]
        remarks.append(f"The app threw {thrown.text}{thrown.place}, and went on.")
    if tab.used_randomness and verdict.steps:
        remarks.append(USES_RANDOMNESS)
    return replace(verdict, remarks=tuple(remarks))
