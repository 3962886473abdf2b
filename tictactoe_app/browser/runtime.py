"""Pyodide, which is Python for browsers, and the archives that it runs the game from."""

import gzip
import hashlib
import json
import shutil
import subprocess
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.metadata import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from tictactoe_app.bun import find_bun
from tictactoe_app.server.site import PACKAGE

VERSION = "314.0.8"
SCRIPTS = Path(__file__).with_name("scripts")
PYODIDE_PARTS = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
# What the app imports, less inside/absent.py. All are pure Python, so they are taken as installed.
LIBRARIES = (
    *("reflex", "reflex-base", "packaging", "platformdirs", "typing-extensions", "wrapt"),
    *(f"reflex-components-{name}" for name in ("core", "lucide", "radix", "sonner")),
)


class Download(NamedTuple):
    path: str  # within the site
    content: bytes


def named_for_content(folder: str, name: str, ending: str, content: bytes) -> Download:
    """Puts a hash in the name, so that no cache can give a page the files of another version."""
    return Download(f"{folder}/{name}-{hashlib.sha256(content).hexdigest()[:12]}.{ending}", content)


def packed(folder: str, name: str, content: bytes) -> Download:
    """Gzips the file. It is not named .gz, or some servers would have the browser unpack it."""
    return named_for_content(folder, name, "bin", gzip.compress(content, mtime=0))


def worker_script(own: Path) -> bytes:
    """Returns a worker's script, after the functions that start Python."""
    return (SCRIPTS / "pyodide.js").read_bytes() + own.read_bytes()


def find_pyodide(announce: Callable[[str], None]) -> Path:
    """Returns the folder of Pyodide's npm package, which is fetched into the cache once."""
    folder = user_cache_path("tictactoe") / f"pyodide-{VERSION}"
    if not folder.exists():
        announce(f"Fetching Pyodide {VERSION}. This happens once.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as temporary:  # so that nobody sees half of it
            (project := Path(temporary, "project")).mkdir()
            (project / "package.json").write_text("{}")
            installer = shutil.which("npm") or find_bun()
            install = (installer, "install", "--ignore-scripts", f"pyodide@{VERSION}")
            _run(install, project, "Pyodide could not be fetched. It needs a network.")
            with suppress(OSError):  # another export was quicker
                project.rename(folder)
    return folder / "node_modules" / "pyodide"


def pack(pyodide: Path, environment: Mapping[str, str]) -> dict[str, bytes]:
    """Returns the files that scripts/worker.js starts Python from, by the names that it uses."""
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        _copy_sources(stage)
        command = (find_bun(), SCRIPTS / "compile.mjs", pyodide, stage, json.dumps(environment))
        _run(command, stage, "The game does not start in a browser's Python.")
        parts = {
            **{name: pyodide / file for name, file in PYODIDE_PARTS.items()},
            "libraries": stage / "libraries.zip",
            "game": stage / "game.zip",
        }
        return {name: path.read_bytes() for name, path in parts.items()}


def lock_of(pyodide: Path) -> dict[str, object]:
    """Returns Pyodide's lock file, without the packages that it would fetch from elsewhere."""
    return {**json.loads((pyodide / "pyodide-lock.json").read_bytes()), "packages": {}}


def _copy_sources(stage: Path) -> None:
    folders = ("__pycache__", "checker", "checking", "cli", "notices", "scripts", "server", "site")
    unused = shutil.ignore_patterns(".*", *folders)
    shutil.copytree(PACKAGE, stage / "game" / PACKAGE.name, ignore=unused)
    for file in (file for library in LIBRARIES for file in files(library) or ()):
        # Reflex reads its version at the start, which is slow from within the large archive.
        is_about = file.name == "METADATA" or file.name.startswith("LICEN")
        if is_about or file.suffix == ".py":
            copy = stage / ("game" if is_about else "libraries") / file
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(str(file.locate()), copy)


def _run(command: tuple[str | Path, ...], folder: Path, failure: str) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        raise ValueError(f"{failure} {done.stderr}")
