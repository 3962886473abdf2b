"""The list of steps, for time travel."""

from typing import Any

import reflex as rx

from tictactoe_app.state.game import GameState

from .either import either


def step(view: Any) -> rx.Component:
    number, mark, detail, mistake = view[0], view[1], view[2], view[3]
    is_current = number == GameState.step_number
    invitation = either(number == 0, "Go to game start", f"Go to move #{number}")
    return rx.el.li(
        rx.el.button(
            either(is_current, f"You are at move #{number} ", f"{invitation} "),
            rx.el.span(f"{mark} {detail} ", data_mark=mark, aria_hidden=number == 0),
            rx.cond(mistake, rx.el.em(mistake)),
            aria_current=either(is_current, "step", "false"),
            on_click=GameState.jump_to(number),
        ),
        key=number,
    )


def history() -> rx.Component:
    return rx.el.section(
        rx.el.header(
            rx.el.h2("History", id="history-title"),
            rx.el.button(
                "Newest first",
                class_name="quiet",
                aria_pressed=GameState.newest_first,
                on_click=GameState.toggle_order,
            ),
        ),
        rx.el.ol(rx.foreach(GameState.steps, step)),
        rx.el.p(
            "Values are for the side to move: Win, Draw, Loss or ? (not proven), "
            "in so many moves by both sides. ★ marks the best.",
            id="legend",
            hidden=either(GameState.show_values, False, True),
        ),
        aria_labelledby="history-title",
        class_name="history card",
    )
