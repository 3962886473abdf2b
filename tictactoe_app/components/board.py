"""The tutorial's `Square` and `Board`."""

import reflex as rx
from reflex.vars import NumberVar, StringVar

from tictactoe_app.game import EMPTY
from tictactoe_app.state.game import GameState

from .either import either


def square(mark: StringVar[str], index: NumberVar[int]) -> rx.Component:
    row, column = index // GameState.columns + 1, index % GameState.columns + 1
    place = f"Row {row}, column {column}"
    return rx.el.button(
        either(mark == EMPTY, "", mark),
        class_name=either(GameState.lit_squares.contains(index), "square lit", "square"),
        aria_label=f"{place}: {either(mark == EMPTY, 'empty', mark)}",
        on_click=GameState.play(row, column),
    )


def board() -> rx.Component:
    return rx.el.div(
        rx.foreach(GameState.squares, square),
        class_name="board",
        style={"--columns": GameState.columns},
    )
