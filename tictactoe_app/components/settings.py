"""The opponent, self-play and the board's size.

The fields are uncontrolled, so that they respond without waiting for the server. Each carries the
server's value in `data-value`, and assets/scripts/fields.js keeps it in step with that.
"""

from collections.abc import Iterable
from typing import Any

import reflex as rx

from tictactoe_app.game.match import STRATEGIES
from tictactoe_app.game.size import MAX_SIDE
from tictactoe_app.state.computer import SPEEDS
from tictactoe_app.state.game import GameState

from .either import either, negated

sizes: Any = GameState.size_fields


def choice(
    label: str, options: Iterable[str], default: str, value: Any, on_change: Any
) -> rx.Component:
    return rx.el.div(
        rx.el.label(label, html_for=label.lower()),
        rx.el.select(
            *[rx.el.option(option.title(), value=option) for option in options],
            id=label.lower(),
            default_value=default,
            data_value=value,
            on_change=on_change,
        ),
        class_name="field",
    )


def size_field(label: str, field: str, smaller: str, larger: str) -> rx.Component:
    def nudge(text: str, name: str, is_larger: bool) -> rx.Component:
        event = GameState.nudge_size(field, is_larger)
        return rx.el.button(text, type="button", aria_label=name, on_click=event)

    is_side = field != "in_a_row"
    return rx.el.form(
        rx.el.label(label, html_for=field),
        rx.el.div(
            nudge("−", smaller, False),
            # Text, because a number input would hand over a blank or a typo as 0.
            rx.el.input(
                id=field,
                name="text",
                role="spinbutton",
                input_mode="numeric",
                auto_complete="off",
                placeholder="" if is_side else "auto",
                aria_valuemin=1,
                aria_valuemax=MAX_SIDE if is_side else sizes["longer_side"],
                aria_valuenow=sizes[field if is_side else "win_length"],
                data_value=sizes[field],
                on_blur=lambda text: GameState.resize(field, text),
            ),
            nudge("+", larger, True),
            class_name="stepper",
        ),
        class_name="field",
        on_submit=lambda form: GameState.resize(field, form.to(dict)["text"]),
    )


def settings() -> rx.Component:
    is_closed = negated(GameState.is_open)
    return rx.el.section(
        choice(
            "Computer",
            (*STRATEGIES, "off"),
            "minimax",
            GameState.opponent,
            GameState.choose_opponent,
        ),
        rx.el.label(
            rx.el.input(
                type="checkbox",
                aria_describedby="legend",
                data_value=GameState.show_values,
                on_change=GameState.choose_values,
            ),
            "Show values",
            class_name="toggle",
        ),
        size_field("Rows", "rows", "Remove a row", "Add a row"),
        size_field("Columns", "columns", "Remove a column", "Add a column"),
        size_field("In a row", "in_a_row", "Shorten the line", "Lengthen the line"),
        rx.el.button(
            either(GameState.self_play, "Pause", "Self-play"),
            on_click=GameState.choose_self_play(negated(GameState.self_play)),
            disabled=is_closed,
        ),
        rx.el.button(
            "Step",
            title="One move of self-play",
            on_click=GameState.step_self_play,
            disabled=is_closed,
        ),
        choice("Speed", SPEEDS, "normal", GameState.speed, GameState.choose_speed),
        aria_label="Settings",
        class_name="settings card",
    )
