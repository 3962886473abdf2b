"""Stands in for tkinter, so that a game which opens a window is left like one that reads keys."""

import sys
from types import ModuleType

_PARTS = ("", ".font", ".messagebox", ".simpledialog", ".ttk")
_USUAL_NAMES = ("Tk", "Toplevel", "Frame", "Canvas", "Button", "Label", "StringVar")


class _Widget:
    def __init__(self, *_: object, **__: object) -> None:
        input()


class _Tkinter(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Widget


def imitate_tkinter() -> None:
    for name in (f"tkinter{part}" for part in _PARTS):
        sys.modules[name] = _Tkinter(name)
        vars(sys.modules[name]).update(__all__=_USUAL_NAMES, __path__=[])
