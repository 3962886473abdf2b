"""Empty stand-ins for what Reflex and the app import, but only a server uses.

Downloading and importing the real ones would take longer than all the rest of the start.
"""

import sys
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

PACKAGES = (
    *("anyio", "python_multipart", "redis", "rich", "socketio", "starlette"),
    *("reflex.compiler", "reflex.utils.telemetry_accounting"),
)


class _AnyAttribute(type):
    def __getattr__(cls, name: str) -> Any:
        return _stand_in(name)


class _Nothing(Exception, metaclass=_AnyAttribute):
    """Can be called, inherited from, and named after `except`."""

    def __init__(self, *arguments: object, **named: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return _stand_in(name)


def _stand_in(name: str) -> type:
    if name.startswith("_"):
        raise AttributeError(name)
    return type(name, (_Nothing,), {})


class _Importer(Loader):
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_absent = any(f"{name}.".startswith(f"{package}.") for package in PACKAGES)
        return ModuleSpec(name, self, is_package=True) if is_absent else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = _stand_in


def install() -> None:
    sys.meta_path.insert(0, _Importer())
