"""Plain requests to a server on loopback, for checks that hold in every set-up."""

import re
from contextlib import closing
from http.client import HTTPConnection

from .visitors import files_of


def get(port, path, headers=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers or {})
        answer = connection.getresponse()
        answer.body = answer.read()
        return answer


def handshake(port, origin, headers=None):
    """The status with which a page at `origin` gets its websocket: 101, or 403 if refused."""
    upgrade = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
        "Origin": origin,
    }
    return get(port, "/_event/?EIO=4&transport=websocket", upgrade | (headers or {})).status


def check_headers(port):
    """Only a file with a hash in its name may be kept without asking, and no type is guessed."""
    files = files_of(get(port, "/").body.decode())
    hashed = [path for path in files if re.fullmatch(r"/assets/.+-[\w-]{8}\.\w+", path)]
    assert hashed
    found, missing = ["/", "/sizes/", "/icon.svg", "/ping", *files], ["/no", "/assets/no-1.js"]
    types = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
    for path in found + missing:
        answer = get(port, path)
        caching = "public, max-age=31536000, immutable" if path in hashed else "no-cache"
        assert answer.status == (200 if path in found else 404), path
        assert answer.getheader("Cache-Control") == caching, path
        assert answer.getheader("X-Content-Type-Options") == "nosniff", path
        if path in files:
            assert answer.getheader("Content-Type").startswith(types[path.split(".")[-1]]), path
            again = get(port, path, {"If-None-Match": answer.getheader("ETag")})
            assert (again.status, again.getheader("Cache-Control")) == (304, caching), path
