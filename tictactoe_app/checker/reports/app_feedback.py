"""The report of `tictactoe grade` for one student, in Markdown."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from tictactoe_app.checker.app.verdict import CHALLENGES, Verdict
from tictactoe_app.checker.result import Result
from tictactoe_app.checker.text import printable

from .app_branches import entry_of, origin_of
from .app_text import board_lines, summary_of

MAX_NAME_CHARACTERS = 60  # a file's name may have 255 bytes, and a character takes up to four

_MARKUP = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f\ud800-\udfff]')
_DEVICE_ON_WINDOWS = re.compile(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))")
_CANT_TELL = '"Can\'t tell" is not a fault: the grader could not decide, so a person has to look.'


def feedback_text(title: str, result: Result) -> str:
    report = result.report
    blocks = [f"# Tic-tac-toe: {_escaped(title)}"]
    if report.error:
        blocks.append(f"It could not be run. {_escaped(report.error)}")
    else:
        blocks.append(summary_of(report))
        if any(each.is_met is None for each in report.verdicts.values()):
            blocks.append(_CANT_TELL)
    for number, verdict in report.verdicts.items():
        origin, entry = origin_of(result.versions[number]), entry_of(result.versions[number])
        if origin or not report.error:
            blocks.append(f"## Challenge {number}, {CHALLENGES[number].title}: {verdict.answer}")
            sentences = filter(None, [origin, entry and f"Run from {entry}"])
            blocks += (f"{_escaped(sentence)}." for sentence in sentences)
            blocks += _details(verdict)
    return "\n\n".join(blocks)


def feedback_file_names(titles: Iterable[str]) -> Iterator[str]:
    """Yields a different name for each title, which every system allows."""
    taken = set()
    for title in titles:
        stem = _NOT_IN_A_FILE_NAME.sub("-", title)[:MAX_NAME_CHARACTERS].strip(" .-") or "hand-in"
        name = stem = _DEVICE_ON_WINDOWS.sub("_", stem)
        count = 1
        while name.casefold() in taken:
            count += 1
            name = f"{stem} ({count})"
        taken.add(name.casefold())
        yield f"{name}.md"


def _details(verdict: Verdict) -> Iterator[str]:
    yield _escaped(verdict.why)
    if verdict.line:
        yield f"Where: {_escaped(verdict.file)}, line {verdict.line}"
    if verdict.has_steps:
        yield "\n".join(f"{n}. {_escaped(step.text)}" for n, step in enumerate(verdict.steps, 1))
        if boards := [line.rstrip() for line in board_lines(verdict)]:
            yield "\n".join(["```text", textwrap.dedent("\n".join(boards)), "```"])
    if verdict.expected:
        yield f"Expected: {_escaped(verdict.expected)}"
    if verdict.cause:
        yield f"Cause: {_escaped(verdict.cause)}"
    yield from (f"Remark: {_escaped(remark)}" for remark in verdict.remarks)


def _escaped(text: str) -> str:
    """Escapes the text, so that a student's words never become a link, a picture or HTML."""
    return _MARKUP.sub(r"\\\g<0>", printable(text))
