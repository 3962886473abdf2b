"""Measures the CPU time and the memory of a browser, from outside."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import psutil


class Usage:
    def __init__(self, listed: Iterable[Mapping[str, Any]]) -> None:
        """`listed` is the browser's own list of its processes."""
        kinds = {each["id"]: each["type"] for each in listed}
        # A browser in a container numbers its processes anew, so only our own children count.
        self._processes = [p for p in psutil.Process().children(recursive=True) if p.pid in kinds]
        self._pages = [process for process in self._processes if kinds[process.pid] == "renderer"]

    def seconds(self) -> float:
        """Returns the CPU time that its pages have used."""
        total = 0.0
        for process in self._pages:
            with suppress(psutil.Error):
                total += sum(process.cpu_times()[:2])
        return total

    def megabytes(self) -> float:
        """Returns the memory of its largest process."""
        largest = 0
        for process in self._processes:
            with suppress(psutil.Error):
                largest = max(largest, process.memory_info().rss)
        return largest / 10**6

    def kill_pages(self) -> None:
        for process in self._pages:
            with suppress(psutil.Error):
                process.kill()
