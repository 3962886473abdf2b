"""A page of the headless browser, which holds js/sandbox.js and nothing else."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from playwright.async_api import Browser, BrowserContext, CDPSession, Error, Route

from tictactoe_app.pyodide import find_pyodide

from .browser import announce
from .scripts import bundles, python_files, script
from .usage import Usage

# No such site exists: `_serve` answers for it. The clock is all that a frame may ask for.
SITE = "https://sandbox.invalid/"
CLOCK = f"{SITE}seconds-left"
START = f"""import("/sandbox").then(({{ Sandbox }}) => {{
    globalThis.sandbox = new Sandbox(async (name) => (await fetch(name)).blob(), "{CLOCK}");
}})"""


class PageError(Exception):
    """The page has crashed, or its script has failed."""


class BrowserPage:
    """It has a profile and a process of its own, so nothing is left in it by another hand-in."""

    usage: Usage
    _session: CDPSession

    def __init__(self, context: BrowserContext, seconds_left: Callable[[], float]) -> None:
        self.has_crashed = False
        self._context, self._seconds_left = context, seconds_left

    @classmethod
    async def open(cls, browser: Browser, seconds_left: Callable[[], float]) -> Self:
        self = cls(await browser.new_context(accept_downloads=False), seconds_left)
        await self._context.route("**/*", self._serve)
        page = await self._context.new_page()
        page.on("crash", lambda _: setattr(self, "has_crashed", True))
        await page.goto(SITE)
        # Playwright's own `evaluate` takes twice as long, and an app takes thousands of steps.
        self._session = await self._context.new_cdp_session(page)
        await self.evaluate(START)
        about = await browser.new_browser_cdp_session()
        self.usage = Usage((await about.send("SystemInfo.getProcessInfo"))["processInfo"])
        await about.detach()
        return self

    async def evaluate(self, expression: str) -> Any:
        """Returns the text that the expression's promise gives."""
        options = {"expression": expression, "awaitPromise": True}
        try:
            answer = await self._session.send("Runtime.evaluate", options)
        except Error as error:
            raise PageError(error.message) from None
        if "exceptionDetails" in answer:
            raise PageError(answer["result"].get("description"))
        return answer["result"].get("value")

    async def close(self) -> None:
        self.usage.kill_pages()  # A page that is stuck would be waited for.
        with suppress(Error):
            await self._context.close()

    async def _serve(self, route: Route) -> None:
        address = route.request.url
        with suppress(Error):  # The page may have been closed meanwhile.
            if address == SITE:
                await route.fulfill(body="<!doctype html><body>", content_type="text/html")
            elif address == CLOCK:
                to_anyone = {"Access-Control-Allow-Origin": "*"}
                await route.fulfill(body=str(self._seconds_left()), headers=to_anyone)
            elif content := await asyncio.to_thread(_file, address.removeprefix(SITE)):
                await route.fulfill(body=content, content_type="text/javascript")
            else:
                await route.abort()


def _file(name: str) -> bytes | None:
    if name in bundles():
        return script(name)
    read = python_files(find_pyodide(announce)).get(name) if name.isalpha() else None
    return read() if read else None
