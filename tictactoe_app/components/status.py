"""What the page says: above the board, below it, and when something is wrong."""

import reflex as rx
from reflex.vars import ObjectVar

from tictactoe_app.state.game import GameState
from tictactoe_app.state.status import StatusView

from .either import either
from .scripts import ConnectionNotice, Notice


def status(
    view: ObjectVar[StatusView], x_is_next: rx.Var[bool], is_loaded: rx.Var[bool]
) -> rx.Component:
    next_player = either(x_is_next, "X", "O")
    result = either(view.winner, f"Winner: {view.winner}", "Draw")
    headline = either(view.is_over, result, f"Next player: {next_player}")
    detail = rx.el.span(
        view.detail, key=headline, data_thinking=view.thinking, data_over=view.is_over
    )
    return rx.el.div(
        rx.el.span(
            class_name=["badge", either(view.is_over, view.winner, next_player)], aria_hidden=True
        ),
        rx.el.p(
            rx.el.strong(either(is_loaded, f"{headline} ", "Loading the game…")),
            rx.cond(is_loaded, detail),
            role="status",
            id="status",
            tab_index=-1,
        ),
        rx.el.p(view.sides, class_name="sides"),
        rx.el.p(view.announcement, class_name="spoken", aria_live="polite", aria_atomic=True),
        class_name="status",
    )


def commentary(
    view: ObjectVar[StatusView],
    explanation: rx.Var[str],
    advice: rx.Component,
    has_advice: rx.Var[bool],
) -> rx.Component:
    """Shows the advice if there is any, or else the computer's comment on its move."""
    comment = rx.el.p(explanation, class_name="explanation")
    return rx.el.div(
        advice,
        rx.cond(~view.is_fallback & ~has_advice, comment),
        rx.el.p(view.note, class_name="note", aria_live="polite"),
        class_name="commentary",
    )


def notices(view: ObjectVar[StatusView], fix_link_button: rx.Component) -> rx.Component:
    dismiss = [GameState.dismiss_error, rx.set_focus("status")]
    return rx.el.div(
        ConnectionNotice.create(),
        rx.cond(
            GameState.error + GameState.note,
            Notice.create(
                rx.cond(GameState.bad_link, fix_link_button),
                rx.el.button("×", aria_label="Dismiss", class_name="dismiss", on_click=dismiss),
                text=GameState.error + GameState.note,
                class_name=["notice", either(GameState.error, "error", "")],
            ),
        ),
        rx.cond(
            view.is_fallback, Notice.create(text=view.explanation, class_name="notice explanation")
        ),
        class_name="notices",
    )
