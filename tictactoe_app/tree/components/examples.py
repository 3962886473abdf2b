"""The path of examples on the Game tree page: a caption, or the way to the first example."""

import reflex as rx

from tictactoe_app.components.masthead import in_site, link
from tictactoe_app.tree.views.examples import EXAMPLES, Caption, address_of

from .boards import VIEW
from .script import Invitation, TreeLink


def caption_or_invitation() -> rx.Component:
    return rx.cond(VIEW.caption, caption(VIEW.caption), invitation())


def caption(view: Caption) -> rx.Component:
    heading = rx.el.b(f"{view.number} of {len(EXAMPLES)}: {view.title}.")
    next_link = rx.cond(
        view.next_title,
        TreeLink.create(f"Next: {view.next_title}", to=view.next_address),
        link("Next: Check your code", href=in_site("/check/")),
    )
    restart = rx.cond(view.restart_address, TreeLink.create("Start again", to=view.restart_address))
    text = rx.el.p(heading, " ", view.text)
    return rx.el.div(text, restart, next_link, class_name="tree-caption")


def invitation() -> rx.Component:
    more = rx.el.span(" A few small trees explain it, one idea at a time.")
    return Invitation.create(
        rx.el.p(rx.el.b("New to minimax?"), more),
        TreeLink.create("Start with the simplest", to=address_of(next(iter(EXAMPLES)))),
    )


def all_examples() -> rx.Component:
    links = [TreeLink.create(each.title, to=address_of(name)) for name, each in EXAMPLES.items()]
    return rx.el.p("Examples:", *links, class_name="tree-examples")
