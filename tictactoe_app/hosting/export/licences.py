"""The notices that an export must carry, for the software by others that it hands out."""

import json
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from tictactoe_app.pyodide import VERSION

from .runtime import LIBRARIES

# Pyodide's package has no licence files, so these are copies: its own, and those of what it holds.
PYODIDE_NOTICES = Path(__file__).with_name("notices")
BUNDLED = "bundled.json"  # where the build lists the packages that ended up in the pages' scripts

INTRODUCTION = f"""\
This site includes the software below, each under its own licence. None of these
licences is that of the game itself.

Pyodide {VERSION} is Python for browsers. It is built from CPython, with the patches
for WebAssembly that are in Pyodide's source. That source is at
https://github.com/pyodide/pyodide/tree/{VERSION}, and that of its part hiwire at
https://github.com/pyodide/hiwire. Here the standard library and the Python packages
are repacked, and partly compiled to bytecode. Their code is unchanged.
"""


class Notice(NamedTuple):
    name: str
    text: str


def licences_text(scripts: Iterable[Notice]) -> bytes:
    """Returns the file that the pages link to. `scripts` has the notices of JavaScript packages."""
    notices = dict.fromkeys([*_pyodide_notices(), *_python_notices(), *scripts])
    rule = "=" * 80
    sections = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in notices)
    # With a byte order mark, since a plain file server does not name the encoding.
    return "\n".join([INTRODUCTION, *sections]).encode("utf-8-sig")


def bundled_notices(listing: bytes) -> Iterator[Notice]:
    """Yields a notice for each package in the build's BUNDLED file."""
    for package in json.loads(listing):
        text = package.get("text") or f"Licence: {package['identifier']}"
        yield Notice(f"{package['name']} {package['version']}", text)


def _pyodide_notices() -> Iterator[Notice]:
    for file in sorted(PYODIDE_NOTICES.glob("*.txt"), key=lambda file: file.stem.lower()):
        yield Notice(file.stem, file.read_text(encoding="utf-8"))


def _python_notices() -> Iterator[Notice]:
    for library in map(distribution, [*LIBRARIES, "webencodings"]):  # Check your code has the last
        files = [file for file in library.files or () if file.name.startswith(("LICEN", "NOTICE"))]
        text = "\n".join(file.read_text(encoding="utf-8") for file in files)
        named = f"Licence: {library.metadata['License-Expression'] or library.metadata['License']}"
        yield Notice(f"{library.name} {library.version}", text or named)
