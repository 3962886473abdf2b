"""What the server adds to a Reflex app."""

from functools import partial

import reflex as rx

from .origins import is_allowed


def prepare(app: rx.App) -> None:
    if app.sio:
        # Reflex takes only a fixed list, but the app's own origin depends on how it is reached.
        config = rx.config.get_config()
        app.sio.eio.cors_allowed_origins = partial(
            is_allowed, configured=config.cors_allowed_origins, frontend_port=config.frontend_port
        )
