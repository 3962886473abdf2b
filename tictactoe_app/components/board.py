"""The tutorial's `Square` and `Board`. As there, they draw the props that they are handed."""

from collections.abc import Callable
from decimal import Decimal

import reflex as rx
from reflex.event import EventSpec
from reflex.vars import NumberVar, ObjectVar

from tictactoe_app.game import EMPTY, Size
from tictactoe_app.state.views import BoardView, Label

from .either import either
from .scripts import Frame, OwnMarks
from .square_look import SquareLook, square_look

Number = NumberVar[int | float | Decimal]  # what arithmetic in the browser gives


def square(value: rx.Var[str], on_square_click: list[EventSpec], look: SquareLook) -> rx.Component:
    return rx.el.button(
        either(value == EMPTY, look.text_if_empty, value),
        on_click=on_square_click,
        class_name=look.classes,
        aria_label=look.name,
        tab_index=-1,  # The arrow keys move between squares, so the board is one stop for Tab.
    )


def board(
    view: ObjectVar[BoardView],
    size: ObjectVar[Size],
    on_play: Callable[[Number], EventSpec],
    answered: rx.Var[str],
    label_of: Callable[[Number], Label],
    point_at: Number,
) -> rx.Component:
    """Draws the board. `label_of` says what an empty square shows, and `point_at` stays in view."""
    rows, columns = view.rows.length(), size.columns.to(int)
    own_marks = OwnMarks(view.rows, view.next_marks, answered)

    def square_at(value: rx.Var[str], row: Number, column: Number) -> rx.Component:
        index = (row - 1) * columns + column - 1
        look = square_look(
            value,
            place=f"Row {row}, column {column}",
            is_last=index == view.last_move,
            is_in_line=view.lit.contains(index),
            label=label_of(index),
        )
        # `on_play` tells the server, and `own_marks` shows the mark before the server has answered.
        on_square_click = [on_play(index), own_marks.add(row, column)]
        return rx.el.div(square(value, on_square_click, look), role="gridcell")

    def board_row(values: rx.Var[list[str]], row: Number) -> rx.Component:
        squares = rx.foreach(values, lambda value, column: square_at(value, row + 1, column + 1))
        return rx.el.div(squares, role="row")

    return Frame.create(
        rx.el.div(
            rx.cond(view.is_large, rx.fragment(numbers("across", columns), numbers("down", rows))),
            rx.el.div(rx.foreach(own_marks.rows, board_row), role="grid", aria_label="Board"),
            rx.el.svg(
                rx.el.svg.path(d=view.strike),
                class_name="strike",
                view_box=f"0 0 {columns} {rows}",
                aria_hidden=True,
            ),
            class_name=["board", either(view.is_large, "large", "")],
            key=f"{rows}x{columns}",  # a new board replaces the old one, rather than sliding
            style={"--rows": rows, "--columns": columns},
            data_next=view.next_marks.to(str)[0],
            data_reply=view.is_reply,
        ),
        rows=rows,
        columns=columns,
        show=either(point_at >= 0, point_at, view.last_move),
    )


def numbers(direction: str, count: Number) -> rx.Component:
    each = rx.foreach(rx.Var.range(1, count + 1), lambda number: rx.el.span(number))
    return rx.el.div(each, class_name=f"numbers {direction}", aria_hidden=True)
