"""The three kinds of event handler. Any client can send any, with any arguments."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import redis
import reflex as rx
from reflex.event import EventHandler, EventSpec
from reflex.state import BaseState
from reflex_base.registry import RegistrationContext
from reflex_base.utils.exceptions import LockExpiredError

from tictactoe_app.game import Square
from tictactoe_app.game.size import MAX_SIDE, is_between

CHECK_SECONDS = 1.0
REDIS_ERRORS = (redis.ConnectionError, redis.TimeoutError, LockExpiredError, ConnectionError)

Next = EventHandler | EventSpec | None  # the background event that a handler starts, if any

log = logging.getLogger(__name__)


def sent_by_page(state: rx.State, name: str) -> str:
    """Returns a value that assets/scripts/connection.js has added to the event, or ""."""
    value = state.router_data.get("query", {}).get(name)
    return value if isinstance(value, str) else ""


def number_sent_by_page(state: rx.State, name: str) -> int | None:
    text = sent_by_page(state, name)
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def action(handler: Callable[..., object]) -> Any:
    """Marks a handler for something that the user does, such as pressing a button."""

    @wraps(handler)
    def run(state: Any, *arguments: object, **named: object) -> object:
        catch_up_with_page(state)
        return handler(state, *arguments, **named)

    # A temporal event is dropped while offline. Sent later, it could hit another position.
    return rx.event(temporal=True)(run)


def click(handler: Callable[[Any, Square], Next]) -> Any:
    """Marks the action for a click on a square, and drops a click that is out of date."""

    @wraps(handler)
    def run(state: Any, square: object) -> Next:
        if (meant := _square_meant(state, square)) is None:
            return None
        before = state.match
        thinking = handler(state, meant)
        if state.match != before:
            state._note_click(before, state.match)
        return thinking

    return action(run)


def _square_meant(state: Any, square: Any) -> Square | None:
    """Returns the clicked square on the present board, which may have changed since the click."""
    replies_seen = number_sent_by_page(state, "replies_seen")
    if replies_seen is not None and replies_seen < state.replies:
        return None  # The user had not yet seen the computer's last move.
    if not is_between(square, 0, MAX_SIDE**2):
        return None
    # A click also applies a size that was just typed, so it keeps its row and column.
    row, column = divmod(square, number_sent_by_page(state, "columns_seen") or state.size.columns)
    return row * state.size.columns + column if column < state.size.columns else None


def catch_up_with_page(state: Any) -> None:
    """Restores the states from the page, if the connection is new or the server forgot them."""
    state.answered = sent_by_page(state, "number")
    if state.connection != state.router.session.session_id:
        _load_all(state._get_root_state())


def _load_all(state: BaseState) -> None:
    """Calls `_load_from_page` of each state that defines one, parents first."""
    if load := vars(type(state)).get("_load_from_page"):
        load(state)
    for substate in state.substates.values():
        _load_all(substate)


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
