"""Reflex's settings. A REFLEX_* environment variable overrides the setting of the same name."""

import os

import reflex as rx
from reflex.constants import PackageJson, StateManagerMode

from tictactoe_app.bun import bun_path
from tictactoe_app.hosting.server import hang_up

os.environ.setdefault("REFLEX_CHECK_LATEST_VERSION", "false")
# Notice a dead connection within 15 seconds, not minutes: until then clicks would go unanswered.
os.environ.setdefault("REFLEX_SOCKET_INTERVAL", "5")
os.environ.setdefault("REFLEX_SOCKET_TIMEOUT", "10")

# Reflex has no setting for this, and would open the development frontend to the whole network.
PackageJson.Commands.DEV = "react-router dev --host 127.0.0.1"
hang_up.stop_granian_too()

config = rx.Config(
    app_name="tictactoe_app",
    backend_host="127.0.0.1",
    cors_allowed_origins=(),  # besides the app's own: see hosting/server/origins.py
    bun_path=bun_path(),
    state_manager_mode=StateManagerMode.REDIS
    if os.environ.get("REFLEX_REDIS_URL")
    else StateManagerMode.MEMORY,
    frontend_compression_formats=["brotli", "gzip"],
    telemetry_enabled=False,
    show_built_with_reflex=False,
    disable_plugins=[rx.plugins.SitemapPlugin],
)
