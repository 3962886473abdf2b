"""Which web pages may open the game's websocket."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

USUAL_PORTS = {"http": 80, "https": 443}


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int


def is_allowed(
    origin: str | None,
    request: Mapping[str, str],
    *,
    configured: Collection[str],
    frontend_port: int | None,
    development: bool = False,
) -> bool:
    """Returns whether the origin is one of the app's own pages, or is configured."""
    if "*" in configured or origin in configured:
        return True
    if not (page := _read(origin or "")):
        return False
    if page in map(_read, configured):
        return True
    backends = (_read(f"{page.scheme}://{host}") for host in _own_hosts(request))
    # In development the pages come from a port of their own, which may be forwarded to any other.
    return any(
        page.host == backend.host and (development or page.port in (backend.port, frontend_port))
        for backend in backends
        if backend
    )


def codespace_origins(frontend_port: int | None) -> list[str]:
    """Returns the origins under which GitHub Codespaces forwards the game, if it runs there."""
    name = os.environ.get("CODESPACE_NAME")
    domain = os.environ.get("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN")
    return [f"https://{name}-{frontend_port}.{domain}"] if name and domain else []


def _own_hosts(request: Mapping[str, str]) -> Iterator[str]:
    """Finds the host that the browser asked for, in each place where a proxy may have left it.

    A web page cannot set these headers on a websocket, so a foreign one gains nothing by them.
    """

    def first(header: str) -> str:  # each proxy in a chain adds its own after a comma
        return request.get(f"HTTP_{header}", "").split(",")[0].strip()

    standard = re.findall(r'(?i)\bhost="?([^";]+)', first("FORWARDED"))
    for host in (first("HOST"), first("X_FORWARDED_HOST"), *standard):
        yield host
        if port := first("X_FORWARDED_PORT"):
            yield f"{host}:{port}"


def _read(url: str) -> Origin | None:
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.hostname and parts.scheme in USUAL_PORTS:
            return Origin(parts.scheme, parts.hostname, parts.port or USUAL_PORTS[parts.scheme])
    return None
