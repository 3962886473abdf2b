"""States that are called directly, with no server."""

import asyncio
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import reflex as rx
from reflex.istate.data import RouterData
from reflex_base.registry import RegistrationContext

from tictactoe_app.engine.budget import Limit
from tictactoe_app.state.game import GameState
from tictactoe_app.state.session.events import catch_up_with_page
from tictactoe_app.thinking.pool import POOL


def blank_state(link="", kind=GameState, **sent):
    """What the server has for a tab that it has forgotten, when that tab sends an event."""
    root = rx.State(_reflex_internal_init=True)
    root.router_data = {"asPath": f"/#{link}", "sid": "connection", "query": sent}
    root.router = RouterData.from_router_data(root.router_data)
    return root.get_substate(kind.get_full_name().split("."))


def click(state, row, column):
    catch_up_with_page(state)
    return state.play(state.size.square_at(row, column))


def thinks(next_event):
    """Whether a handler's result has Reflex run `think` next."""
    return next_event is not None and next_event.handler.fn is GameState.think.fn


def send_next(state, next_event):
    """Runs the background event that a handler has returned, with its arguments."""
    send_background(state, next_event.handler, *(value._decode() for _, value in next_event.args))


@contextmanager
def connected():
    """The server's open connections, with that of a blank state. Clear it to close the tab."""
    connections = {"connection": "token"}
    app = SimpleNamespace(event_namespace=SimpleNamespace(sid_to_token=connections))
    with patch.object(RegistrationContext, "app", app):
        yield connections


def send_background(state, event, *arguments):
    """Runs a background event to its end, as Reflex does when the page sends it."""
    with connected():
        asyncio.run(asyncio.wait_for(event.fn(state, *arguments), 60))


def think_here(monkeypatch, nodes=300):
    """Has the pool search in this process. The result lists the searches that it was given."""
    searches = []

    async def run_and_check_budget(search):
        searches.append(search)
        return search(Limit(nodes=nodes)), True

    async def run(search):
        return (await run_and_check_budget(search))[0]

    for name, method in {
        "run": run,
        "run_when_free": run,
        "run_and_check_budget": run_and_check_budget,
    }.items():
        monkeypatch.setattr(POOL, name, method)
    return searches
