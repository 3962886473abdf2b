"""Describes an error that an app has thrown."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from tictactoe_app.checker.sandbox.reply import printable

# React's production build gives a number in place of each message.
_REACT_ERRORS = {
    "31": "an object was given to React to show, where it needs a text or an element",
    "130": "a component is undefined, as when an import or an export is wrong",
    "185": "too many updates in a row, as when an effect always sets state",
    "300": "a component used fewer hooks than the time before",
    "301": "too many re-renders, as when state is set during rendering",
    "310": "a component used more hooks than the time before",
    "321": "a hook was called outside a component",
}


class ThrownError(NamedTuple):
    text: str  # such as "TypeError: x is not a function"
    file: str = ""
    line: int | None = None

    @property
    def place(self) -> str:
        return f" on line {self.line} of {self.file}" if self.line else ""


def read_thrown(error: Mapping[str, Any]) -> ThrownError:
    """Reads what `describeError` in js/modules.js returns."""
    text = f"{error['name']}: {error['message']}".removesuffix(".")
    if number := re.match(r"Error: Minified React error #(\d+)", text):
        text = f"React's error {number[1]}: {_REACT_ERRORS.get(number[1], 'see its documentation')}"
    return ThrownError(printable(text), printable(error.get("file", "")), error.get("line"))
