import asyncio
from types import SimpleNamespace

import reflex as rx
from reflex.istate.data import RouterData

from tictactoe_app.state import errands as module


def test_a_tab_has_one_errand_of_a_kind_and_none_once_it_has_closed(monkeypatch):
    monkeypatch.setattr(module, "SWEEP_SECONDS", 0)
    sockets = SimpleNamespace(sid_to_token={"connection": "token"})
    state = rx.State(_reflex_internal_init=True)
    state.router = RouterData.from_router_data({"sid": "connection", "token": "token"})

    async def scenario():
        errands, started, dropped = module.Errands(), asyncio.Queue(), asyncio.Queue()

        async def start(kind, name):
            async def work(pool):
                started.put_nowait(name)
                try:
                    await asyncio.Future()
                finally:
                    dropped.put_nowait(name)

            errands.start(state, kind, work, deliver=None)
            await started.get()

        async with asyncio.timeout(60), errands.running(SimpleNamespace(event_namespace=sockets)):
            await start("move", "first move")
            await start("values", "values")
            await start("move", "second move")
            assert (await dropped.get(), dropped.empty()) == ("first move", True)
            sockets.sid_to_token.clear()
            assert {await dropped.get(), await dropped.get()} == {"second move", "values"}

    asyncio.run(scenario())
