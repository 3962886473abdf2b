"""The report of `tictactoe grade` on one hand-in, for a program."""

from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.checker.hand_ins.result import Result
from tictactoe_app.checker.hand_ins.versions import Version


def hand_in_data(name: str, result: Result) -> dict[str, object]:
    challenges = {
        str(number): _verdict_data(verdict) | _branch_data(result.versions[number])
        for number, verdict in result.report.verdicts.items()
    }
    return {
        "name": name,
        "error": result.report.error,
        "last_commit": result.last_commit and result.last_commit.isoformat(),
        "challenges": challenges,
    }


def _branch_data(version: Version) -> dict[str, object]:
    branch = version.choice and version.choice.branch
    return {"branch": branch and branch.name, "commit": (branch and branch.commit) or None}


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
