"""Grades a React app by playing it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.running.protocol import SECONDS, Host

from .challenges import GRADERS
from .finding import Finding
from .game import Game
from .tab import Tab
from .verdict import CHALLENGES, AppReport, Verdict

BY_CHANCE = "The app uses chance, so the same steps may not give the same game in a browser."


def grade_app(
    project: Project,
    host: Host,
    challenges: Iterable[int] = CHALLENGES,
    seconds: float = SECONDS,
    on_verdict: Callable[[int, Verdict], None] = lambda number, verdict: None,
) -> AppReport:
    """`seconds` is the limit for one step. `on_verdict` gets each verdict as it is reached."""
    game, report = Game(Tab(project, host, seconds)), AppReport()
    unopened = _why_unopened(game.tab)
    if unopened:
        place = f" ({unopened.file}, line {unopened.line})" if unopened.line else ""
        report.error = f"{unopened.why.removesuffix('.')}{place}."
    for number in sorted(challenges):
        report.verdicts[number] = unopened or _grade_one(game, number)
        on_verdict(number, report.verdicts[number])
    return report


def _why_unopened(tab: Tab) -> Verdict | None:
    try:
        tab.open()
    except Finding as finding:
        return replace(finding.verdict, is_met=None, steps=(), expected="")
    return None


def _grade_one(game: Game, number: int) -> Verdict:
    tab = game.tab
    errors_before = set(tab.errors)
    try:
        verdict = GRADERS[number](game)
    except Finding as finding:
        verdict = finding.verdict
    remarks = list(verdict.remarks)
    if verdict.is_met:
        for thrown in [each for each in tab.errors if each not in errors_before][:1]:
            remarks.append(f"The app threw {thrown.text}{thrown.place}, and went on.")
    if tab.used_chance and verdict.steps:
        remarks.append(BY_CHANCE)
    return replace(verdict, remarks=tuple(remarks))
