"""Imports a student's Python file without playing the game that it may start."""

import __future__

import ast
import inspect
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, NamedTuple

from . import notebooks

IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (*IMPORTS, ast.FunctionDef, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


@contextmanager
def unpacked(files: Mapping[str, str]) -> Iterator[str]:
    """Gives a temporary folder with these files, since Python imports from a disk."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        for path in files:
            with suppress(OSError, ValueError):  # It is reported if the student's code needs it.
                target = (folder / path).resolve()
                if target.is_relative_to(folder):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_text(files[path], "utf-8")
        yield str(folder)


class Statement(NamedTuple):
    node: ast.stmt
    file: str  # or a notebook's cell


class Loader:
    """Works like `import`, but whatever the file is called, and a statement at a time."""

    def __init__(self, path: Path) -> None:
        sys.path.insert(0, str(path.parent))
        sys.path.append(str(path.parent.parent))  # for `from src import …` in src/
        sys.argv = [str(path)]
        self._path = path
        module = ModuleType("_player" if path.stem in sys.modules else path.stem)
        module.__file__ = str(path)
        sys.modules[module.__name__] = module
        self.variables = vars(module)
        self._waiting: deque[Statement] = deque()
        self._flags = 0

    def load(self) -> None:
        sources: Mapping[str, bytes | str] = {str(self._path): self._path.read_bytes()}
        if self._path.suffix.lower() == ".ipynb":
            sources = notebooks.cells_of(self._path.read_bytes())
            notebooks.imitate_jupyter(self.variables)
        for file, source in sources.items():
            whole = compile(source, file, "exec")
            self._flags |= whole.co_flags & __future__.annotations.compiler_flag
            self._waiting += (Statement(node, file) for node in ast.parse(source).body)
        while self._waiting:
            self._run(self._waiting[0])
            self._waiting.popleft()

    def skip_the_game(self) -> None:
        """Skips the statement that started a game, and runs only the definitions after it."""
        if self._waiting and not isinstance(self._waiting[0].node, IMPORTS):
            self._waiting.popleft()  # An import is tried again, and gets the module as it stands.
        while self._waiting:
            statement = self._waiting[0]
            if isinstance(statement.node, DEFINITIONS):
                self._run(statement)
            elif isinstance(statement.node, ASSIGNMENTS):
                with suppress(Exception):  # It may need what the game would have set.
                    self._run(statement)
            self._waiting.popleft()

    def _run(self, statement: Statement) -> None:
        code = compile(ast.Module([statement.node], []), statement.file, "exec", self._flags)
        exec(code, self.variables)


class Function:
    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._parameters = [
            parameter
            for parameter in inspect.signature(function).parameters.values()
            if parameter.kind != parameter.VAR_KEYWORD
        ]

    def describe(self) -> list[dict[str, Any]]:
        """Returns its parameters, as `names.Parameter` takes them."""
        return [
            {"name": each.name, "default": _default_of(each), "place": place}
            for place, each in enumerate(self._parameters)
        ]

    def __call__(self, arguments: dict[str, object]) -> object:
        """Calls the function. `arguments` are keyed by position, and others keep their defaults."""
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
