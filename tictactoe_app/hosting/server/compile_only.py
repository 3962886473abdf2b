"""Run in a site's folder, writes what its pages compile to into .web, with no Bun or network."""

from pathlib import Path
from unittest.mock import patch

from reflex.constants import Env
from reflex.environment import environment
from reflex.utils import js_runtimes, prerequisites

if __name__ == "__main__":
    environment.REFLEX_ENV_MODE.set(Env.PROD)
    with patch.object(js_runtimes, "install_frontend_packages") as install:
        prerequisites.get_compiled_app(prerender_routes=True)
    Path(".web/packages.txt").write_text(" ".join(sorted(install.call_args.args[0])))
