"""Reads a Jupyter notebook as plain Python, a cell at a time."""

import ast
import json
import re
import sys
from typing import Any

CELL = re.compile(r"cell \d+")  # stands for a file's name in errors
_JUPYTERS_MODULES = ("IPython", "IPython.display", "ipywidgets", "google", "google.colab")
_RUNS_AS_PYTHON = ("%%time", "%%capture", "%%prun", "%%writefile", "%%file")
_TIMED = re.compile(r"^(\s*)%time\s+")
_COMMAND = re.compile(r"^(\s*)(?:\w+\s*=\s*)?[%!].*")


def cells_of(notebook: bytes) -> dict[str, str]:
    """Returns the code of each cell by its name. Cells of text count in the numbering."""
    cells = enumerate(json.loads(notebook)["cells"], 1)
    code = {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] == "code"}
    return {f"cell {n}": _as_python(text) for n, text in code.items() if _is_python(text.lstrip())}


def imitate_jupyter(variables: dict[str, Any]) -> None:
    """Gives the notebook ways to show things, which do nothing."""
    from unittest.mock import MagicMock  # It is slow to import, and only notebooks need it.

    for name in _JUPYTERS_MODULES:
        sys.modules.setdefault(name, MagicMock(name=name))
    # A mock would remember each of a search's many calls.
    shows = dict.fromkeys(("display", "clear_output"), lambda *_, **__: None)
    vars(sys.modules["IPython.display"]).update(shows)
    variables.update(shows, get_ipython=MagicMock())


def _is_python(cell: str) -> bool:
    return not cell.startswith("%%") or cell.startswith(_RUNS_AS_PYTHON)


def _as_python(cell: str) -> str:
    """Replaces only the lines that Python refuses, as `%` and `!=` can also continue a line."""
    lines = cell.split("\n")
    while True:
        try:
            ast.parse("\n".join(lines))
            break
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            plain = _COMMAND.sub(r"\1pass", _TIMED.sub(r"\1", lines[index]))
            if plain == lines[index]:
                break  # The mistake is the student's, and is reported when the cell is loaded.
            lines[index] = plain
    return "\n".join(lines)
