"""The two kinds of event handler. Any client can send either, with any arguments."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import redis
import reflex as rx
from reflex.event import EventHandler
from reflex_base.registry import RegistrationContext
from reflex_base.utils.exceptions import LockExpiredError

CHECK_SECONDS = 1.0
REDIS_ERRORS = (redis.ConnectionError, redis.TimeoutError, LockExpiredError, ConnectionError)

Next = EventHandler | None  # the background event that a handler starts, if any

log = logging.getLogger(__name__)


def sent_by_page(state: rx.State, name: str) -> str:
    """Returns a value that assets/scripts/connection.js has added to the event, or ""."""
    value = state.router_data.get("query", {}).get(name)
    return value if isinstance(value, str) else ""


def action(handler: Callable[..., object]) -> Any:
    """Marks a handler for something that the user does, such as a click.

    The server may have restarted, so the game is first loaded from the page's address if need be.
    """

    @wraps(handler)
    def run(state: Any, *arguments: object, **named: object) -> object:
        state._catch_up_with_page()
        return handler(state, *arguments, **named)

    # A temporal event is dropped while offline. Sent later, it could hit another position.
    return rx.event(temporal=True)(run)


def background(handler: Callable[..., Awaitable[None]]) -> Any:
    """Marks a handler for slow work. A new run cancels the one before it.

    It adds three things to Reflex's background events: the work ends when its tab closes, it is
    tried again while Redis restarts, and the page is told if it fails.
    """

    async def keep_trying(state: Any, *arguments: object, **named: object) -> None:
        while True:
            try:
                return await handler(state, *arguments, **named)
            except REDIS_ERRORS:
                log.exception("%s failed, and will be tried again.", handler.__name__)
                await asyncio.sleep(CHECK_SECONDS)
            except Exception:
                log.exception("%s failed.", handler.__name__)
                async with state:
                    state._note_failure(handler.__name__)
                return None

    @wraps(handler)
    async def run(state: rx.State, *arguments: object, **named: object) -> None:
        connection = state.router.session.session_id
        work = asyncio.create_task(keep_trying(state, *arguments, **named))
        try:
            while not work.done() and _is_connected(connection):
                await asyncio.wait([work], timeout=CHECK_SECONDS)
        finally:
            work.cancel()

    return rx.event(background=True, supersedes=True)(run)


def _is_connected(connection: str) -> bool:
    sockets = RegistrationContext.get().app.event_namespace
    return sockets is not None and connection in sockets.sid_to_token
