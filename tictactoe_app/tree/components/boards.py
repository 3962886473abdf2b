"""The game tree: one row a level, and in it a small board for each move."""

import reflex as rx

from tictactoe_app.components.either import either, negated
from tictactoe_app.components.masthead import in_site, link
from tictactoe_app.tree.views.drawings import Drawing, Start
from tictactoe_app.tree.views.rows import BranchView, Note, RowView

from .script import PAGE, Rows, in_browser, is_known

svg = rx.el.svg
VIEW = PAGE.view


def tree() -> rx.Component:
    sizes = {"--aspect": VIEW.start.aspect, "--columns": VIEW.columns, "--rows": VIEW.rows.length()}
    return rx.el.div(
        start_drawing(VIEW.start),
        Rows.create(rx.foreach(VIEW.rows, row)),
        class_name=either(VIEW.is_whole, "tree-rows tree-whole", "tree-rows tree-by-line"),
        custom_attrs={"style": sizes},
        data_large=VIEW.start.is_large,
    )


def row(view: RowView) -> rx.Component:
    side = either(view.is_maximizing, "MAX", "MIN")
    return rx.el.li(
        svg(
            rx.foreach(view.boards, edge),
            view_box=f"0 0 {VIEW.columns} 1",
            preserve_aspect_ratio="none",
            class_name="tree-edges",
            aria_hidden=True,
        ),
        rx.el.h2(rx.el.b(side), " ", rx.el.span(f"depth {view.depth}")),
        rx.el.div(
            rx.foreach(view.boards, board),
            class_name="tree-boards",
            role="group",
            aria_label=f"Depth {view.depth}",
        ),
        rx.foreach(view.notes, lambda note: row_note(note, view.depth)),
        custom_attrs={"style": {"--room": view.board_width}},
        data_side=side,
    )


def row_note(note: Note, depth: int) -> rx.Component:
    text = rx.el.div(
        rx.cond(note.alpha_and_beta, rx.el.samp(note.alpha_and_beta)),
        rx.el.p(note.text, data_cut=note.is_cut),
        class_name="tree-choice",
    )
    return rx.fragment(
        rx.cond(is_known(note.line), text),
        play_link(note, rx.el.span(f", depth {depth}", class_name="spoken")),
    )


def play_link(note: Note, *more: rx.Component) -> rx.Component:
    label = either(note.is_over, "Open in the game", "Play from here")
    address = in_site(f"/#{note.game_link}")
    return link(label, *more, href=address, on_click=in_browser("replaceGame"))


def board(view: BranchView) -> rx.Component:
    known = is_known(view.line)
    so_far = either(PAGE.step, PAGE.step.best_so_far[view.line], "")
    return rx.el.button(
        rx.cond(is_backed_up(view), rx.el.mark("↑ backed up")),
        picture(view.drawing),
        rx.cond(VIEW.start.is_large, rx.el.span(view.place)),
        # The same three lines either way, so that nothing moves when a score appears.
        rx.el.b(either(known, view.score, so_far | "?"), data_bound=known & view.is_bound),
        rx.el.small(either(known, view.meaning, either(so_far, "so far", ""))),
        rx.cond(view.search_label, rx.el.samp(either(known, view.search_label, ""))),
        class_name="tree-board",
        custom_attrs={"style": {"--column": view.column}},
        aria_label=either(known, view.name, f"{view.title}: score hidden"),
        aria_pressed=view.is_chosen,
        aria_current=either(PAGE.step & (PAGE.step.line == view.line), "step", "false"),
        data_line=view.line,
        data_parent=view.parent,
        data_blank=negated(known | so_far),
        data_winner=either(known, view.winner, ""),
        data_guess=view.is_guess,
        data_pruned=known & view.is_pruned,
        on_click=in_browser("press", view.line),
    )


def is_backed_up(view: BranchView) -> object:
    return either(view.is_backed_up, is_known(view.line) & is_known(view.parent), False)


def edge(view: BranchView) -> rx.Component:
    known = is_known(view.line)
    return svg.path(
        d=view.edge,
        data_backed_up=is_backed_up(view),
        data_pruned=known & view.is_pruned,
        data_cut=known & view.is_cut_off,
    )


def picture(drawing: Drawing) -> rx.Component:
    return svg(
        svg.path(d=drawing.last_move, class_name="tree-last"),
        svg.use(href="#tree-start"),
        *marks(drawing),
        svg.path(d=drawing.strike, class_name="tree-strike"),
        view_box=VIEW.start.view_box,
        aria_hidden=True,
    )


def start_drawing(start: Start) -> rx.Component:
    grid = svg.path(d=start.grid, class_name="tree-grid")
    drawing = svg.g(grid, *marks(start), custom_attrs={"id": "tree-start"})
    return svg(svg.defs(drawing), class_name="spoken", aria_hidden=True)


def marks(drawing: Drawing | Start) -> list[rx.Component]:
    return [
        svg.path(d=drawing.x_marks, class_name="tree-x"),
        svg.path(d=drawing.o_marks, class_name="tree-o"),
    ]
