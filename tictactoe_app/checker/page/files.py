"""Builds the files that the page downloads, and the list by which it finds them."""

import json
from collections.abc import Mapping
from pathlib import Path

import webencodings

from tictactoe_app.bun import bundle
from tictactoe_app.checker.app.verdict import CHALLENGES
from tictactoe_app.checker.hand_ins.files import MAX_FILES, MAX_MEGABYTES
from tictactoe_app.checker.hand_ins.imports import SCRIPTS
from tictactoe_app.checker.hand_ins.project import GENERATED_FOLDERS, MAX_FILE_CHARACTERS
from tictactoe_app.checker.sandbox.protocol import SECONDS
from tictactoe_app.checker.sandbox.scripts import (
    bundles,
    python_archive,
    python_files,
    script,
)
from tictactoe_app.downloads import Download, packed
from tictactoe_app.folders import PACKAGE
from tictactoe_app.pyodide import worker_script

LIST = "check/files.json"
FOLDER = "assets/check"  # a server lets browsers keep what is in assets/ for good

SOURCES = Path(__file__).with_name("scripts")


def check_files(pyodide: Path, shared: Mapping[str, Download]) -> dict[str, bytes]:
    """Returns the files by their paths. `shared` has those that the site holds already."""
    own = {
        **{name: read() for name, read in python_files(pyodide).items() if name not in shared},
        **{name: script(name) for name in bundles()},
        "page": _page_script().read_bytes(),
        "worker": worker_script(SOURCES / "worker.js"),
        "checker": python_archive(PACKAGE / "checker", Path(webencodings.__file__).parent),
    }
    downloads = {**shared, **{name: packed(FOLDER, name, own[name]) for name in own}}
    listing = {
        "files": {
            name: {"url": path, "size": len(data)} for name, (path, data) in downloads.items()
        },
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


def check_scripts() -> list[Path]:
    """Returns all the bundles, whose packages need a notice of their licences."""
    return [_page_script(), *bundles().values()]


def _page_script() -> Path:
    return bundle(SOURCES, "page.jsx", "--format=esm")
