"""Builds the production site in the user's cache folder, when the last build will not do."""

import ast
import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from platformdirs import user_cache_path

from tictactoe_app.folders import PACKAGE, SITE_SOURCES
from tictactoe_app.processes import kill_tree

from .old_builds import FINISHED, in_use, remove_unused

SITE_FILES = ("assets", "reflex.lock", "rxconfig.py")
LITTER = ("__pycache__", ".")
# The build does not see these settings, so one build serves whatever they say.
SERVER_ONLY = (
    "TICTACTOE_",
    "REFLEX_BACKEND_HOST",
    "REFLEX_CORS_",
    "REFLEX_DEPLOY_URL",
    "REFLEX_OPLOCK_",
    "REFLEX_REDIS_",
)
COMPILE = ("tictactoe_app.hosting.server.compile_only",)
EXPORT = ("reflex", "export", "--frontend-only", "--no-zip")


@contextmanager
def built_site(
    purpose: str, settings: Mapping[str, str], announce: Callable[[str], None]
) -> Iterator[Path]:
    """Gives a folder with the site in .web/build/client, built with `settings` in its environment.

    One build is kept for each purpose. Any other is kept only while it is in use.
    """
    from reflex.utils.path_ops import file_lock  # here, as Reflex is slow to import

    builds_folder = user_cache_path("tictactoe") / purpose
    inherited = {
        name: text for name, text in os.environ.items() if not name.startswith(SERVER_ONLY)
    }
    with ExitStack() as stack:
        with file_lock(builds_folder):  # one process at a time builds and clears up
            folder = _find_or_build(builds_folder, {**inherited, **settings}, announce)
            stack.enter_context(in_use(folder))
            remove_unused(builds_folder)
        yield folder


def with_plugin(name: str) -> dict[str, str]:
    """Returns the setting that adds that Reflex plugin to a build, beside the user's own."""
    plugins = (os.environ.get("REFLEX_EXTRA_PLUGINS"), name)
    return {"REFLEX_EXTRA_PLUGINS": ":".join(filter(None, plugins))}


def _find_or_build(
    builds_folder: Path, env: dict[str, str], announce: Callable[[str], None]
) -> Path:
    """Returns a build of the present pages, and makes one if there is none.

    A build is named by a hash of the compiled pages, so an edit that the pages don't show needs no
    new one. A stamp file for each version of the sources saves compiling them at every start.
    """
    stamp = f"sources-{_digest(PACKAGE, env)}"
    for finished in builds_folder.glob(f"*/{FINISHED}"):
        if finished.with_name(stamp).exists():
            return finished.parent
    builds_folder.mkdir(parents=True, exist_ok=True)
    log = builds_folder.with_suffix(".log")
    with TemporaryDirectory(dir=builds_folder) as temporary:
        if not _run(COMPILE, Path(temporary), env, log):
            raise OSError(f"The pages have an error; the log is {log}")
        folder = builds_folder / _digest(Path(temporary, ".web"), env)
    if not (folder / FINISHED).exists():
        announce(f"Building the game in {folder}. This happens once.")
        shutil.rmtree(folder, ignore_errors=True)  # whatever an interrupted build left
        if not _run(EXPORT, folder, env, log):
            raise OSError(f"The build failed. It needs Node and a network; its log is {log}")
        shutil.rmtree(folder / ".web" / "node_modules", ignore_errors=True)  # only for building
        (folder / FINISHED).touch()
    (folder / stamp).touch()
    return folder


def _digest(code: Path, env: dict[str, str]) -> str:
    """Returns a hash of the files in `code`, and of all else that a build reads."""
    settings = [item for item in env.items() if item[0].startswith(("REFLEX_", "TICTACTOE_"))]
    reflex = [(each.name, each.version) for each in distributions() if "reflex" in str(each.name)]
    # Parsing leaves out its comments.
    config = ast.unparse(ast.parse((SITE_SOURCES / "rxconfig.py").read_bytes()))
    python = sys.version_info[:2]  # the page holds a hash of the states' types, as it spells them
    digest = hashlib.sha256(repr((sorted(settings), sorted(reflex), config, python)).encode())
    for source in (code, SITE_SOURCES / "assets", SITE_SOURCES / "reflex.lock"):
        for file in sorted(source.rglob("*")):
            name = file.relative_to(source)
            if file.is_file() and not any(part.startswith(LITTER) for part in name.parts):
                digest.update(f"{name} {file.stat().st_size} ".encode() + file.read_bytes())
    return digest.hexdigest()[:12]


def _run(module: tuple[str, ...], folder: Path, env: dict[str, str], log: Path) -> bool:
    """Runs a module in a copy of the site's files, and says whether it succeeded."""
    folder.mkdir(exist_ok=True)
    for name in SITE_FILES:
        copy = shutil.copytree if (SITE_SOURCES / name).is_dir() else shutil.copy
        copy(SITE_SOURCES / name, folder / name)
    # UTF-8, or Windows could not encode the log. One seed, or sets would come in any order.
    env = env | {"PYTHONUTF8": "1", "PYTHONHASHSEED": "0"}
    with log.open("wb") as output:
        process = psutil.Popen(
            [sys.executable, "-m", *module],
            cwd=folder,
            env=env,
            stdout=output,
            stderr=output,
            start_new_session=True,  # Ctrl-C must not end it before its children are found.
        )
    try:
        return bool(process.wait() == 0)
    finally:
        if process.poll() is None:
            kill_tree(process.pid)
            process.wait()
