"""States that are called directly, with no server."""

import reflex as rx
from reflex.istate.data import RouterData

from tictactoe_app.state.game import GameState


def blank_state(link="", kind=GameState, **sent):
    """What the server has for a tab that it has forgotten, when that tab sends an event."""
    root = rx.State(_reflex_internal_init=True)
    root.router_data = {"asPath": f"/#{link}", "sid": "connection", "query": sent}
    root.router = RouterData.from_router_data(root.router_data)
    return root.get_substate(kind.get_full_name().split("."))
