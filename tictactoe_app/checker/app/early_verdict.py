"""Ends the check of a challenge early, by an exception that holds the verdict."""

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
    position: Position | None = None  # the one in which the computer made a wrong move
    doubt: str = ""  # a reason why the app may not be at fault


class EarlyVerdict(Exception):
    """Raised when a check has its answer before its end: "not met" or "can't tell"."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.why)
        self.verdict = verdict


class AppFroze(EarlyVerdict):
    """Raised when the app did not answer in time."""


def cant_tell(why: str) -> EarlyVerdict:
    return EarlyVerdict(Verdict(None, why))


def as_clause(sentence: str) -> str:
    """Returns a sentence in the form that it has inside another."""
    first_word = sentence.split(" ", 1)[0]
    start = sentence[0] if first_word in ("X", "O", "Switch") else sentence[0].lower()
    return start + sentence[1:].removesuffix(".")


@contextmanager
def setup_steps() -> Iterator[None]:
    """Marks steps that only lead up to a check. A fault in them gives "can't tell".

    Such a fault belongs to another challenge.
    """
    try:
        yield
    except EarlyVerdict as early:
        if early.verdict.is_met is None:
            raise
        why = f"It could not be tried, because {as_clause(early.verdict.why)}."
        raise EarlyVerdict(replace(early.verdict, is_met=None, why=why, position=None)) from None
