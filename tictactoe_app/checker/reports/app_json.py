"""The report of `tictactoe grade` on one hand-in, for a program."""

from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.checker.hand_ins.hand_in import HandIn
from tictactoe_app.checker.hand_ins.versions import Version
from tictactoe_app.checker.result import Result

from .app_branches import entry_of


def hand_in_data(hand_in: HandIn, result: Result) -> dict[str, object]:
    challenges = {
        str(number): _verdict_data(verdict) | _version_data(result.versions[number])
        for number, verdict in result.report.verdicts.items()
    }
    return {
        "name": hand_in.name,
        "id": hand_in.student_id or None,
        "links": [link.without_password for link in hand_in.links],
        "error": result.report.error,
        "last_commit": result.last_commit and result.last_commit.isoformat(),
        "challenges": challenges,
    }


def _version_data(version: Version) -> dict[str, object]:
    return {
        "branch": version.reference and version.reference.name,
        "commit": version.commit and version.commit.hash,
        "entry": entry_of(version) or None,
    }


def _verdict_data(verdict: Verdict) -> dict[str, object]:
    return {
        "is_met": verdict.is_met,
        "why": verdict.why,
        "steps": [step.text for step in verdict.steps],
        "board": next((step.board for step in reversed(verdict.steps) if step.board), None),
        "expected": verdict.expected or None,
        "file": verdict.file or None,
        "line": verdict.line,
        "cause": verdict.cause or None,
        "remarks": verdict.remarks,
    }
