"""Work done for a tab in the background: one errand of each kind at a time.

Reflex's background events would do, but any client can send an event, and only what a user does
should be one.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple, TypeVar

import reflex as rx
from reflex.event import Event
from reflex.state import BaseState, StateUpdate

from tictactoe_app.server.pool import Pool
from tictactoe_app.server.settings import SETTINGS

Answer = TypeVar("Answer")
State = TypeVar("State", bound=rx.State)

SWEEP_SECONDS = 1.0
RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Tab(NamedTuple):
    token: str
    connection: str


class Errands:
    def __init__(self) -> None:
        self._tasks: dict[tuple[Tab, str], asyncio.Task[None]] = {}
        self._app: rx.App | None = None

    @asynccontextmanager
    async def running(self, app: rx.App) -> AsyncIterator[None]:
        """The app's lifespan task: owns the pool."""
        self._app, self._pool = app, Pool(SETTINGS.workers, SETTINGS.seconds)
        sweeper = asyncio.create_task(self._drop_closed_tabs(app))
        try:
            yield
        finally:
            self._app = None
            for task in (sweeper, *self._tasks.values()):
                task.cancel()
            self._pool.close()

    def start(
        self,
        state: State,
        kind: str,
        work: Callable[[Pool], Awaitable[Answer]],
        deliver: Callable[[State, Answer], None],
    ) -> None:
        """Does `work`, then hands its answer to the tab's state as that is by then."""
        self.cancel(state, kind)
        if (app := self._app) is None:
            return
        tab, state_class = _tab_of(state), type(state)
        token = rx.BaseStateToken(ident=tab.token, cls=state_class)

        async def errand() -> None:
            answer = await work(self._pool)
            while True:
                try:
                    async with app.modify_state(token) as root:
                        if _tab_of(root) == tab:
                            deliver(await root.get_state(state_class), answer)
                        elif not root.router_data:
                            await _load_page_again(app, tab)
                    return
                except Exception as error:  # such as a state store that is restarting
                    log.warning("Could not deliver an answer, and will try again: %r", error)
                    await asyncio.sleep(RETRY_SECONDS)

        def forget(task: asyncio.Task[None]) -> None:
            if self._tasks.get((tab, kind)) is task:
                del self._tasks[tab, kind]

        self._tasks[tab, kind] = task = asyncio.create_task(errand())
        task.add_done_callback(forget)

    def cancel(self, state: rx.State, kind: str) -> None:
        task = self._tasks.pop((_tab_of(state), kind), None)
        # An errand that starts its successor is still delivering.
        if task and task is not asyncio.current_task():
            task.cancel()

    async def _drop_closed_tabs(self, app: rx.App) -> None:
        while sockets := app.event_namespace:
            await asyncio.sleep(SWEEP_SECONDS)
            for (tab, _), task in self._tasks.items():
                if tab.connection not in sockets.sid_to_token:
                    task.cancel()


async def _load_page_again(app: rx.App, tab: Tab) -> None:
    """The state was lost meanwhile. The page has the game in its address, so let it send that."""
    if app.event_namespace:
        events = Event.from_event_type(rx.State.event_handlers["hydrate_and_load"])
        await app.event_namespace.emit_update(StateUpdate(events=events), tab.token)


def _tab_of(state: BaseState) -> Tab:
    return Tab(state.router.session.client_token, state.router.session.session_id)


errands = Errands()
