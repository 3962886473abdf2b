"""Reads the choices in a tree's address, such as `?alpha_beta=on&limit=2&line=4-0`."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from tictactoe_app.game import Square
from tictactoe_app.tree.recorder.recording import Variant

from .examples import EXAMPLES

ORDERS = {"": "Row by row", "centre": "Centre, corners, edges"}
LIMITS = {"": "None"} | {str(depth): str(depth) for depth in range(1, 10)}

_LINE = "[0-9]{1,3}(-[0-9]{1,3}){0,8}"

# For each name: a pattern for its values, and the same in words.
_FORMS = {
    "alpha_beta": ("on", "on"),
    "hide_scores": ("on", "on"),
    "order": ("|".join(ORDERS), "centre"),
    "limit": ("|".join(LIMITS), "a number from 1 to 9"),
    "line": (_LINE, "at most nine squares, as 4-0"),
    "example": ("|".join(EXAMPLES), f"one of {', '.join(EXAMPLES)}"),
    # The browser alone acts on these three.
    "code": ("on", "on"),
    "step": ("[1-9][0-9]{0,8}", "a number from 1 up"),
    "revealed": (f"(top|{_LINE})(,(top|{_LINE}))*", "a list of boards, as top,4,4-0"),
}


class Choices(NamedTuple):
    is_pruning: bool
    is_hiding: bool
    variant: Variant
    line: tuple[Square, ...]
    example: str


def read_choices(query: str) -> Choices:
    given = dict(parse_qsl(query))
    for name, (form, words) in _FORMS.items():
        if name in given and not re.fullmatch(form, given[name]):
            raise ValueError(f"In the address, {name} should be {words}, or be left out.")
    limit = int(given["limit"]) if "limit" in given else None
    line = tuple(map(int, given["line"].split("-"))) if "line" in given else ()
    variant = Variant("order" in given, limit)
    example = given.get("example", "")
    return Choices("alpha_beta" in given, "hide_scores" in given, variant, line, example)


def write_choices(choices: Choices) -> str:
    values = {
        "alpha_beta": choices.is_pruning and "on",
        "hide_scores": choices.is_hiding and "on",
        "order": choices.variant.is_centre_first and "centre",
        "limit": choices.variant.depth_limit,
        "line": write_line(choices.line),
        "example": choices.example,
    }
    return urlencode({name: value for name, value in values.items() if value})


def write_line(moves: tuple[Square, ...]) -> str:
    """Returns the moves as the address writes them. The page uses this as a board's id."""
    return "-".join(map(str, moves))
