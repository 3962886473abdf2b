"""The archives that Pyodide runs the game from."""

import json
import shutil
from collections.abc import Mapping
from importlib.metadata import files
from pathlib import Path
from tempfile import TemporaryDirectory

from tictactoe_app.bun import find_bun
from tictactoe_app.folders import PACKAGE
from tictactoe_app.pyodide import PYODIDE_PARTS, run_tool

SCRIPTS = Path(__file__).with_name("scripts")
# What the app imports, less inside/absent.py. All are pure Python, so they are taken as installed.
LIBRARIES = (
    *("reflex", "reflex-base", "packaging", "platformdirs", "typing-extensions", "wrapt"),
    *(f"reflex-components-{name}" for name in ("core", "lucide", "radix", "sonner")),
)


def pack(pyodide: Path, environment: Mapping[str, str]) -> dict[str, bytes]:
    """Returns the files that scripts/worker.js starts Python from, by the names that it uses."""
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        _copy_sources(stage)
        command = (find_bun(), SCRIPTS / "compile.mjs", pyodide, stage, json.dumps(environment))
        run_tool(command, stage, "The game does not start in a browser's Python.")
        parts = {
            **{name: pyodide / file for name, file in PYODIDE_PARTS.items()},
            "libraries": stage / "libraries.zip",
            "game": stage / "game.zip",
        }
        return {name: path.read_bytes() for name, path in parts.items()}


def _copy_sources(stage: Path) -> None:
    folders = ("__pycache__", "checker", "cli", "notices", "scripts", "server", "site")
    unused = shutil.ignore_patterns(".*", *folders)
    shutil.copytree(PACKAGE, stage / "game" / PACKAGE.name, ignore=unused)
    for file in (file for library in LIBRARIES for file in files(library) or ()):
        # Reflex reads its version at the start, which is slow from within the large archive.
        is_about = file.name == "METADATA" or file.name.startswith("LICEN")
        if is_about or file.suffix == ".py":
            copy = stage / ("game" if is_about else "libraries") / file
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(str(file.locate()), copy)
