"""The time and the memory of one search. Imports no peer, so that their memory is not counted."""

import multiprocessing
import re
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TypeVar

from tictactoe_app.game import Position

Found = TypeVar("Found")
Search = Callable[[Position, float], Found]


def timed(search: Search[Found], position: Position, seconds: float) -> tuple[Found, float]:
    start = monotonic()
    return search(position, seconds), monotonic() - start


def in_new_process(
    search: Search[Found], position: Position, seconds: float
) -> tuple[Found, float, float]:
    """The answer, the seconds that it took, and the peak resident memory in MB."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        found, took = pool.apply(timed, (search, position, seconds))
        return found, took, pool.apply(_peak_megabytes)


def _peak_megabytes() -> float:
    # Not getrusage, whose peak a new process inherits from its parent.
    (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) * 1024 / 1e6
