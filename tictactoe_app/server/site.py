"""Builds the production site in the user's cache folder, and serves it from there."""

import hashlib
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
# A wheel carries these files inside the package; a checkout has them beside it.
SOURCES = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent


def site_folder(port: int) -> Path:
    """One for each version and port, since the backend's address is baked into the build."""
    # Installs from git share a version number, so their contents tell them apart.
    digest = hashlib.sha256(os.environ.get("REFLEX_API_URL", "").encode())
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.json"), *(SOURCES / "assets").rglob("*.*")]
    for file in sorted(files):
        digest.update(file.read_bytes())
    name = f"{version('tictactoe-app')}-{digest.hexdigest()[:8]}-port-{port}"
    return user_cache_path("tictactoe") / name


def build_once(folder: Path, announce: Callable[[str], None]) -> None:
    finished = folder / "built"
    if finished.exists():
        return
    announce(f"Building the game in {folder}. This happens once.")
    shutil.rmtree(folder, ignore_errors=True)  # whatever an interrupted build left
    for name in ("assets", "reflex.lock"):
        shutil.copytree(SOURCES / name, folder / name)
    shutil.copy(SOURCES / "rxconfig.py", folder)

    log = folder / "build.log"
    command = [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip"]
    # One build serves every setting: the page learns them from the server.
    env = {name: text for name, text in os.environ.items() if not name.startswith("TICTACTOE_")}
    with log.open("wb") as output:
        build = subprocess.Popen(
            command, cwd=folder, env=env, stdout=output, stderr=output, start_new_session=True
        )
    try:
        if build.wait() != 0:
            raise OSError(f"The build failed. It needs Node and a network; its log is {log}")
    finally:
        _kill_with_children(build)
    shutil.rmtree(folder / ".web" / "node_modules", ignore_errors=True)  # only building needs it
    finished.touch()


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def serve_build(folder: Path, host: str, port: int, on_ready: Callable[[], None]) -> None:
    """What `reflex run --env prod` does after building. Returns on Ctrl-C or SIGTERM."""
    os.chdir(folder)
    sys.path.insert(0, str(folder))

    from granian.constants import Interfaces
    from granian.log import LogLevels
    from granian.server import Server
    from reflex.constants import Env
    from reflex.environment import environment

    environment.REFLEX_ENV_MODE.set(Env.PROD)
    environment.REFLEX_SKIP_COMPILE.set(True)
    environment.REFLEX_MOUNT_FRONTEND_COMPILED_APP.set(True)
    multiprocessing.set_start_method("spawn")  # as on a Mac or Windows: settings are read afresh
    server = Server(
        "tictactoe_app.tictactoe_app:app",
        factory=True,
        interface=Interfaces.ASGI,
        address=host,
        port=port,
        log_level=LogLevels.warning,
        workers_kill_timeout=3,  # open websockets would hold a polite shutdown up for ever
    )
    server.on_startup(on_ready)
    server.serve()
