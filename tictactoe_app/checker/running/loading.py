"""Imports a Python file without playing its game. Only the host process does."""

import __future__

import ast
import inspect
import json
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (*IMPORTS, ast.FunctionDef, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


class Loader:
    """As `import`, but whatever the file is called, and a statement at a time."""

    def __init__(self, path: Path) -> None:
        sys.path[0], sys.argv = str(path.parent), [str(path)]
        sys.path.append(str(path.parent.parent))  # for `from src import …` in src/
        self._path = path
        self._module = ModuleType("_player" if path.stem in sys.modules else path.stem)
        self._module.__file__ = str(path)
        sys.modules[self._module.__name__] = self._module
        self._waiting: deque[ast.stmt] = deque()
        self._flags = 0

    def load(self) -> None:
        source = _source_of(self._path)
        whole = compile(source, self._path, "exec")
        self._flags = whole.co_flags & __future__.annotations.compiler_flag
        self._waiting += ast.parse(source).body
        while self._waiting:
            self._run(self._waiting[0])
            self._waiting.popleft()

    def skip_the_game(self) -> None:
        """Goes on after a statement that has started a game, with only what defines something."""
        if self._waiting and not isinstance(self._waiting[0], IMPORTS):
            self._waiting.popleft()  # an import is tried again, and gets the module as it stands
        while self._waiting:
            statement = self._waiting[0]
            if isinstance(statement, DEFINITIONS):
                self._run(statement)
            elif isinstance(statement, ASSIGNMENTS):
                with suppress(Exception):  # it may need what the game would have set
                    self._run(statement)
            self._waiting.popleft()

    def functions(self) -> dict[str, Callable[..., object]]:
        return {name: value for name, value in vars(self._module).items() if callable(value)}

    def _run(self, statement: ast.stmt) -> None:
        code = compile(ast.Module([statement], []), self._path, "exec", self._flags)
        exec(code, vars(self._module))


def _source_of(path: Path) -> bytes | str:
    if path.suffix != ".ipynb":
        return path.read_bytes()
    cells = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    lines = [line for cell in cells for line in "".join(cell["source"]).splitlines()]
    return "\n".join("" if line.startswith(("%", "!")) else line for line in lines)


class Function:
    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._parameters = [
            parameter
            for parameter in inspect.signature(function).parameters.values()
            if parameter.kind != parameter.VAR_KEYWORD
        ]

    def describe(self) -> list[dict[str, Any]]:
        """Its parameters, as `names.Parameter` takes them."""
        return [
            {"name": each.name, "default": _default_of(each), "place": place}
            for place, each in enumerate(self._parameters)
        ]

    def __call__(self, arguments: dict[str, object]) -> object:
        """The arguments are by their places, and those left out keep their defaults."""
        in_order, by_name = [], {}
        for place, parameter in enumerate(self._parameters):
            value = arguments.get(str(place), parameter.default)
            if parameter.kind == parameter.KEYWORD_ONLY:
                by_name[parameter.name] = value
            elif value is not parameter.empty:
                in_order.append(value)
        return self._function(*in_order, **by_name)


def _default_of(parameter: inspect.Parameter) -> str | None:
    if parameter.default is not parameter.empty:
        return repr(parameter.default)[:20]
    return "()" if parameter.kind == parameter.VAR_POSITIONAL else None
