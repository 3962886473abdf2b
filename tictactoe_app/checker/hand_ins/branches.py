"""Branches and tags: which challenge a name is for, and how each stood at a deadline."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import dropwhile
from typing import NamedTuple

_WORDS = ("one", "two", "three", "four", "five", "six", "seven")
_CHALLENGE = r"(?:ch[ae]?l[a-z]{0,4}g[a-z]{0,2}|chall?|(?<![a-z])ch)"  # also misspelt, or cut short
_DIGIT = r"0?[1-7](?!\d|x\d|st\b|nd|rd|th\b)"  # but not the 4 of 4x4, or the 2 of 2nd
_WORD = rf"(?:{'|'.join(_WORDS)})(?![a-z])"
_BETWEEN = r"(?:[-_,&+]|and|to|through|challenge)+"
_NUMBERS = rf"{_DIGIT}(?:{_BETWEEN}{_DIGIT})*|{_WORD}(?:{_BETWEEN}{_WORD})*"
_NAME = re.compile(
    rf"{_CHALLENGE}[\W_]*(?:n[or][\W_]*)?({_NUMBERS})|^({_NUMBERS})[\W_]*challenges?$"
)


class Commit(NamedTuple):
    hash: str
    time: datetime  # when it was committed, which a rebase changes
    author_time: datetime


class Reference(NamedTuple):
    """A branch or a tag."""

    name: str
    history: tuple[Commit, ...]  # its commit, that one's first parent, and so on
    remote: str = ""  # "origin", for a branch that is not a local one
    is_tag: bool = False
    is_default: bool = False
    is_checked_out: bool = False
    has_begun: bool = True  # False if it had no commit of its own by the deadline

    @property
    def commit(self) -> Commit:
        return self.history[0]

    @property
    def full_name(self) -> str:
        return f"{self.remote}/{self.name}" if self.remote else self.name

    @property
    def challenges(self) -> list[int]:
        """Those whose own branch it is."""
        return challenges_in(self.name) if self.has_begun and not self.is_tag else []


def challenges_in(name: str) -> list[int]:
    """Returns the challenges that a name is for: 6 and 7 for "Challenge_6-7"."""
    if not (found := _NAME.search(name.lower())):
        return []
    text = found[1] or found[2]
    numbers: list[int] = []
    for word in re.findall(rf"{_DIGIT}|{_WORD}", text):
        number = _WORDS.index(word) + 1 if word in _WORDS else int(word)
        if numbers and number <= numbers[-1]:  # "challenge-3-2" is a second try at 3
            break
        numbers.append(number)
    is_a_range = len(numbers) == 2 and not re.search(r"[,&+]|and|challenge", text)
    return list(range(numbers[0], numbers[1] + 1)) if is_a_range else numbers


def is_only_a_challenge(name: str) -> bool:
    """Returns True for "Challenge-3", and False for "challenge-3-old" or "ann-challenge-3"."""
    return bool(_NAME.fullmatch(name.lower()))


def as_they_stood(
    references: Sequence[Reference], is_late: Callable[[Commit], bool]
) -> list[Reference]:
    """Takes each reference back past its late commits. One that has no others is left out."""
    earlier = []
    for reference in references:
        history = tuple(dropwhile(is_late, reference.history))
        if history == reference.history:
            earlier.append(reference)
        elif history:
            is_borrowed = any(_came_first(other, reference, history[0]) for other in references)
            has_begun = reference.is_default or not is_borrowed
            earlier.append(reference._replace(history=history, has_begun=has_begun))
    return earlier


def _came_first(other: Reference, branch: Reference, commit: Commit) -> bool:
    """Returns whether the commit was made on `other`. Git does not record that.

    A commit that two branches share is taken to be the default's, or the earlier challenge's.
    """
    if other.is_tag or other.name == branch.name or commit not in other.history:
        return False
    if other.challenges:
        return not branch.challenges or other.challenges[0] < branch.challenges[0]
    return other.is_default or other.commit == commit
