"""Packs the Python for the browser. Pyodide runs this during an export: bytecode is per version."""

import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a header that says not to look at the source

Files = Iterator[tuple[str, bytes]]


def write_archives(folder: str) -> None:
    """Writes the archives. Call it after the app has started: the modules in use get compiled."""
    stage = Path(folder)
    _write(stage / "libraries.zip", _libraries(stage / "libraries"))
    _write(stage / "game.zip", _game(stage / "game"))


def _libraries(folder: Path) -> Files:
    """Yields all libraries. Only those that the start needs are compiled, as source is smaller."""
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    archive = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(archive) as standard:
        files = [(archive, name, standard.read(name)) for name in standard.namelist()]
    for place, name, content in [*files, *((str(folder), *file) for file in _read(folder))]:
        if f"{place}/{name}" in loaded:
            yield f"{name}c", _bytecode(content, name, optimize=2)
        else:
            yield name, content


def _game(folder: Path) -> Files:
    """Yields the game with its source, so that a traceback shows a student their own lines."""
    for name, content in _read(folder):
        yield name, content
        if (path := Path(name)).suffix == ".py":
            cached = f"{path.parent}/__pycache__/{path.stem}.{sys.implementation.cache_tag}.pyc"
            yield cached, _bytecode(content, name, optimize=0)


def _read(folder: Path) -> Files:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield str(path.relative_to(folder)), path.read_bytes()


def _bytecode(source: bytes, name: str, optimize: int) -> bytes:
    return (
        MAGIC_NUMBER + UNCHECKED + marshal.dumps(compile(source, name, "exec", optimize=optimize))
    )


def _write(path: Path, files: Files) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name), content)  # undated, so the same files get the same hash
