"""Describes an error that an app has thrown."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tictactoe_app.checker.text import printable


class ThrownError(NamedTuple):
    text: str  # such as "TypeError: x is not a function"
    file: str = ""
    line: int | None = None

    @property
    def place(self) -> str:
        return place_of(self._asdict())


def place_of(where: Mapping[str, Any]) -> str:
    return printable(f" on line {where['line']} of {where['file']}") if where["line"] else ""


def read_thrown(error: Mapping[str, Any]) -> ThrownError:
    """Reads what `describe` in js/program.js returns."""
    text = ": ".join(filter(None, [error["name"], error["message"]])).removesuffix(".")
    return ThrownError(printable(text), printable(error["file"]), error["line"])
