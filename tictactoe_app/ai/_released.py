"""The import paths and the signatures that programs were written against. They stay for good."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType

from tictactoe_app.game import AnyBoard, Position, Square, as_position

from . import _released_review
from .advice import hint, line, shared_budget, values
from .engine import Result
from .engine import search as searches
from .engine.budget import Limit

Stop = Callable[[], bool] | None


class Allowance(shared_budget.SharedBudget):
    def __init__(self, seconds: float, nodes: int | None, stop: Stop) -> None:
        super().__init__(Limit(seconds, nodes, stop))


def hint_for(
    position: Position, seconds: float = 1.0, nodes: int | None = None, stop: Stop = None
) -> hint.Hint:
    return hint.hint_for(position, Limit(seconds, nodes, stop))


def search(
    position: AnyBoard,
    seconds: float = 1.0,
    *,
    nodes: int | None = None,
    seed: int | None = None,
    stop: Stop = None,
) -> Result:
    return searches.search(as_position(position), Limit(seconds, nodes, stop), seed)


def search_values(
    position: AnyBoard, seconds: float = 1.0, *, nodes: int | None = None, stop: Stop = None
) -> dict[Square, Result]:
    return searches.search_values(as_position(position), Limit(seconds, nodes, stop))


# The old name in `ai`: where the module is now, and what differs under the old name.
MOVED: dict[str, tuple[ModuleType, dict[str, object]]] = {
    "allowance": (shared_budget, {"Allowance": Allowance}),
    "hint": (hint, {"hint_for": hint_for}),
    "line": (line, {}),
    "review": (_released_review, {}),
    "search": (searches, {"search": search, "search_values": search_values}),
    "values": (values, {}),
}


def keep_old_paths(package: str) -> None:
    for name, (module, differences) in MOVED.items():
        old = module_from_spec(ModuleSpec(f"{package}.{name}", loader=None))
        public = {key: value for key, value in vars(module).items() if not key.startswith("_")}
        vars(old).update(public | differences)
        sys.modules[old.__name__] = vars(sys.modules[package])[name] = old
