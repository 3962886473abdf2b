"""Builds the production site in the user's cache folder."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import distributions, version
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
# A wheel carries these files inside the package; a checkout has them beside it.
SOURCES = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent
SITE_FILES = ("assets", "reflex.lock", "rxconfig.py")
LITTER = ("__pycache__", ".")
# The build does not see these settings, so one build serves whatever they say.
SERVER_ONLY = (
    "TICTACTOE_",
    "REFLEX_BACKEND_HOST",
    "REFLEX_CORS_",
    "REFLEX_DEPLOY_URL",
    "REFLEX_REDIS_",
)


def site_folder(port: int) -> Path:
    """One for each version and port, since the backend's address is baked into the build."""
    name = f"{version('tictactoe-app')}-{_digest()[:8]}-port-{port}"
    return user_cache_path("tictactoe") / name


def _digest() -> str:
    """Of all that the build reads: installs from git share a version number."""
    settings = [item for item in _build_environment().items() if item[0].startswith("REFLEX_")]
    reflex = [(each.name, each.version) for each in distributions() if "reflex" in str(each.name)]
    digest = hashlib.sha256(repr((sorted(settings), sorted(reflex))).encode())
    for source in (PACKAGE, *(SOURCES / name for name in SITE_FILES)):
        for file in sorted([source, *source.rglob("*")]):
            name = file.relative_to(source.parent)
            if file.is_file() and not any(part.startswith(LITTER) for part in name.parts):
                digest.update(f"{name} {file.stat().st_size} ".encode() + file.read_bytes())
    return digest.hexdigest()


def _build_environment() -> dict[str, str]:
    return {name: text for name, text in os.environ.items() if not name.startswith(SERVER_ONLY)}


def build_once(folder: Path, announce: Callable[[str], None]) -> None:
    finished = folder / "built"
    if finished.exists():
        return
    announce(f"Building the game in {folder}. This happens once.")
    shutil.rmtree(folder, ignore_errors=True)  # whatever an interrupted build left
    folder.mkdir(parents=True, exist_ok=True)
    for name in SITE_FILES:
        copy = shutil.copytree if (SOURCES / name).is_dir() else shutil.copy
        copy(SOURCES / name, folder / name)

    log = folder / "build.log"
    command = [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip"]
    env = _build_environment() | {"PYTHONUTF8": "1"}  # or Windows could not encode the log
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
