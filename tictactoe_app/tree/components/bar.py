"""The Game tree page's one bar of controls, and the sentence that goes with them."""

from typing import Any

import reflex as rx

from tictactoe_app.components.either import either, negated
from tictactoe_app.tree.views.choices import LIMITS, ORDERS

from .boards import VIEW, play_link
from .script import PAGE, Bar, in_browser, is_known


def bar(facts: rx.Component) -> rx.Component:
    is_walking = PAGE.step.bool()
    return Bar.create(
        rx.el.div(
            tick("Show code", PAGE.shows_code, in_browser("showCode")),
            tick("Hide scores", is_on("hide_scores"), in_browser("hideScores")),
            tick("Alpha-beta", is_on("alpha_beta"), in_browser("changeSearch", "alpha_beta")),
            select("Move order", "order", ORDERS),
            select("Depth limit", "limit", LIMITS),
            class_name="tree-options",
        ),
        rx.el.div(
            walk_button("Previous call", in_browser("stepBy", -1), is_walking, "ArrowLeft"),
            walk_button("Next call", in_browser("stepBy", 1), PAGE.has_next, "ArrowRight"),
            walk_button("Stop", in_browser("stopWalk"), is_walking, "Escape"),
            rx.el.p(sentence(), aria_live="polite", data_walking=is_walking),
            class_name="tree-walk",
        ),
        facts,
    )


def is_on(name: str) -> object:
    return PAGE.choices[name] == "on"


def tick(label: str, is_ticked: Any, on_change: Any) -> rx.Component:
    box = rx.el.input(type="checkbox", checked=is_ticked, on_change=on_change)
    return rx.el.label(box, label, class_name="tree-tick")


def select(label: str, name: str, options: dict[str, str]) -> rx.Component:
    return rx.el.div(
        rx.el.label(label, html_for=f"tree-{name}"),
        rx.el.select(
            *[rx.el.option(text, value=value) for value, text in options.items()],
            value=PAGE.choices[name],
            on_change=in_browser("changeSearch", name),
            custom_attrs={"id": f"tree-{name}"},
        ),
    )


def walk_button(label: str, on_click: Any, is_possible: object, key: str) -> rx.Component:
    return rx.el.button(
        label,
        aria_disabled=negated(is_possible),
        aria_keyshortcuts=key,
        on_click=on_click,
    )


def sentence() -> rx.Component:
    note = VIEW.note
    about_a_board = rx.fragment(
        either(VIEW.is_whole, "", "The search's first cut is below. "),
        either(VIEW.is_whole & note.alpha_and_beta, f"{note.alpha_and_beta}. ", ""),
        f"{note.text} ",
        rx.cond(VIEW.is_whole, play_link(note)),
    )
    help_text = either(
        PAGE.choices["hide_scores"],
        "Work out a board's score, then press the board to see it.",
        "Choose a board to open its moves, or follow the search with Next call.",
    )
    not_yet = rx.fragment("The search has not scored this board yet. ", play_link(note))
    without_score = rx.cond(PAGE.step & note, not_yet, rx.el.span(help_text))
    return rx.cond(
        PAGE.explains_step,
        rx.fragment(PAGE.step.sentence),
        rx.cond(note & is_known(note.line), about_a_board, without_score),
    )
