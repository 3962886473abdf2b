"""The command's Host: the sandbox in a headless browser, watched from outside."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any, Self

from playwright.async_api import Browser

from tictactoe_app.guard import MEGABYTES
from tictactoe_app.processes import is_worker
from tictactoe_app.pyodide import find_pyodide

from .browser import announce, borrow_browser, give_back, may_announce
from .browser_page import BrowserPage, PageError
from .event_loop import run
from .limits import POLL, TOO_LARGE, StoppedError, wall_limit
from .protocol import HostLostError, loss_in
from .reply import CRASHED, timed_out
from .scripts import bundles

START_SECONDS = 60.0  # for compiling a project, or for starting Python
GRACE = 2.0  # past the time limit, so that code which can stop itself says where it was


def prepare_sandbox(needs_python: bool = False, is_first_worker: bool = False) -> None:
    """Gets all that the sandbox needs, or raises a ValueError that says what is missing."""
    if is_first_worker or not is_worker():  # The other workers would only repeat the news.
        may_announce.set()
    give_back(run(borrow_browser()))
    bundles()
    if needs_python:
        find_pyodide(announce)


class BrowserHost:
    """Runs one hand-in. It is for one check at a time, through `event_loop.run`."""

    def __init__(self) -> None:
        self.should_stop: Callable[[], bool] = lambda: False
        self._browser: Browser | None = None
        self._page: BrowserPage | None = None
        self._request: Mapping[str, Any] | None = None  # one that has not been passed on yet
        self._answers: deque[dict[str, Any]] = deque()
        self._seconds = 0.0  # the time limit of the answer that is waited for
        self._cpu_start = self._wall_start = self._next_look = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the student's code. A later request starts again, with nothing loaded."""
        run(self._close_page())
        if self._browser:
            give_back(self._browser)
            self._browser = None

    def send(self, request: Mapping[str, Any]) -> None:
        self._request = request
        self._answers.clear()

    async def receive(self, seconds: float) -> Any:
        try:
            if not self._answers:
                self._answers += await self._exchange(seconds)
            if failure := loss_in(answer := self._answers.popleft(), seconds):
                raise HostLostError(failure)
        except (HostLostError, StoppedError):
            await self._close_page()
            raise
        return answer

    async def _exchange(self, seconds: float) -> list[dict[str, Any]]:
        """Passes on the request, if there is one, and returns the answers that have come."""
        page = self._page or await self._open_page()
        request, self._request = self._request, None
        sent = f"sandbox.send({json.dumps(request)})" if request else "Promise.resolve()"
        if request and "project" in request:  # Starting is not the student's time.
            await self._evaluate(page, sent, START_SECONDS)
            sent = "Promise.resolve()"
        received = f"{sent}.then(() => sandbox.receive()).then(JSON.stringify)"
        answers: list[dict[str, Any]] = json.loads(await self._evaluate(page, received, seconds))
        # The sandbox has only the wall clock, which runs on while other programs have the CPU.
        for answer in (each for each in answers if each.get("seconds", 0) > POLL):
            answer["seconds"] = min(answer["seconds"], page.usage.seconds() - self._cpu_start)
        return answers

    async def _evaluate(self, page: BrowserPage, expression: str, seconds: float) -> Any:
        self._seconds, self._wall_start = seconds, monotonic()
        self._cpu_start = page.usage.seconds()
        call = asyncio.ensure_future(page.evaluate(expression))
        try:
            while not call.done():
                await asyncio.wait([call], timeout=POLL)
                if monotonic() > self._next_look:
                    self._next_look = monotonic() + POLL
                    self._check_limits(page, is_waiting=not call.done())
            return call.result()
        except PageError:
            raise HostLostError(CRASHED) from None
        finally:
            if not call.cancel() and not call.cancelled():
                call.exception()  # or asyncio would print it

    def _check_limits(self, page: BrowserPage, is_waiting: bool) -> None:
        if self.should_stop():
            raise StoppedError
        if page.usage.megabytes() > MEGABYTES:
            raise HostLostError(TOO_LARGE)
        if page.has_crashed:
            raise HostLostError(CRASHED)
        if is_waiting and self._seconds_left() < -GRACE:
            raise HostLostError(timed_out(self._seconds))

    def _seconds_left(self) -> float:
        if not self._page:
            return 0
        by_cpu = self._seconds - (self._page.usage.seconds() - self._cpu_start)
        return min(by_cpu, wall_limit(self._seconds) - (monotonic() - self._wall_start))

    async def _open_page(self) -> BrowserPage:
        if not (self._browser and self._browser.is_connected()):
            self._browser = await borrow_browser()
        self._page = await BrowserPage.open(self._browser, self._seconds_left)
        return self._page

    async def _close_page(self) -> None:
        page, self._page = self._page, None
        self._answers.clear()
        if page:
            await page.close()
