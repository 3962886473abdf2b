"""The headers of every HTTP answer. deploy/nginx.conf sends the same."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

KEEP = "public, max-age=31536000, immutable"
ASK_FIRST = "no-cache"


def cache_control(path: str, status: int) -> str:
    # Only the files in /assets/ have their content's hash in their names.
    return KEEP if path.startswith("/assets/") and status < 400 else ASK_FIRST


def with_headers(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Cache-Control"] = cache_control(scope["path"], message["status"])
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    return answer
