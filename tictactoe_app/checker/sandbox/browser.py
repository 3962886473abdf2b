"""Finds and starts the headless browser that holds the command's sandbox."""

import asyncio
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from playwright.async_api import Browser, Error, Playwright, async_playwright

from tictactoe_app.programs import find_program

# The shell opens a page in a third of the time.
PROGRAMS = (
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "microsoft-edge"),
)
CHANNELS = ("chrome", "msedge")  # Playwright knows where macOS and Windows keep these
FLAGS = (
    # No name or number leads anywhere. A page's policy does not cover WebRTC or early connections.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",  # the shell's name for it
    # A page holds one hand-in and nothing else, so its frames can share its process.
    "--disable-site-isolation-trials",
)
HOW_TO_GET_ONE = (
    "Install Chrome, Edge or Chromium, or set CHROMIUM to the path of one. "
    "No student's code is run without it."
)
WITHOUT_OWN_SANDBOX = (
    "Chromium's own sandbox cannot start here, as for root or in some containers, so the code is "
    "confined by the browser's sandboxed frame alone."
)


class NoBrowserError(ValueError):
    """No browser can be started. The message says how to get one."""


may_announce = threading.Event()
_idle: list[Browser] = []


async def borrow_browser() -> Browser:
    """Returns a browser that nobody else uses, until it is given back.

    Playwright closes its browsers when this process ends, even if it is killed.
    """
    while _idle:
        if (idle := _idle.pop()).is_connected():
            return idle
    playwright = await _playwright()
    if named := os.environ.get("CHROMIUM"):
        if browser := await _launch(playwright, {"executable_path": find_program(named) or named}):
            return browser
        raise NoBrowserError(f"CHROMIUM names {named!r}, which does not start. {HOW_TO_GET_ONE}")
    for choice in _choices():
        if browser := await _launch(playwright, choice):
            return browser
    await asyncio.to_thread(_fetch)
    if browser := await _launch(playwright, {}):
        return browser
    raise NoBrowserError(f"No browser could be started or fetched. {HOW_TO_GET_ONE}")


def give_back(browser: Browser) -> None:
    _idle.append(browser)


@cache
def _playwright() -> "asyncio.Task[Playwright]":
    return asyncio.ensure_future(async_playwright().start())


def _choices() -> Iterator[dict[str, str]]:
    yield from ({"executable_path": path} for path in map(find_program, PROGRAMS) if path)
    yield from ({"channel": channel} for channel in CHANNELS)
    yield {}  # Playwright's own, if it has been fetched


async def _launch(playwright: Playwright, choice: dict[str, Any]) -> Browser | None:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for has_own_sandbox in (False,) if is_root else (True, False):
        with suppress(Error):
            browser = await playwright.chromium.launch(
                **choice, args=FLAGS, chromium_sandbox=has_own_sandbox, handle_sigint=False
            )
            if not has_own_sandbox:
                announce(WITHOUT_OWN_SANDBOX)
            return browser
    return None


def _fetch() -> None:
    announce("No Chrome, Edge or Chromium was found. Fetching Playwright's. This happens once.")
    command = [sys.executable, "-P", "-m", "playwright", "install", "--only-shell", "chromium"]
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)


@cache
def announce(news: str) -> None:
    """Says it once, if this is the process that speaks for the command."""
    if may_announce.is_set():
        print(news, file=sys.stderr)
