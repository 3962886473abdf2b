"""The tutorial's `Square` and `Board`. assets/scripts/board.js adds the arrow keys."""

from typing import Any

import reflex as rx

from tictactoe_app.game import EMPTY
from tictactoe_app.state.game import GameState

from .either import either

view: Any = GameState.board
hints: Any = GameState.hints
ROWS, COLUMNS = view["rows"].length(), view["rows"][0].length()


def square(mark: Any, row: Any, column: Any) -> rx.Component:
    index = (row - 1) * COLUMNS + column - 1
    is_last, is_lit = index == view["last_move"], view["lit"].contains(index)
    has_hint, hint = hints.contains(index), hints[index]
    state = either(mark == EMPTY, "empty", mark)
    remarks = either(has_hint, hint[2], either(is_last, ", last move", ""))
    return rx.el.div(
        rx.el.button(
            either(has_hint, hint[1], either(mark == EMPTY, "", mark)),
            class_name=[
                "square",
                state,
                either(has_hint, hint[0], either(is_last, "last", "")),
                either(is_lit, "lit", ""),
            ],
            aria_label=f"Row {row}, column {column}: {state}{remarks}"
            + either(is_lit, ", in the line", ""),
            tab_index=-1,
            on_click=GameState.play(row, column, GameState.step_number),
        ),
        role="gridcell",
    )


def board_row(marks: Any, row_index: Any) -> rx.Component:
    return rx.el.div(
        rx.foreach(marks.split(), lambda mark, index: square(mark, row_index + 1, index + 1)),
        role="row",
    )


def board() -> rx.Component:
    return rx.el.div(
        rx.el.div(
            rx.el.div(rx.foreach(view["rows"], board_row), role="grid", aria_label="Board"),
            rx.el.svg(
                rx.el.svg.path(d=view["strike"]),
                class_name="strike",
                view_box=f"0 0 {COLUMNS} {ROWS}",
                aria_hidden=True,
            ),
            class_name="board",
            key=f"{ROWS}x{COLUMNS}",  # a new board replaces the old one, rather than sliding
            style={"--rows": ROWS, "--columns": COLUMNS},
            data_next=either(view["playable"], either(GameState.x_is_next, "X", "O"), ""),
            data_reply=view["is_reply"],
        ),
        class_name="frame",
    )
