"""The report of `tictactoe grade` on one app, for a program."""

from tictactoe_app.checker.app.verdict import AppReport, Verdict


def app_data(name: str, report: AppReport) -> dict[str, object]:
    challenges = {str(number): verdict_data(each) for number, each in report.verdicts.items()}
    return {"name": name, "error": report.error, "challenges": challenges}


def verdict_data(verdict: Verdict) -> dict[str, object]:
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
