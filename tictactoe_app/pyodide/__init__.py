"""Finds or fetches Pyodide, which is Python for browsers. start.js starts it in a worker."""

import json
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tictactoe_app.bun import find_bun
from tictactoe_app.programs import find_program

VERSION = "314.0.8"
PYODIDE_PARTS = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


def worker_script(own: Path) -> bytes:
    """Returns a worker's script, after the functions that start Python."""
    return Path(__file__).with_name("start.js").read_bytes() + own.read_bytes()


def find_pyodide(announce: Callable[[str], None]) -> Path:
    """Returns the folder of Pyodide's npm package, which is fetched into the cache once."""
    folder = user_cache_path("tictactoe") / f"pyodide-{VERSION}"
    if not folder.exists():
        announce(f"Fetching Pyodide {VERSION}. This happens once.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as temporary:  # so that nobody sees half of it
            (project := Path(temporary, "project")).mkdir()
            (project / "package.json").write_text("{}")
            installer = find_program("npm") or find_bun()
            install = (installer, "install", "--ignore-scripts", f"pyodide@{VERSION}")
            run_tool(install, project, "Pyodide could not be fetched. It needs a network.")
            with suppress(OSError):  # another export was quicker
                project.rename(folder)
    return folder / "node_modules" / "pyodide"


def lock_of(pyodide: Path) -> dict[str, object]:
    """Returns Pyodide's lock file, without the packages that it would fetch from elsewhere."""
    return {**json.loads((pyodide / "pyodide-lock.json").read_bytes()), "packages": {}}


def run_tool(command: tuple[str | Path, ...], folder: Path, failure: str) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        raise ValueError(f"{failure} {done.stderr}")
