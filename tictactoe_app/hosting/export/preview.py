"""Serves an export on this machine as a host of static files would, to try it before publishing."""

import html
import json
import re
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .folder import RECORD

# Python would ask the system, and some Windows machines say that a script is plain text.
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
TYPES |= {".svg": "image/svg+xml", ".txt": "text/plain", ".wasm": "application/wasm"}


def base_of(folder: Path) -> str:
    """Returns the path that the export in `folder` was made for."""
    page = folder / "index.html"
    if (folder / RECORD).is_file() and page.is_file():
        text = page.read_text(encoding="utf-8")
        if site := re.search('data-site="(.*?)"', text):
            return str(json.loads(html.unescape(site[1]))["base"])
    raise ValueError(f"{folder} holds no export. Write one with: tictactoe export {folder}")


def preview_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Returns a server on loopback that has the export at the path that it was made for."""
    handler = partial(_Handler, directory=str(folder.resolve()), base=base_of(folder))
    return ThreadingHTTPServer(("127.0.0.1", port), handler)


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def __init__(self, *arguments: Any, base: str, **named: Any) -> None:
        self.base = base
        super().__init__(*arguments, **named)

    def send_head(self) -> Any:
        if self.path.startswith(self.base):
            return super().send_head()
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", self.base)
        self.end_headers()
        return None

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.base))

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a reload shows a new export
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """Logs nothing, since a line for each file would scroll the address away."""
