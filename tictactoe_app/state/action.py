"""The decorator for what a user can do."""

from collections.abc import Callable
from typing import Any

import reflex as rx


def action(handler: Callable[..., None]) -> Any:
    """`rx.event`, but dropped while offline: replayed later, it could hit another position."""
    return rx.event(temporal=True)(handler)
