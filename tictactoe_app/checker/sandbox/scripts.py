"""Builds the files that the sandbox is made of. The command and the page use the same ones."""

import io
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tictactoe_app.bun import bundle
from tictactoe_app.folders import PACKAGE
from tictactoe_app.pyodide import PYODIDE_PARTS, lock_of, worker_script

SOURCES = Path(__file__).with_name("js")
REACT_VERSIONS = (18, 19)

# What a student's Python can import, with the code that loads it.
STUDENTS_PYTHON = ("game", "engine", "ai", "checker/sandbox", "checker/text.py")


@cache
def bundles() -> dict[str, Path]:
    """Returns the scripts by name. They are built on first use, and kept in the user's cache."""
    inside = ("app", "live", "compiler", "javascript", "python")
    return {
        "sandbox": bundle(SOURCES, "sandbox.js", "--format=esm"),
        **{name: bundle(SOURCES, f"{name}.js") for name in inside},
        **{
            f"react-{version}": bundle(SOURCES / f"react-{version}", "react.js", mode="development")
            for version in REACT_VERSIONS
        },
    }


def script(name: str) -> bytes:
    return worker_script(bundles()[name]) if name == "python" else bundles()[name].read_bytes()


def python_files(pyodide: Path) -> dict[str, Callable[[], bytes]]:
    """Returns a function that reads each of the other files that a Python worker starts from."""
    parts = {**PYODIDE_PARTS, "libraries": "python_stdlib.zip"}
    return {
        **{name: (pyodide / file).read_bytes for name, file in parts.items()},
        "lock": lambda: json.dumps(lock_of(pyodide)).encode(),
        "package": lambda: python_archive(*(PACKAGE / part for part in STUDENTS_PYTHON)),
    }


def python_archive(*parts: Path) -> bytes:
    """Returns a zip of these folders and files, each where Python can import it."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for part in parts:
            root = PACKAGE.parent if part.is_relative_to(PACKAGE) else part.parent
            for path in [part, *sorted(part.rglob("*"))]:
                if path.suffix == ".py" or (path.suffix == ".json" and path.stem != "package"):
                    # Undated, so that every server gives the same files the same name.
                    name = path.relative_to(root).as_posix()
                    archive.writestr(ZipInfo(name), path.read_bytes())
    return content.getvalue()
