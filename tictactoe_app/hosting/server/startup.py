"""What the server adds to a Reflex app, and each place where it has to correct Reflex."""

import gc
import math
from collections.abc import Callable
from functools import partial

import reflex as rx
from reflex.utils.exec import is_prod_mode
from reflex.utils.tasks import ensure_task
from starlette.types import ASGIApp

from tictactoe_app.processes import end_with_parent
from tictactoe_app.thinking import computer
from tictactoe_app.thinking.worker import start_processes

from . import open_files
from .headers import with_headers
from .origins import codespace_origins, is_allowed
from .store import use_leases


def prepare(app: rx.App, add_routes: Callable[[ASGIApp], ASGIApp]) -> None:
    app.api_transformer = [add_routes, with_headers]
    app.register_lifespan_task(computer.running, start_workers=start_processes)
    app.register_lifespan_task(open_files.allow_many)
    app.register_lifespan_task(end_with_parent)  # or it would keep the port of a killed Granian
    app.register_lifespan_task(_collect_garbage_less)
    _accept_own_origin(app)
    _outlast_redis_outages()
    use_leases(app)


def _collect_garbage_less() -> None:
    """Makes full garbage collections rarer and shorter, since each one stalls every visitor."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


def _accept_own_origin(app: rx.App) -> None:
    """Allows the app's own origin, by whatever name it is reached. Reflex takes only a list."""
    config, development = rx.config.get_config(), not is_prod_mode()
    configured = list(config.cors_allowed_origins)
    if config.deploy_url and "deploy_url" in config._non_default_attributes:  # else a mere guess
        configured.append(config.deploy_url)
    if development:
        configured += codespace_origins(config.frontend_port)
    if app.sio:
        app.sio.eio.cors_allowed_origins = partial(
            is_allowed,
            configured=configured,
            frontend_port=config.frontend_port,
            development=development,
        )


def _outlast_redis_outages() -> None:
    """Keeps Reflex's Redis listeners trying. By default they give up after five tries."""
    assert ensure_task.__kwdefaults__
    ensure_task.__kwdefaults__["exception_limit"] = math.inf
