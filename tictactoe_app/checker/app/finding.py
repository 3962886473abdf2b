"""How a check ends early: it raises a Finding, which holds the verdict."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from tictactoe_app.game import Position

from .verdict import Verdict


class Fault(NamedTuple):
    """What went wrong at the last step."""

    why: str
    expected: str = ""
    expected_board: Position | None = None
    position: Position | None = None  # in which the computer erred
    doubt: str = ""  # why it may be no fault of the app's


class Finding(Exception):
    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.why)
        self.verdict = verdict


class Froze(Finding):
    """The app did not answer in time."""


def cant_tell(why: str) -> Finding:
    return Finding(Verdict(None, why))


def as_clause(sentence: str) -> str:
    """Returns a sentence in the form that it has inside another."""
    first_word = sentence.split(" ", 1)[0]
    start = sentence[0] if first_word in ("X", "O", "Switch") else sentence[0].lower()
    return start + sentence[1:].removesuffix(".")


@contextmanager
def preparing() -> Iterator[None]:
    """Marks steps that only lead up to a check. A fault in them is another challenge's."""
    try:
        yield
    except Finding as finding:
        if finding.verdict.is_met is None:
            raise
        why = f"It could not be tried, because {as_clause(finding.verdict.why)}."
        raise Finding(replace(finding.verdict, is_met=None, why=why, position=None)) from None
