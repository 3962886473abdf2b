"""Reflex bakes the backend's port into a build. With this plugin, one build serves on any."""

from pathlib import Path

import reflex as rx
from reflex.constants import Templates

SCRIPT = Path("utils/state.js")
BAKED = "const endpoint = new URL(url_str);"
OWN = "return new URL(new URL(url_str).pathname, window.location.href);"


class AnyPort(rx.plugins.Plugin):
    """The page connects to wherever it came from."""

    def get_static_assets(self, **_: object) -> list[tuple[Path, str]]:
        script = (Templates.Dirs.WEB_TEMPLATE / SCRIPT).read_text(encoding="utf-8")
        assert BAKED in script
        return [(SCRIPT, script.replace(BAKED, OWN + BAKED))]
