"""Lets plain code run the checks, which are asynchronous because the page needs them to be."""

import asyncio
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")

_loop = asyncio.new_event_loop()
_thread = threading.Thread(target=_loop.run_forever, daemon=True)
_lock = threading.Lock()


def run(work: Coroutine[Any, Any, Result]) -> Result:
    """Waits for `work`. There is one loop, since a browser outlasts the check that started it."""
    with _lock:
        if not _thread.is_alive():
            _thread.start()
    future = asyncio.run_coroutine_threadsafe(work, _loop)
    try:
        return future.result()
    finally:
        future.cancel()  # after Ctrl-C
