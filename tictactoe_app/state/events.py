"""The two kinds of event handler. Any client can send either, with any arguments."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import reflex as rx
from reflex_base.registry import RegistrationContext

CHECK_SECONDS = 1.0

log = logging.getLogger(__name__)


def action(handler: Callable[..., object]) -> Any:
    """Something that the user does. It acts on the game that their page shows."""

    @wraps(handler)
    def run(state: Any, *arguments: object, **named: object) -> object:
        state._catch_up_with_page()
        return handler(state, *arguments, **named)

    # Temporal: dropped while offline, since replayed later it could hit another position.
    return rx.event(temporal=True)(run)


def background(handler: Callable[[Any], Awaitable[None]]) -> Any:
    """Slow work. A new run cancels the one before, so forging the event gains nothing.

    Reflex leaves two things to us: it would run on after its tab has closed, and it would give up
    for good while the state store is restarting.
    """

    async def keep_trying(state: rx.State) -> None:
        while True:
            try:
                return await handler(state)
            except Exception:
                log.exception("%s failed, and will be tried again.", handler.__name__)
                await asyncio.sleep(CHECK_SECONDS)

    @wraps(handler)
    async def run(state: rx.State) -> None:
        connection = state.router.session.session_id
        work = asyncio.create_task(keep_trying(state))
        try:
            while not work.done() and _is_connected(connection):
                await asyncio.wait([work], timeout=CHECK_SECONDS)
        finally:
            work.cancel()

    return rx.event(background=True, supersedes=True)(run)


def _is_connected(connection: str) -> bool:
    sockets = RegistrationContext.get().app.event_namespace
    return sockets is not None and connection in sockets.sid_to_token
