"""What Show values, the review and Hint add to the game's page."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from tictactoe_app.components.board import Number
from tictactoe_app.components.controls import button
from tictactoe_app.components.either import either
from tictactoe_app.components.scripts import Checkbox, Watch
from tictactoe_app.components.settings import extra
from tictactoe_app.state.game import GameState
from tictactoe_app.state.views import Label

from .states.hint import HintState
from .states.review import ReviewState
from .states.show_values import ShowValuesState
from .states.turning_point import TurningPointState
from .states.values import ValuesState

values, verdict, hint = ValuesState.values, ReviewState.verdict, HintState.hint
RINGED = either(hint.square != -1, hint.square, verdict.better_move)
HAS_ADVICE = (hint.square != -1) | (verdict.advice != "")
EXPLANATION = either(
    ShowValuesState.show_values, ShowValuesState.full_explanation, GameState.status.explanation
)
SETTINGS = {  # that the tab keeps
    "show_values": ShowValuesState.show_values.to_string(),
    "values_for_review": ShowValuesState.values_for_review.to_string(),
}


def label_of(square: Number) -> Label:
    """Returns what an empty square shows: its move in the hint's line, or else its value."""
    value = _label(values.labels, square, otherwise=values.rest)
    shown = _label(hint.line, square, otherwise=value)
    is_hint, is_better = square == hint.square, square == verdict.better_move
    ring = f"{either(is_hint, ', hint', '')}{either(is_better, ', better move', '')}"
    return Label(
        classes=f"{shown.classes}{either(is_hint | is_better, ' ringed', '')}",
        text=f"{shown.text}",
        spoken=f"{ring}{shown.spoken}",
    )


def _label(labels: rx.Var[Any], square: Number, otherwise: rx.Var[Any]) -> ObjectVar[Label]:
    return (labels.to(dict)[square] | otherwise).to(ObjectVar, Label)


def hint_button() -> rx.Component:
    return button(
        "Hint",
        on_click=HintState.ask_for_hint,
        aria_pressed=HintState.hint.is_asked,
        is_on=GameState.controls.is_open,
    )


def review_button() -> rx.Component:
    title = "Show values, and go to the turning point"
    return rx.el.button("Review", title=title, on_click=TurningPointState.start_review)


def advice() -> rx.Component:
    review = either(verdict.advice, verdict.advice, TurningPointState.review_note)
    return rx.fragment(
        rx.el.p(values.summary, class_name="summary"),
        rx.el.p(review, class_name="note", aria_live="polite"),
        rx.el.p(hint.text, class_name="note hint", aria_live="polite"),
        Watch.create(value=ValuesState.values_wanted, on_change=ValuesState.find_values),
        Watch.create(value=ReviewState.review_wanted, on_change=ReviewState.check_history),
        Watch.create(value=HintState.hint_wanted, on_change=HintState.find_hint),
        Watch.create(
            value=TurningPointState.turning_point_due,
            on_change=TurningPointState.go_to_turning_point,
        ),
    )


def remark_on(step_number: rx.Var[int]) -> rx.Component:
    remarks = verdict.remarks.to(dict[int, str])
    is_neutral = verdict.neutral_steps.to(list[int]).contains(step_number)
    remark = rx.el.em(remarks[step_number], data_neutral=is_neutral)
    return rx.cond(remarks.contains(step_number), remark)


def review_footer() -> rx.Component:
    turning_point = rx.el.button(
        "Turning point",
        title="Go to just before the last mistake, or resize that changed the result",
        on_click=[GameState.jump_to(verdict.turning_point.to(int) - 1), rx.scroll_to("status")],
    )
    footer = rx.el.footer(rx.el.p(verdict.progress), rx.cond(verdict.turning_point, turning_point))
    return rx.cond(verdict.progress, footer)


def show_values() -> rx.Component:
    is_on = ShowValuesState.show_values
    box = Checkbox.create(
        value=is_on, answered=GameState.answered, on_choose=ShowValuesState.choose_values
    )
    return extra(rx.el.label(box, "Show values", class_name="toggle"), is_in_use=is_on)


def legend() -> rx.Component:
    text = (
        "Values are for the side to move: Win, Draw, Loss or ? (not proven), "
        "in so many moves by both sides. ★ marks the best."
    )
    return rx.cond(ShowValuesState.show_values, rx.el.p(text, class_name="legend"))
