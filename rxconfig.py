"""Reflex's settings. A REFLEX_* environment variable overrides the setting of the same name."""

import os

import reflex as rx
from reflex.constants import PackageJson

from tictactoe_app.server.bun import bun_path

os.environ.setdefault("REFLEX_CHECK_LATEST_VERSION", "false")

# Reflex has no setting for this, and would open the development frontend to the whole network.
PackageJson.Commands.DEV = "react-router dev --host 127.0.0.1"

config = rx.Config(
    app_name="tictactoe_app",
    backend_host="127.0.0.1",
    bun_path=bun_path(),
    state_manager_mode=rx.constants.StateManagerMode.MEMORY,
    telemetry_enabled=False,
    show_built_with_reflex=False,
    disable_plugins=[rx.plugins.SitemapPlugin],
)
