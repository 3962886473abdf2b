"""Which web pages may open the game's websocket."""

from collections.abc import Collection, Mapping
from urllib.parse import urlsplit


def is_allowed(
    origin: str | None,
    request: Mapping[str, str],
    *,
    configured: Collection[str],
    frontend_port: int | None,
) -> bool:
    """The app's own pages, by whatever name it was reached, and any origins that are configured."""
    if origin in configured or "*" in configured:
        return True
    try:
        page, backend = urlsplit(origin or ""), urlsplit("//" + request.get("HTTP_HOST", ""))
        # In development the pages come from a port of their own.
        own_ports = {backend.port} | ({frontend_port} if frontend_port else set())
        return bool(page.hostname) and page.hostname == backend.hostname and page.port in own_ports
    except ValueError:
        return False
