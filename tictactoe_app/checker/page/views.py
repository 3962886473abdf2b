"""Turns verdicts into what the pages draw. The words are those of the command's report."""

from typing import Any

from tictactoe_app.checker.app.verdict import ShownStep, Verdict
from tictactoe_app.checker.functions.causes import Cause
from tictactoe_app.checker.functions.report import Report
from tictactoe_app.checker.reports.functions_text import Line, paragraphs_of, refusal_lines
from tictactoe_app.checker.reports.links import position_link
from tictactoe_app.checker.sandbox.reply import Failure
from tictactoe_app.checker.text import printable
from tictactoe_app.game.pasted import LOCAL_SITE

View = dict[str, Any]

NOT_USABLE = "It cannot be used."


def verdict_view(verdict: Verdict) -> View:
    return {
        "answer": verdict.answer,
        "why": verdict.why,
        "steps": [_step_view(step) for step in verdict.steps if verdict.has_steps],
        "hasFrozen": verdict.has_frozen,
        "expected": verdict.expected,
        "expectedBoard": verdict.expected_board,
        "link": verdict.position and _fragment(position_link(verdict.position)),
        "place": _place(verdict.file, verdict.line, verdict.why),
        "cause": verdict.detail and _cause_view(verdict.detail) | {"text": verdict.cause},
        "remarks": verdict.remarks,
    }


def report_view(report: Report) -> View:
    """Returns the report on a file of functions. Why it cannot be used comes first."""
    shown: list[list[View]] = []
    summary = NOT_USABLE
    if report.refusal:
        lines: list[View] = [{"text": text} for text in refusal_lines(report)]
        shown.append(lines)
        lines[0]["place"] = _place_of(report.refusal)
        lines[-1]["code"] = report.adapter
    if report.winner or report.moves:
        paragraphs = paragraphs_of(report)
        shown += [list(map(_line_view, paragraph)) for paragraph in paragraphs if paragraph]
        summary = summary if report.refusal else paragraphs.verdict[0].text
    return {"paragraphs": shown, "summary": summary}


def _step_view(step: ShownStep) -> View:
    return step._asdict() | {"action": step.action._asdict()}


def _line_view(line: Line) -> View:
    cause = line.cause and _cause_view(line.cause)
    return {"text": printable(line.text), "link": _fragment(line.link), "cause": cause}


def _cause_view(cause: Cause) -> View:
    return {
        "text": printable(cause.text),
        "place": cause.failure and _place_of(cause.failure),
        "board": cause.position.rows,
        "seen": list(map(printable, cause.evidence)),
        "link": _fragment(position_link(cause.position)),
        "scores": [
            {"board": each.position.rows, "score": each.shown, "isRight": each.is_right}
            for each in cause.scores
        ],
    }


def _fragment(address: str) -> str:
    """Returns the part of the game's address that follows its #."""
    return address.removeprefix(f"{LOCAL_SITE}#")


def _place_of(failure: Failure) -> View | None:
    return _place(failure.file, failure.line, f"It {failure}")


def _place(file: str, line: int | None, why: str) -> View | None:
    return {"file": file, "line": line, "why": why} if line else None
