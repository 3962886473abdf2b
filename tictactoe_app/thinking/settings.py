"""The server's settings, from TICTACTOE_* environment variables."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tictactoe_app.engine.budget import Limit
from tictactoe_app.processes import usable_cores

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Settings:
    seconds: float  # for one search
    nodes: int | None  # replaces `seconds`, for answers that don't depend on the machine
    pace: float  # seconds between self-play moves at normal speed
    seed: int | None  # makes Easy and Medium repeatable
    workers: int  # searches at a time, in each backend process
    player: Path | None = None  # a student's own player, which joins the Computer list
    trusts_player: bool = False  # whether that file runs outside the sandbox, if it is Python

    @property
    def limit(self) -> Limit:
        return Limit(self.seconds, self.nodes)

    @classmethod
    def from_environment(cls) -> "Settings":
        # Two at least, so that a visitor's move never waits for their own values.
        workers = max(2, min(8, usable_cores() - 1))
        player = os.environ.get("TICTACTOE_PLAYER")
        return cls(
            seconds=_positive("TICTACTOE_SECONDS", float) or 1.0,
            nodes=_positive("TICTACTOE_NODES", int),
            pace=_positive("TICTACTOE_PACE", float) or 0.8,
            seed=_positive("TICTACTOE_SEED", int),
            workers=_positive("TICTACTOE_WORKERS", int) or workers,
            player=Path(os.path.abspath(os.path.expanduser(player))) if player else None,
            trusts_player=_is_on("TICTACTOE_TRUST"),
        )


def _positive(name: str, read: Callable[[str], Number]) -> Number | None:
    if not (text := os.environ.get(name)):
        return None
    try:
        if 0 < (number := read(text)) < math.inf:
            return number
    except ValueError:
        pass
    kind = "whole number" if read is int else "number"
    raise ValueError(f"{name} must be a positive {kind}, not {text!r}.")


def _is_on(name: str) -> bool:
    if (text := os.environ.get(name, "").strip()) not in ("", "0", "1"):
        raise ValueError(f"{name} must be 1 or 0, not {text!r}.")
    return text == "1"


SETTINGS = Settings.from_environment()
