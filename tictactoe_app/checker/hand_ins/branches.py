"""Chooses the branch on which each challenge is graded."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

_WORDS = ("one", "two", "three", "four", "five", "six", "seven")
_CHALLENGE = r"(?:cha?l[a-z]*?|(?<![a-z])ch)"  # also misspelt, or cut short
_NUMBER = rf"(?:0?[1-7](?!\d|x\d)|(?:{'|'.join(_WORDS)})(?![a-z]))"  # but not the 4 of 4x4
_NUMBERS = rf"{_NUMBER}(?:(?:[\W_]|and|to|challenge)+{_NUMBER})*"
_NAME = re.compile(
    rf"{_CHALLENGE}[\W_]*(?:no[\W_]*)?({_NUMBERS})|^({_NUMBERS})(?:[\W_]*challenges?)?$"
)


class Branch(NamedTuple):
    name: str
    commit: str  # empty before the first commit
    time: datetime | None = None  # of that commit
    remote: str = ""  # such as "origin", for a branch that is not a local one
    is_checked_out: bool = False

    @property
    def full_name(self) -> str:
        return f"{self.remote}/{self.name}" if self.remote else self.name


class BranchChoice(NamedTuple):
    branch: Branch
    is_own: bool  # whether its name has the challenge's number
    alternatives: tuple[Branch, ...] = ()  # other branches with that number, at other commits


def challenges_in(branch_name: str) -> list[int]:
    """Returns the challenges that a name is for: 6 and 7 for "Challenge_6-7"."""
    if not (found := _NAME.search(branch_name.lower())):
        return []
    numbers: list[int] = []
    for word in re.findall(_NUMBER, found[1] or found[2]):
        number = _WORDS.index(word) + 1 if word in _WORDS else int(word)
        if numbers and number <= numbers[-1]:  # "challenge-3-2" is a second try at 3
            break
        numbers.append(number)
    return numbers


def choose_branch(challenge: int, branches: Sequence[Branch], default: Branch) -> BranchChoice:
    """Returns the challenge's own branch, else the next later challenge's, else the default."""
    later = [n for each in branches for n in challenges_in(each.name) if n >= challenge]
    if not later:
        return BranchChoice(default, is_own=False)
    named = [each for each in branches if min(later) in challenges_in(each.name)]
    best = max(named, key=_preference)
    alternatives = tuple(each for each in named if each.commit != best.commit)
    return BranchChoice(best, min(later) == challenge, alternatives)


def default_branch(branches: Sequence[Branch], name: str) -> Branch:
    """Returns the branch that the repository calls its default, else the likeliest one."""
    usual = [name, "main", "master"]
    return max(branches, key=lambda each: ([each.name == n for n in usual], _preference(each)))


def _preference(branch: Branch) -> tuple[object, ...]:
    """Returns a key to sort by. Among the branches for a challenge, the greatest is graded."""
    return (
        -len(challenges_in(branch.name)),
        branch.is_checked_out,
        branch.remote in ("", "origin"),
        bool(_NAME.fullmatch(branch.name.lower())),  # "challenge-3" before "challenge-3-old"
        not branch.remote,
        branch.time.timestamp() if branch.time else 0,
    )
