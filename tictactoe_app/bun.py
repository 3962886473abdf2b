"""Finds or fetches Bun, which bundles the scripts of the page and the sandbox."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path, user_data_path

from tictactoe_app.programs import find_program

VERSION = "1.4.4"  # the oldest that Reflex takes; not imported, as Reflex is slow to load


def find_bun() -> Path:
    """Returns a recent Bun that is already installed, or else fetches the official npm package."""
    from_user = os.environ.get("REFLEX_BUN_PATH") or find_program("bun")
    folder = user_cache_path("tictactoe") / f"bun-{VERSION}"
    from_npm = folder / "node_modules" / "bun" / "bin" / "bun.exe"  # so named on every system
    for candidate in (from_user, _from_reflex(), from_npm):
        if candidate and _is_recent(candidate):
            return Path(candidate).absolute()
    needed = f"This needs Bun {VERSION} or later"
    if not (npm := find_program("npm")):
        raise ValueError(f"{needed}. Install it, or install Node, whose npm will fetch it.")
    try:
        _fetch(npm, from_npm)
    except OSError as error:
        if not _is_recent(from_npm):  # Windows won't replace the one that another process fetched
            raise ValueError(f"{needed}, and npm could not fetch it. {error}") from None
    return from_npm


def bun_path() -> Path:
    """Returns the path to give Reflex, which downloads its own Bun if there is none there."""
    if _builds_frontend():
        _use_npms_registry()
        with suppress(ValueError):
            return find_bun()
    return _from_reflex()


def bundle(folder: Path, entry: str, *options: str, mode: str = "production") -> Path:
    """Returns `entry` and all that it imports as one script, which is kept in the user's cache.

    `folder` has the sources, and the package.json and bun.lock of the packages that they need.
    """
    sources = sorted(path for path in folder.iterdir() if path.is_file())
    contents = [(path.name, path.read_bytes()) for path in sources]
    digest = hashlib.sha256(repr([entry, options, mode, contents]).encode()).hexdigest()
    script = user_cache_path("tictactoe") / "bundles" / f"{digest[:16]}-{entry}"
    if script.exists() and packages_of(script).exists():
        return script
    script.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=script.parent, ignore_cleanup_errors=True) as temporary:
        for path in sources:
            shutil.copy(path, temporary)
        install_packages(Path(temporary))
        settings = [f'--define=process.env.NODE_ENV="{mode}"', "--minify", "--format=iife"]
        settings += ["--production"] * (mode == "production")
        _run_bun(temporary, "build", entry, *settings, "--outfile=out", *options)
        packages_of(script).write_text(json.dumps(_installed(Path(temporary))), encoding="utf-8")
        Path(temporary, "out").replace(script)  # This is atomic, so no process sees half of it.
    return script


def packages_of(script: Path) -> Path:
    """Returns the JSON file that lists a bundle's packages, each with its licence."""
    return script.with_suffix(".packages.json")


def _installed(folder: Path) -> list[dict[str, str]]:
    packages = []
    for pattern in ("*", "@*/*"):
        for file in sorted(folder.glob(f"node_modules/{pattern}/package.json")):
            about = json.loads(file.read_bytes())
            licences = sorted(file.parent.glob("[Ll][Ii][Cc][Ee][Nn]*"))
            text = "\n".join(each.read_text(encoding="utf-8") for each in licences)
            names = {"name": about["name"], "version": about["version"]}
            packages.append({**names, "identifier": about.get("license", ""), "text": text})
    return packages


def install_packages(folder: Path) -> None:
    """Installs the packages of the folder's bun.lock."""
    _use_npms_registry()
    _run_bun(folder, "install", "--frozen-lockfile", "--ignore-scripts")


def _run_bun(folder: str | Path, *arguments: str) -> None:
    done = subprocess.run(
        [find_bun(), *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        advice = "The first use needs the internet, to fetch some JavaScript packages."
        raise ValueError(f"`bun {arguments[0]}` failed. {advice}\n{done.stderr.strip()}")


def _use_npms_registry() -> None:
    """Makes Reflex and Bun use the registry that npm is set to, which they otherwise ignore."""
    if (npm := find_program("npm")) and "NPM_CONFIG_REGISTRY" not in os.environ:
        os.environ["NPM_CONFIG_REGISTRY"] = _output(npm, "config", "get", "registry")


def _from_reflex() -> Path:
    folder = Path(os.environ.get("REFLEX_DIR") or user_data_path("reflex", appauthor=False))
    return folder / "bun" / "bin" / ("bun.exe" if sys.platform == "win32" else "bun")


def _fetch(npm: str, target: Path) -> None:
    """Installs Bun in a temporary folder and then moves it, so no process sees half of it."""
    print(f"Installing Bun {VERSION} with npm", file=sys.stderr)
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as temporary:
        # The package `bun` is a stub until its script has run, which npm 12 doesn't allow.
        # The program itself is in an optional package for each system.
        options = ["--ignore-scripts", "--include=optional", "--no-audit", "--prefix", temporary]
        install = subprocess.run(
            [npm, "install", *options, f"bun@{VERSION}"],
            cwd=temporary,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        programs = Path(temporary).glob("node_modules/@oven/bun-*/bin/bun*")
        if not (program := next(filter(_is_recent, programs), None)):
            raise OSError(install.stderr.strip() or "It has none that runs on this system.")
        program.replace(target)


def _builds_frontend() -> bool:
    # Backends and tests load rxconfig.py too, and must fetch nothing.
    backend_only = os.environ.get("REFLEX_BACKEND_ONLY", "").lower() in {"1", "true", "yes"}
    if backend_only or "--backend-only" in sys.argv:
        return False
    return not {"run", "init", "compile", "export", "deploy"}.isdisjoint(sys.argv[1:])


def _is_recent(bun: str | Path) -> bool:
    return _numbers(_output(bun, "--version")) >= _numbers(VERSION)


def _output(*command: str | Path) -> str:
    """Runs in the home folder. The current one may be a student's, and npm obeys its .npmrc."""
    try:
        done = subprocess.run(command, cwd=Path.home(), capture_output=True, text=True)
        return done.stdout.strip()
    except OSError:
        return ""


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
