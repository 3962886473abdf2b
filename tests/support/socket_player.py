"""A player with no browser: speaks Reflex's Socket.IO protocol over a real websocket."""

import asyncio
import json
import uuid

ROOT_STATE = "reflex___state____state"
SESSION = f"{ROOT_STATE}.tictactoe_app___state___session___state____session_state"
GAME = f"{SESSION}.tictactoe_app___state___game____game_state"
NAMESPACE = "/_event,"


class SocketPlayer:
    """`view` holds the game's vars as the page would."""

    def __init__(self, http, port, link=""):
        self._http, self._port = http, port
        self.view = {"link": link}

    async def join(self, origin=None):
        self._socket = await self._http.ws_connect(
            f"ws://127.0.0.1:{self._port}/_event/?token={uuid.uuid4()}&EIO=4&transport=websocket",
            origin=origin or f"http://127.0.0.1:{self._port}",
        )
        await self._socket.receive_str()
        boot = {"event": self._event(f"{ROOT_STATE}.hydrate_and_load", {})}
        await self._socket.send_str(f"40{NAMESPACE}{json.dumps(boot)}")
        self.received, self._changed = [], asyncio.Event()
        self._listener = asyncio.create_task(self._listen())
        await self.until(lambda view: view.get("is_hydrated"))
        return self

    async def send(self, name, **payload):
        event = self._event(name if "." in name else f"{GAME}.{name}", payload)
        await self._socket.send_str(f"42{NAMESPACE}{json.dumps(['event', event])}")

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not condition(self.view):
                self._changed.clear()
                await self._changed.wait()

    async def leave(self):
        self._listener.cancel()
        await self._socket.close()

    def _event(self, name, payload):
        address = {"pathname": "/", "asPath": f"/#{self.view['link']}"}
        return {"name": name, "payload": payload, "router_data": address}

    async def _listen(self):
        async for message in self._socket:
            if message.data == "2":
                await self._socket.send_str("3")
            elif message.data.startswith("42"):
                _, update = json.loads(message.data.removeprefix(f"42{NAMESPACE}"))
                self.received = [*self.received[-49:], update]
                for changes in update.get("delta", {}).values():
                    self.view |= {k.removesuffix("_rx_state_"): v for k, v in changes.items()}
                self._changed.set()
