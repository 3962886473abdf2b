"""The strip at the top of each page."""

import reflex as rx
from reflex_components_core.el.elements.inline import A

# A plain link, not the router's: each page load is a new connection, which opens its address.
link = A.create


def in_site(path: str) -> str:
    """Returns the address of a path in the site, which may be published in a subfolder.

    A script does the same with `import.meta.env.BASE_URL`.
    """
    return rx.config.get_config().prepend_frontend_path(path)


def masthead(
    title: str, *navigation: rx.Component, is_wide: bool = False, offers_check: bool = True
) -> rx.Component:
    check = link("Check ", rx.el.span("your "), "code", href=in_site("/check/"))
    return rx.el.header(
        rx.el.img(src=in_site("/icon.svg"), alt="", width=28, height=28),
        rx.el.h1(title),
        rx.el.nav(check if offers_check else None, *navigation),
        class_name="masthead wide" if is_wide else "masthead",
    )
