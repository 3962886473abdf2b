"""The report of `tictactoe check`, for a program. docs/your-player.md lists the fields."""

from typing import get_args

from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.functions.tally import FAULTS, Beatability, Example, Tally
from tictactoe_app.checker.functions.verdicts import Kind, Remark
from tictactoe_app.checker.sandbox.reply import Failure
from tictactoe_app.game import Player, Size, other

from .links import game_link, position_link

Data = dict[str, object]


def report_as_data(report: Report) -> Data:
    if report.refusal:
        return {"file": report.path, "ok": False, "error": _failure(report.refusal)}
    exam, size, cause = report.exam, report.exam.size, report.cause
    return {
        "file": report.path,
        "ok": not report.faults,
        "error": None,
        "faults": report.faults,
        "rows": size.rows,
        "columns": size.columns,
        "win_length": size.win_length,
        "sides": exam.sides,
        "against": exam.against,
        "seed": exam.seed,
        "find_best_move": _tally(report.moves),
        "calculate_winner": _tally(report.winner),
        "games": {side: _game(size, side, found) for side, found in report.games.items()},
        "functions": list(map(str, report.functions)),
        "cause": cause and {"what": cause.summary, "board": str(cause.position)},
        "challenges": {number: grade._asdict() for number, grade in report.grades.items()},
    }


def _tally(tally: Tally | None) -> Data | None:
    if not tally:
        return None

    def by_kind(kinds: tuple[Kind, ...]) -> Data:
        return {
            kind: {"count": tally.counts[kind], **_example(tally.simplest[kind])}
            for kind in kinds
            if tally.counts[kind]
        }

    return {
        "positions": tally.asked,
        "not_checked": tally.total - tally.asked,
        "unproven": tally.unproven,
        "faults": by_kind(FAULTS),
        "remarks": by_kind(get_args(Remark)),
    }


def _example(example: Example) -> Data:
    position, reply, right_moves = example
    return {
        "board": str(position),
        "to_move": position.to_move,
        "returned": reply.value if isinstance(reply.value, int | str | None) else reply.shown,
        "error": _failure(reply.failure) if reply.failure else None,
        "right": position.winner if right_moves is None else right_moves,
        "link": position_link(position),
    }


def _failure(failure: Failure) -> Data:
    return {"line": failure.line, "cause": str(failure)}


def _game(size: Size, side: Player, found: Beatability) -> Data:
    moves = found.shortest_loss
    link = game_link(size, moves, other(side)) if moves else None
    return {"can_be_beaten": found.can_be_beaten, "shortest_loss": moves, "link": link}
