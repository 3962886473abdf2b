"""Builds the files that the page downloads, and the list by which it finds them."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import webencodings

from tictactoe_app.bun import bundle
from tictactoe_app.checker.app.verdict import CHALLENGES
from tictactoe_app.checker.hand_ins.files import MAX_FILES, MAX_MEGABYTES
from tictactoe_app.checker.hand_ins.project import GENERATED_FOLDERS, MAX_FILE_CHARACTERS, SCRIPTS
from tictactoe_app.checker.sandbox.javascript import build_host_script
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.downloads import Download, packed
from tictactoe_app.pyodide import lock_of, worker_script

LIST = "check/files.json"
FOLDER = "assets/check"  # a server lets browsers keep what is in assets/ for good

PACKAGE = Path(__file__).parents[2]
SOURCES = Path(__file__).with_name("scripts")
PYTHON_SOURCES = ("game", "engine", "ai", "checker")


def check_files(pyodide: Path, shared: Mapping[str, Download]) -> dict[str, bytes]:
    """Returns the files by their paths. `shared` has the parts of Pyodide, ready to download."""
    own = {
        **{name: script.read_bytes() for name, script in check_scripts().items()},
        "worker": worker_script(SOURCES / "worker.js"),
        "checker": _python_archive(),
    }
    downloads = {**shared, **{name: packed(FOLDER, name, own[name]) for name in own}}
    listing = {
        "files": {
            name: {"url": path, "size": len(data)} for name, (path, data) in downloads.items()
        },
        "lock": lock_of(pyodide),
        "challenges": {number: each._asdict() for number, each in CHALLENGES.items()},
        "limits": {
            "seconds": SECONDS,
            "characters": MAX_FILE_CHARACTERS,
            "files": MAX_FILES,
            "megabytes": MAX_MEGABYTES,
            "skipped": sorted(GENERATED_FOLDERS),
            "endings": [*SCRIPTS, ".py", ".ipynb"],
        },
    }
    return {LIST: json.dumps(listing).encode(), **dict(downloads.values())}


def check_scripts() -> dict[str, Path]:
    """Returns the two bundles: the page itself, and the host that runs a student's JavaScript."""
    return {"page": bundle(SOURCES, "page.jsx", "--format=esm"), "host": build_host_script()}


def _python_archive() -> bytes:
    folders = {PACKAGE / name: PACKAGE.parent for name in PYTHON_SOURCES}
    library = Path(webencodings.__file__).parent
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for folder, root in (folders | {library: library.parent}).items():
            for path in sorted(folder.rglob("*")):
                if path.suffix in (".py", ".json"):
                    # Undated, so that every server gives the same files the same name.
                    archive.writestr(ZipInfo(path.relative_to(root).as_posix()), path.read_bytes())
    return content.getvalue()
