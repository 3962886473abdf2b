"""Show code: the search's function beside its tree, with the line that a step stands for."""

import reflex as rx

from tictactoe_app.components.either import either
from tictactoe_app.tree.views.code import CodeLine

from .boards import VIEW
from .script import PAGE, CodeLines

FROM_OUTSIDE = "Depth limit and Move order are applied from outside this code."


def code_panel() -> rx.Component:
    return rx.el.section(
        variables(),
        rx.cond(VIEW.code.error, rx.el.p(VIEW.code.error, role="alert")),
        CodeLines.create(rx.foreach(VIEW.code.lines, code_line)),
        rx.el.p(FROM_OUTSIDE, class_name="tree-code-note"),
        aria_label="Code",
        class_name="tree-code card",
    )


def variables() -> rx.Component:
    values = rx.foreach(PAGE.step.variables, lambda text: rx.el.samp(text, " "))
    hint = rx.el.span(f"{VIEW.code.name} in minimax.py. Press Next call to follow it.")
    return rx.el.p(rx.cond(PAGE.step, values, hint), class_name="tree-variables")


def code_line(line: CodeLine) -> rx.Component:
    is_current = PAGE.step & (PAGE.step.code_line == line.number)
    return rx.el.li(
        rx.el.code(line.text),
        custom_attrs={"style": {"--indent": line.indent}},
        aria_current=either(is_current, "step", None),
        data_number=line.number,
        data_kind=line.kind,
    )
