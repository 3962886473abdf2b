"""Names the function that causes a fault of the app, by running the checks of functions/ on it."""

from contextlib import suppress
from dataclasses import replace

from tictactoe_app.checker.functions.choice import choose_file, project_of
from tictactoe_app.checker.functions.code import StudentCode
from tictactoe_app.checker.functions.exam import Exam, is_classic, no_progress
from tictactoe_app.checker.functions.report import Report, examine
from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.sandbox.protocol import Host
from tictactoe_app.game import Position

from .verdict import Verdict

# The challenges whose faults a winner function or a player can explain.
ABOUT_FUNCTIONS = (1, 3, 4, 5, 6)


async def with_causes(
    verdicts: dict[int, Verdict], project: Project, host: Host, seconds: float
) -> dict[int, Verdict]:
    """Returns the verdicts for which a cause was found, with that cause added.

    A wrong function may never be called, so it is blamed only if it is wrong on the very board
    where the app went wrong.
    """
    unexplained = {
        number: verdict
        for number, verdict in verdicts.items()
        if number in ABOUT_FUNCTIONS and verdict.is_met is False and not verdict.line
        if verdict.has_steps and not verdict.cause
    }
    if not unexplained:
        return {}
    functions = project_of(project.files, choose_file(project.files).path)
    code = StudentCode(functions, host, seconds, Exam.seed)
    report = await examine(code, Exam(), no_progress)
    if not (cause := report.cause):
        return {}
    text = cause.text
    if report.moves and report.is_cause_in_moves:  # Its example is another position.
        name = report.moves.signature.name
        text = f"{name} is wrong in this position too. {cause.advice or cause.text}"
    return {
        number: replace(verdict, cause=text, detail=cause)
        for number, verdict in unexplained.items()
        if _player_is_wrong_there(report, verdict)
        or await _winner_is_wrong_there(code, report, verdict)
    }


def _player_is_wrong_there(report: Report, verdict: Verdict) -> bool:
    is_on_classic = report.cause and is_classic(report.cause.position.size)
    return bool(is_on_classic and report.moves and verdict.position in report.moves.faulty)


async def _winner_is_wrong_there(code: StudentCode, report: Report, verdict: Verdict) -> bool:
    """Asks about the last two boards, twice each, since the g flag spoils only a second answer."""
    for step in verdict.steps[-2:]:
        with suppress(ValueError):  # No game leads to it, so no function was checked on it.
            board = Position.parse("/".join(step.board))
            tally = report.winner if is_classic(board.size) else report.other_sizes.get(board.size)
            if tally and tally.faults and report.cause and report.cause.position.size == board.size:
                replies = await code.ask(tally.signature, [board, board])
                if not all(tally.signature.names_the_winner(board, each) for each in replies):
                    return True
    return False
