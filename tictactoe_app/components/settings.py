"""The game, the opponent and the board's size, and under More the rest."""

from typing import Any

import reflex as rx

from tictactoe_app.game.size import MAX_SIDE
from tictactoe_app.state.game import GameState
from tictactoe_app.state.new_game import GAMES, NewGameState
from tictactoe_app.thinking.computer import SPEEDS

from .controls import button
from .either import either, negated
from .scripts import More, Select, Stepper, Toggle


def choice(label: str, **props: Any) -> rx.Component:
    select = Select.create(name=label.lower(), answered=GameState.answered, **props)
    return rx.el.div(rx.el.label(label, html_for=label.lower()), select, class_name="field")


def size_field(label: str, name: str, **props: Any) -> rx.Component:
    """Challenge 6: a field for Rows, Columns or In a row."""
    stepper = Stepper.create(
        name=name,
        answered=GameState.answered,
        on_enter=lambda text: GameState.resize(name, text),
        on_nudge=lambda larger, typed: GameState.nudge_size(name, larger, typed),
        **props,
    )
    return rx.el.div(rx.el.label(label, html_for=name), stepper, class_name="field")


def side_field(noun: str, value: rx.Var[int]) -> rx.Component:
    words = {"smaller": f"Remove a {noun}", "larger": f"Add a {noun}"}
    name = f"{noun}s"
    return size_field(name.title(), name, value=value.to_string(), now=value, max=MAX_SIDE, **words)


def extra(*content: rx.Component, is_in_use: Any = False) -> rx.Component:
    """Folds a control away under More, unless it is in use."""
    return rx.el.div(*content, class_name=["extra", either(is_in_use, "in-use", "")])


def game_and_computer() -> rx.Component:
    return rx.el.div(
        choice(
            "Game",
            options={name: name for name in (*GAMES, NewGameState.game_name)},
            value=NewGameState.game_name,
            on_choose=NewGameState.choose_game,
        ),
        choice(
            "Computer",
            options=GameState.controls.opponents,
            value=GameState.opponent,
            on_choose=GameState.choose_opponent,
        ),
        class_name="choices",
    )


def size_fields() -> rx.Component:
    view = GameState.controls
    in_a_row = size_field(
        "In a row",
        "in_a_row",
        value=view.in_a_row,
        now=view.win_length,
        max=view.longer_side,
        smaller="Shorten the line",
        larger="Lengthen the line",
    )
    return rx.el.div(
        side_field("row", GameState.size.rows),
        side_field("column", GameState.size.columns),
        extra(in_a_row, is_in_use=view.in_a_row),
    )


def self_play() -> rx.Component:
    """Challenge 7: the controls for self-play."""
    is_open = GameState.controls.is_open
    speeds = {speed: speed.title() for speed in SPEEDS}
    return extra(
        Toggle.create(
            off="Self-play",
            on="Pause",
            value=GameState.controls.is_self_playing,
            answered=GameState.answered,
            on_choose=GameState.choose_self_play,
            custom_attrs={"aria-disabled": negated(is_open)},
        ),
        button(
            "Step", title="One move of self-play", on_click=GameState.step_self_play, is_on=is_open
        ),
        choice("Speed", options=speeds, value=GameState.speed, on_choose=GameState.choose_speed),
        is_in_use=GameState.controls.is_self_playing,
    )


def settings(
    show_values: rx.Component, set_up_button: rx.Component, legend: rx.Component
) -> rx.Component:
    # Self-play opens More, so that Step is still there after Pause.
    more = More.create(opens=GameState.controls.is_self_playing)
    return rx.el.section(
        game_and_computer(),
        size_fields(),
        rx.el.p(GameState.controls.cap, class_name="cap", aria_live="polite"),
        rx.el.div(more, show_values, extra(set_up_button), class_name="more-row"),
        self_play(),
        legend,
        aria_label="Settings",
        class_name="settings",
    )
