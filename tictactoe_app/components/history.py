"""The list of steps, for time travel."""

import reflex as rx
from reflex.vars import ArrayVar

from tictactoe_app.state.game import GameState

from .either import either


def step(entry: ArrayVar[tuple[int, str]]) -> rx.Component:
    number, detail = entry[0], entry[1]
    return rx.el.li(
        rx.cond(
            number == GameState.step_number,
            rx.el.strong(f"You are at move #{number} {detail}"),
            rx.el.button(
                either(number == 0, "Go to game start", f"Go to move #{number} {detail}"),
                on_click=GameState.jump_to(number),
            ),
        )
    )


def history() -> rx.Component:
    return rx.el.section(
        rx.el.button(
            "Newest first", aria_pressed=GameState.newest_first, on_click=GameState.toggle_order
        ),
        rx.el.ol(rx.foreach(GameState.steps, step)),
    )
