"""The report of `tictactoe check` on one file, for a person."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from tictactoe_app.ai.wording import counted
from tictactoe_app.checker.functions.causes import Cause
from tictactoe_app.checker.functions.challenges import TITLES, short_answer
from tictactoe_app.checker.functions.code import MAX_FATAL_FAILURES
from tictactoe_app.checker.functions.exam import SIDES, is_classic
from tictactoe_app.checker.functions.formats import INDEX
from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.functions.signatures import TURN_ROLES
from tictactoe_app.checker.functions.tally import FAULTS, Beatability, Tally
from tictactoe_app.checker.functions.verdicts import FAULT_TEXT
from tictactoe_app.checker.sandbox.reply import UnusableFileError
from tictactoe_app.checker.text import printable
from tictactoe_app.game import Player, Size, other

from .links import game_link, position_link

ADAPTER_ADVICE = "Fix that, or add this adapter at the end of the file and fill in each ___:"


class Line(NamedTuple):
    """A line of the report, with what the command prints after it and the page draws."""

    text: str
    link: str = ""  # to a game
    cause: Cause | None = None


class Paragraphs(NamedTuple):
    opening: list[Line]
    cause: list[Line]
    counts: list[Line]
    verdict: list[Line]


def paragraphs_of(report: Report) -> Paragraphs:
    cause = [Line(f"Cause: {report.cause.text}", cause=report.cause)] if report.cause else []
    counts = [*map(Line, _tallies(report)), *_games(report)]
    return Paragraphs([*map(Line, _opening(report))], cause, counts, [*map(Line, _verdict(report))])


def report_as_text(report: Report) -> str:
    paragraphs = filter(None, paragraphs_of(report))
    return "\n\n".join("\n".join(map(_line_as_text, lines)) for lines in paragraphs)


def refusal_lines(report: Report) -> list[str]:
    """Returns why the file cannot be used."""
    assert report.refusal
    why = str(UnusableFileError(report.path, report.refusal))
    lines = [why, *_doubts(report)]
    return [*lines, ADAPTER_ADVICE] if report.adapter else lines


def refusal_as_text(report: Report) -> str:
    """Returns why the file cannot be used, and an adapter if one can help."""
    text = "\n".join(refusal_lines(report))
    return f"{text}\n\n{report.adapter}\n" if report.adapter else text


def _line_as_text(line: Line) -> str:
    lines = [f"{line.text}: {line.link}" if line.link else line.text]
    if cause := line.cause:
        board = [" ".join(row) for row in cause.position.rows]
        lines += [
            f"    {each}" for each in (*board, *cause.evidence, position_link(cause.position))
        ]
    return "\n".join(map(printable, lines))


def _doubts(report: Report) -> Iterator[str]:
    if report.tied_file:
        yield printable(
            f"{report.tied_file} is just as likely to be the file. Name it to check it."
        )
    for name in report.duplicates:
        yield f"Two of its files define {name}. The one that is loaded first was checked."


def _opening(report: Report) -> Iterator[str]:
    size, first = report.exam.size, report.functions[0]
    read = f"read {' and '.join(map(str, report.functions))}"
    read += f", on {first.board_format.describe(report.is_javascript)}"
    if first.result != INDEX:
        read += f"; a move is {first.result}"
    yield f"{report.path} on {size}, {size.win_length} in a row: {read}."
    yield from _doubts(report)
    if report.is_rule_based and report.faults:
        yield "It plays by the rules of challenge 3. Those rules are not perfect play."


def _tallies(report: Report) -> Iterator[str]:
    exam, moves, winner = report.exam, report.moves, report.winner
    if winner:
        yield from _counts(winner.signature.name, winner, "position")
        yield from _kinds(winner, with_faults=False)
    if not moves:
        return
    standard = "the rules" if exam.against == "rules" else "perfect play"
    heading = f"{moves.signature.name} as {' and '.join(exam.sides)}, against {standard}"
    yield from _counts(heading, moves, "position" if exam.is_exhaustive else "random position")
    if not exam.is_exhaustive:
        line = f"The seed is {exam.seed}."
        if exam.against == "perfect":
            line += f" Moves judged by a proof: {len(moves.moves) - moves.unproven:,}."
            line += f" Legal, but not judged: {moves.unproven:,}."
        yield line
    if _are_moves_only_consequences(report):
        return
    clean = [side for side in exam.sides if moves.is_clean(side)]
    if moves.faults and clean and not moves.signature.takes(*TURN_ROLES):
        yield "None of them is as {0}. If it only ever plays {0}, add --side {0}.".format(*clean)
    yield from _kinds(moves, with_faults=True)


def _games(report: Report) -> Iterator[Line]:
    games = [] if _are_moves_only_consequences(report) else list(report.games.items())
    for side, found in games:
        if found.can_be_beaten is not False:
            yield _loss(report.exam.size, side, found)
    if unbeaten := [side for side, found in games if found.can_be_beaten is False]:
        yield Line(f"As {' and '.join(unbeaten)} it cannot be beaten from the empty board.")


def _are_moves_only_consequences(report: Report) -> bool:
    """Whether the wrong moves may all come from a wrong function that the player calls."""
    return (
        bool(report.moves and report.moves.faults and report.cause) and not report.is_cause_in_moves
    )


def _counts(heading: str, tally: Tally, noun: str) -> Iterator[str]:
    yield f"{heading}: {counted(tally.faults, 'fault')} in {counted(tally.asked, noun)}"
    if left := tally.total - tally.asked:
        stopped = f"Stopped after {MAX_FATAL_FAILURES} timeouts or crashes"
        yield f"{stopped}, with {left:,} more not checked."


def _kinds(tally: Tally, with_faults: bool) -> Iterator[str]:
    for kind, text in FAULT_TEXT.items():
        if (count := tally.counts[kind]) and (with_faults or kind not in FAULTS):
            position, reply, _ = tally.simplest[kind]
            label = "Fault" if kind in FAULTS else "Remark"
            did = reply.failure if reply.failure and reply.failure.kind == kind else text
            example = "" if kind in ("changed_squares", "printed") else f" The simplest: {position}"
            yield f"{label}, in {counted(count, 'position')}: it {did}.{example}"


def _loss(size: Size, side: Player, found: Beatability) -> Line:
    if moves := found.shortest_loss:
        game = " ".join(f"{mark}{move}" for mark, move in zip(cycle("XO"), moves))
        return Line(f"As {side} it can be beaten, by {game}", game_link(size, moves, other(side)))
    return Line(f"As {side} it does not finish every game, so it may or may not be beatable.")


def _verdict(report: Report) -> Iterator[str]:
    exam = report.exam
    limits = {
        f"as {exam.sides[0]} only": report.moves and exam.sides != SIDES,
        "against the rules": exam.against == "rules",
        f"on {exam.size}": not is_classic(exam.size) or report.grades[6].is_met is False,
        "in the winner alone: no move was checked": not report.moves,
    }
    within = "".join(f", {limit}" for limit, applies in limits.items() if applies)
    if report.faults and report.is_rule_based and not (report.winner and report.winner.faults):
        faults = f"{counted(report.faults, 'fault')}{within}"
        yield f"Passed challenge 3. Beyond what that asks for, it has {faults}."
    elif report.faults:
        yield f"Failed: {counted(report.faults, 'fault')}{within}."
    elif report.cause and is_classic(report.cause.position.size) and not report.moves:
        yield f"Not passed: {report.cause.summary}. No move was checked."
    elif not report.refusal:
        yield f"Passed: no faults{within}."
    yield "From its functions alone (tictactoe grade plays a whole React app):"
    for number, grade in report.grades.items():
        yield f"Challenge {number}, {TITLES[number]}: {short_answer(number, grade)} ({grade.why})"
