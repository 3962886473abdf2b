"""What an export adds to the Reflex app, in the place of server/startup.py."""

from pathlib import Path
from typing import Any

import reflex as rx

SCRIPTS = Path(__file__).with_name("scripts")
AROUND_THE_STATE = 150  # Reflex nests its wrappers by number, and keeps the page's state at 100


class Visit(rx.Component):
    tag = "Visit"

    def add_imports(self) -> dict[str, Any]:
        return {
            "react": ["Fragment", "useEffect", "useLayoutEffect", "useRef"],
            "react-router": ["useLocation", "useNavigate"],
        }

    def add_custom_code(self) -> list[str]:
        return [(SCRIPTS / "visit.js").read_text(encoding="utf-8")]


class ListBundledPackages(rx.plugins.Plugin):
    """Has Vite write down each package that ends up in the pages' scripts, with its licence."""

    def pre_compile(self, **context: Any) -> None:
        from .licences import BUNDLED  # here, as a browser's Python cannot import it

        def change(config: str) -> str:
            assert "build: {" in config
            return config.replace("build: {", f'build: {{ license: {{ fileName: "{BUNDLED}" }},', 1)

        context["add_modify_task"]("vite.config.js", change)


def prepare(app: rx.App) -> None:
    app.app_wraps[AROUND_THE_STATE, "Visit"] = lambda _: Visit.create()
