"""The page's Host. The sandbox's frames belong to the page, so each request goes through it."""

import json
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from tictactoe_app.checker.sandbox.protocol import HostLostError, loss_in


class PageHost:
    def __init__(self, exchange: Callable[[str], Awaitable[str]]) -> None:
        """`exchange` passes on a request, if there is one, and returns the answers that came."""
        self._exchange = exchange
        self._request: Mapping[str, Any] | None = None
        self._answers: deque[dict[str, Any]] = deque()

    def send(self, request: Mapping[str, Any]) -> None:
        self._request = request
        self._answers.clear()

    async def receive(self, seconds: float) -> Any:
        if not self._answers:
            message, self._request = {"request": self._request, "seconds": seconds}, None
            self._answers += json.loads(await self._exchange(json.dumps(message)))
        if failure := loss_in(answer := self._answers.popleft(), seconds):
            raise HostLostError(failure)
        return answer
