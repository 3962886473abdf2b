"""Stands in for the Socket.IO server, between Reflex's events and the page's messages."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

import reflex as rx
from reflex.app import _sio_dumps, _sio_loads

# The start of each kind of packet, which goes on with the namespace, a comma and JSON.
CONNECT, DISCONNECT, EVENT = "40", "41", "42"


class Transport:
    def __init__(self, app: rx.App, post: Callable[[str, str], None]) -> None:
        assert app.event_namespace
        self._app, self._events, self._post = app, app.event_namespace, post
        self._namespace = rx.config.get_config().get_event_namespace()
        self._packets: asyncio.Queue[tuple[str, str, str]] = asyncio.Queue()
        self._events.emit = self._emit

    def receive(self, socket: str, query: str, packet: str) -> None:
        self._packets.put_nowait((socket, query, packet))

    async def serve(self) -> None:
        self._app._set_contexts_internal()
        async with self._app._run_lifespan_tasks(self._app._api):  # type: ignore[arg-type]
            while True:
                await self._handle(*await self._packets.get())

    async def _handle(self, socket: str, query: str, packet: str) -> None:
        kind, body = packet[:2], packet.partition(",")[2]
        if kind == CONNECT:
            self._send(socket, CONNECT, json.dumps({"sid": socket}))
            # One export made the page and this Python, but their hashes of the states' types can
            # differ, since each version of Python spells a type its own way.
            greeting = {**_sio_loads(body), "state_schema": None}
            await self._events.on_connect(socket, {"QUERY_STRING": query}, greeting)
        elif kind == EVENT and (message := _sio_loads(body))[0] == "event":
            await self._events.on_event(socket, message[1])
        elif kind == DISCONNECT and (forgetting := self._events.on_disconnect(socket)):
            await forgetting

    async def _emit(self, name: str, data: Any, to: str) -> None:
        self._send(to, EVENT, _sio_dumps([name, data]))

    def _send(self, socket: str, kind: str, body: str) -> None:
        self._post(socket, f"{kind}{self._namespace},{body}")
