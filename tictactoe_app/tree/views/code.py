"""Show code: the source of the search that is shown, read from minimax.py."""

import ast
import inspect
import re
import tokenize
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from tictactoe_app.tree.recorder.call_trace import CallTrace, Snapshot

from .scoring import format_score

OUT_OF_DATE = (
    "The code cannot be shown: minimax.py is no longer the file that is running. "
    "Start the game again to see your edits."
)
SYMBOLS = {"alpha": "α", "beta": "β"}


@dataclass(frozen=True)
class CodeLine:
    number: int  # in minimax.py
    indent: int
    text: str
    kind: str  # "code", "comment", "docstring" or "blank"


@dataclass(frozen=True)
class CodeView:
    name: str
    lines: list[CodeLine] = field(default_factory=list)
    error: str = ""


class Source(NamedTuple):
    view: CodeView
    break_lines: frozenset[int] = frozenset()
    variable_names: tuple[str, ...] = ()

    def break_that_ran(self, trace: CallTrace) -> int | None:
        """Returns the line of the `break` by which the call left its loop, if it did."""
        return max(trace.last_lines & self.break_lines, default=None)

    def variables_at(self, snapshot: Snapshot) -> list[str]:
        """Writes each variable that is worth watching, as `depth = 2`."""
        values = dict(snapshot.variables)
        return [
            f"{SYMBOLS.get(name, name)} = {_format_value(values[name])}"
            for name in self.variable_names
            if name in values
        ]


def file_text(function: Callable[..., float]) -> str:
    """Returns the text that the function's file has now, or "" if it cannot be read."""
    try:
        with tokenize.open(inspect.getfile(inspect.unwrap(function))) as file:
            return file.read()
    except (OSError, SyntaxError, ValueError):
        return ""


def read_source(function: Callable[..., float]) -> Source:
    """Reads the function from its file. It never shows other code than the code that runs."""
    return _source_in(file_text(function), inspect.unwrap(function).__code__)


@lru_cache(maxsize=2)
def _source_in(text: str, code: CodeType) -> Source:
    try:
        is_running = code in _nested_code(compile(text, code.co_filename, "exec"))
    except (SyntaxError, ValueError):
        is_running = False
    definition = _find_definition(ast.parse(text), code) if is_running else None
    if not definition:
        return Source(CodeView(code.co_name, error=OUT_OF_DATE))
    breaks = frozenset(node.lineno for node in ast.walk(definition) if isinstance(node, ast.Break))
    lines = list(_code_lines(text.expandtabs(4).split("\n"), definition))
    return Source(CodeView(code.co_name, lines), breaks, _variable_names(definition))


def _nested_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested_code(constant)


def _find_definition(module: ast.Module, code: CodeType) -> ast.FunctionDef | None:
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            first = node.decorator_list[0] if node.decorator_list else node
            if first.lineno == code.co_firstlineno:
                return node
    return None


def _variable_names(definition: ast.FunctionDef) -> tuple[str, ...]:
    """Returns the parameters and the variable that is returned, whatever a student calls them."""
    parameters = [node.arg for node in ast.walk(definition.args) if isinstance(node, ast.arg)]
    returned = [
        node.value.id
        for node in ast.walk(definition)
        if isinstance(node, ast.Return) and isinstance(node.value, ast.Name)
    ]
    names = dict.fromkeys([*parameters, *returned])
    return tuple(sorted(names, key=lambda name: name in SYMBOLS))


def _code_lines(file: list[str], definition: ast.FunctionDef) -> Iterator[CodeLine]:
    """Yields the function's lines. The header and the docstring become one line each, to fit."""
    body = definition.body[0]
    last_lines = {}  # for each part that is joined, by its first line
    for number in range(definition.lineno, body.lineno):
        if "#" in file[number - 1]:  # a comment would swallow what is joined to it
            break
        last_lines[definition.lineno] = number
    has_docstring = ast.get_docstring(definition) is not None
    if has_docstring:
        last_lines[body.lineno] = body.end_lineno or body.lineno

    number = definition.lineno
    while number <= (definition.end_lineno or 0):
        first, last = file[number - 1], last_lines.get(number, number)
        text = " ".join(filter(None, map(str.strip, file[number - 1 : last])))
        kind = "blank" if not text else "comment" if text.startswith("#") else "code"
        if number == definition.lineno:
            text = re.sub(r"(?<=\() |,? (?=\))", "", text)
        elif number == body.lineno and has_docstring:
            kind = "docstring"
        yield CodeLine(number, len(first) - len(first.lstrip()), text, kind)
        number = last + 1


def _format_value(value: float) -> str:
    return str(value) if isinstance(value, bool) else format_score(value)
