"""Remarks on what was seen while the app ran, whichever challenge was being played."""

from collections.abc import Iterator, Mapping
from typing import Any

from tictactoe_app.checker.text import printable

from .errors import place_of

MAX_WARNINGS = 3  # Later ones often follow from the first.


class Remarks:
    """Collects them from the host's answers. Each is given only once."""

    def __init__(self) -> None:
        self._warnings: dict[str, str] = {}  # the remark, by React's words
        self._absent: dict[str, str] = {}  # by the name in the import
        self._others: list[str] = []
        self._given: set[str] = set()

    def read(self, answer: Mapping[str, Any]) -> None:
        for warning in answer["warnings"]:
            if len(self._warnings) < MAX_WARNINGS:
                words = printable(warning["message"])
                self._warnings.setdefault(words, f"React warns{place_of(warning)}: {words}")
        for each in answer["absent"]:
            self._absent.setdefault(each["name"], _about_absent(each, answer["is_lone"]))

    def add(self, remark: str) -> None:
        self._others.append(remark)

    def take_new(self) -> Iterator[str]:
        for remark in [*self._absent.values(), *self._warnings.values(), *self._others]:
            if remark not in self._given:
                self._given.add(remark)
                yield remark


def _about_absent(absent: Mapping[str, str], is_lone: bool) -> str:
    imports = printable(f'{absent["file"]} imports "{absent["name"]}"')
    if is_lone:
        return f"{imports}, which is not here, so it was graded without that file."
    return (
        f"{imports}, which is missing, so the app does not start as it was handed in. "
        "It was graded without that file."
    )
