"""Puts an export together: the pages as Reflex builds them, and the Python that answers them."""

import html
import json
import os
from collections.abc import Callable

from tictactoe_app.bun import packages_of
from tictactoe_app.checker.page.files import check_files, check_scripts
from tictactoe_app.downloads import named_for_content, packed
from tictactoe_app.hosting.server.site import built_site, with_plugin
from tictactoe_app.pyodide import find_pyodide, lock_of, worker_script

from .licences import BUNDLED, bundled_notices, licences_text
from .runtime import SCRIPTS, pack

CARRIED = ("TICTACTOE_SECONDS", "TICTACTOE_NODES", "TICTACTOE_PACE", "TICTACTOE_SEED")
HEAD_SCRIPTS = ("box.js", "routes.js", "page.js")  # they share one scope
CHARSET = b'<meta charSet="utf-8"/>'


def site_files(base: str, announce: Callable[[str], None]) -> dict[str, bytes]:
    """Returns the site's files by path. `base` is where it will be, with a slash at both ends."""
    settings = {"TICTACTOE_EXPORT": "1", "REFLEX_FRONTEND_PATH": base.rstrip("/")}
    environment = {
        **settings,
        **{name: os.environ[name] for name in CARRIED if name in os.environ},
        "REFLEX_ENV_MODE": "prod",
        "REFLEX_STATE_MANAGER_MODE": "memory",
        "REFLEX_REDIS_TOKEN_EXPIRATION": "31536000",  # an idle tab costs nobody else any memory
    }
    files = {".nojekyll": b""}  # or GitHub Pages drops the files whose names start with _
    pyodide = find_pyodide(announce)
    announce("Packing the game's Python.")
    parts = {
        name: packed("python", name, each) for name, each in pack(pyodide, environment).items()
    }
    worker = named_for_content("python", "worker", "js", worker_script(SCRIPTS / "worker.js"))
    files |= dict([worker, *parts.values()])
    files |= check_files(pyodide, {name: each for name, each in parts.items() if name != "game"})
    site = {
        "base": base,
        "worker": base + worker.path,
        "files": {
            name: {"url": base + path, "size": len(data)} for name, (path, data) in parts.items()
        },
        "lock": lock_of(pyodide),
        "environment": environment,
    }
    code = "".join((SCRIPTS / name).read_text(encoding="utf-8") for name in HEAD_SCRIPTS)
    code = f"(() => {{\n{code}}})()"
    script = f'<script data-site="{html.escape(json.dumps(site))}">{code}</script>'.encode()
    pages = _pages(base, settings, announce)
    listings = [
        pages.pop(BUNDLED),
        *(packages_of(each).read_bytes() for each in check_scripts()),
    ]
    files["licences.txt"] = licences_text(
        notice for each in listings for notice in bundled_notices(each)
    )
    for path, content in pages.items():
        is_page = path.endswith(".html")
        files[path] = content.replace(CHARSET, CHARSET + script, 1) if is_page else content
    return files


def _pages(
    base: str, settings: dict[str, str], announce: Callable[[str], None]
) -> dict[str, bytes]:
    plugins = with_plugin("tictactoe_app.hosting.export.startup.ListBundledPackages")
    with built_site("export", settings | plugins, announce) as build:
        root = build / ".web" / "build" / "client" / base.strip("/")
        return {
            path.relative_to(root).as_posix(): path.read_bytes()
            for path in root.rglob("*")
            if path.is_file() and path.suffix not in (".br", ".gz")  # copies for `serve`
        }
