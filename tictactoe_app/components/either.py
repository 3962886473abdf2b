"""Conditions that the browser evaluates, in a form that mypy accepts."""

from typing import Any

import reflex as rx


def either(condition: Any, yes: Any, no: Any) -> Any:
    """`rx.cond` for values. Its own signature shows mypy only the forms for components."""
    return rx.cond(condition, yes, no)


def negated(condition: Any) -> Any:
    """`not`, in the browser. mypy would read `~` on a field as arithmetic."""
    return ~condition
