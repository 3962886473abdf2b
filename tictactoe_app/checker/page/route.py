"""Hands out the page's files from a server. They are built when the first visitor asks."""

import asyncio
import hashlib
import logging
from functools import cache

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from tictactoe_app.pyodide import find_pyodide

from .files import FOLDER, LIST, check_files

# Under `make run` the page comes from another port. The files are the same for everyone.
PUBLIC = {"Access-Control-Allow-Origin": "*"}
NOT_BUILT = "The server could not build it, which needs Node and a network. Its log says why."

_log = logging.getLogger(__name__)


def with_check_files(app: ASGIApp) -> ASGIApp:
    """Adds routes that answer GET alone: a server never takes a student's code."""
    one_build = asyncio.Lock()

    async def answer(request: Request) -> Response:
        try:
            async with one_build:
                files = await asyncio.to_thread(_built_files)
        except (ValueError, OSError) as error:
            _log.error("The page Check your code could not be built. %s", error)
            return PlainTextResponse(NOT_BUILT, 503, PUBLIC)
        name = request.path_params.get("name")
        path = f"{FOLDER}/{name}" if name else LIST
        if path not in files:
            return Response(status_code=404, headers=PUBLIC)
        headers = {**PUBLIC, "ETag": f'"{hashlib.sha256(files[LIST]).hexdigest()[:12]}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(files[path], headers=headers, media_type="application/octet-stream")

    routes = [Route(f"/{LIST}", answer), Route(f"/{FOLDER}/{{name}}", answer)]
    return Router(routes, default=app, redirect_slashes=False)


@cache
def _built_files() -> dict[str, bytes]:
    return check_files(find_pyodide(_log.info), {})
