"""Puts an export together: the pages as Reflex builds them, and the Python that answers them."""

import gzip
import hashlib
import html
import json
import os
from collections.abc import Callable

from tictactoe_app.server.site import built_site, with_plugin

from .licences import BUNDLED, bundled_notices, licences_text
from .runtime import SCRIPTS, find_pyodide, lock_of, pack

CARRIED = ("TICTACTOE_SECONDS", "TICTACTOE_NODES", "TICTACTOE_PACE", "TICTACTOE_SEED")
HEAD_SCRIPTS = ("box.js", "routes.js", "page.js")  # they share one scope
CHARSET = b'<meta charSet="utf-8"/>'


def site_files(base: str, announce: Callable[[str], None]) -> dict[str, bytes]:
    """By their paths. `base` is where the site will be, with a slash at both ends."""
    settings = {"TICTACTOE_EXPORT": "1", "REFLEX_FRONTEND_PATH": base.rstrip("/")}
    environment = {
        **settings,
        **{name: os.environ[name] for name in CARRIED if name in os.environ},
        "REFLEX_ENV_MODE": "prod",
        "REFLEX_STATE_MANAGER_MODE": "memory",
        "REFLEX_REDIS_TOKEN_EXPIRATION": "31536000",  # an idle tab costs nobody else any memory
    }
    files = {".nojekyll": b""}  # or GitHub Pages drops the files whose names start with _

    def add(name: str, ending: str, content: bytes) -> str:
        """Named for its content, so that no cache can give a page the Python of another export."""
        path = f"python/{name}-{hashlib.sha256(content).hexdigest()[:12]}.{ending}"
        files[path] = content
        return base + path

    pyodide, parts = find_pyodide(announce), {}
    announce("Packing the game's Python.")
    for name, content in pack(pyodide, environment).items():
        packed = gzip.compress(content, mtime=0)
        # Not .gz, which some servers would have the browser unpack by itself.
        parts[name] = {"url": add(name, "bin", packed), "size": len(packed)}
    site = {
        "base": base,
        "worker": add("worker", "js", (SCRIPTS / "worker.js").read_bytes()),
        "files": parts,
        "lock": lock_of(pyodide),
        "environment": environment,
    }
    code = "".join((SCRIPTS / name).read_text(encoding="utf-8") for name in HEAD_SCRIPTS)
    code = f"(() => {{\n{code}}})()"
    script = f'<script data-site="{html.escape(json.dumps(site))}">{code}</script>'.encode()
    pages = _pages(base, settings, announce)
    files["licences.txt"] = licences_text(bundled_notices(pages.pop(BUNDLED)))
    for path, content in pages.items():
        is_page = path.endswith(".html")
        files[path] = content.replace(CHARSET, CHARSET + script, 1) if is_page else content
    return files


def _pages(
    base: str, settings: dict[str, str], announce: Callable[[str], None]
) -> dict[str, bytes]:
    plugins = with_plugin("tictactoe_app.browser.startup.ListBundledPackages")
    with built_site("export", settings | plugins, announce) as build:
        root = build / ".web" / "build" / "client" / base.strip("/")
        return {
            path.relative_to(root).as_posix(): path.read_bytes()
            for path in root.rglob("*")
            if path.is_file() and path.suffix not in (".br", ".gz")  # copies for `serve`
        }
