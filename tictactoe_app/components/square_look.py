"""What a square shows beyond its mark: highlights, a value, and its name for screen readers."""

from typing import NamedTuple

import reflex as rx

from tictactoe_app.game import EMPTY
from tictactoe_app.state.views import Label

from .either import either


class SquareLook(NamedTuple):
    text_if_empty: str  # such as "Win in 3", with Show values on
    classes: list[str]
    name: str


def square_look(
    value: rx.Var[str], place: str, is_last: rx.Var[bool], is_in_line: rx.Var[bool], label: Label
) -> SquareLook:
    is_empty = value == EMPTY
    content = either(is_empty, "empty", value)
    highlight = either(is_empty, label.classes, either(is_last, "last", ""))
    remarks = either(is_empty, label.spoken, either(is_last, ", last move", ""))
    return SquareLook(
        label.text,
        ["square", content, highlight, either(is_in_line, "lit", "")],
        f"{place}: {content}{remarks}{either(is_in_line, ', in the line', '')}",
    )
