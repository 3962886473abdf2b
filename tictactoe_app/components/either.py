"""A choice between two values, made in the browser."""

from typing import Any

import reflex as rx


def either(condition: Any, yes: Any, no: Any) -> Any:
    """`rx.cond` for values. Its own signature shows mypy only the forms for components."""
    return rx.cond(condition, yes, no)
