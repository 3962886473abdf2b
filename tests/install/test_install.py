"""Installs the project outside the checkout, and plays on `tictactoe serve` and on an export.

`make test-install` runs this.
"""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement

from support.apps import app_files, write_app
from support.exports import export, file_server
from support.servers import ROOT, is_alive, tictactoe_serve, wait_until


def run(*command, **options):
    return subprocess.check_output([str(word) for word in command], text=True, **options)


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for arguments in (["init", "--quiet"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        run("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


def pinned():
    return (ROOT / "constraints.txt").read_text()


def lowest():
    """The oldest that the project allows of each package, and that Reflex allows of its others."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    floors = {
        requirement.name: limit.version
        for requirement in map(Requirement, [*requires("reflex"), *declared])
        for limit in requirement.specifier
        if limit.operator == ">=" and not requirement.marker
    }
    return "".join(f"{name}=={version}\n" for name, version in floors.items())


@pytest.mark.parametrize(
    ("source", "versions", "stop"),
    [(wheel, lowest, signal.SIGINT), (git_url, pinned, signal.SIGTERM)],
)
def test_an_installed_game_is_built_once_played_and_leaves_no_process(
    tmp_path, visit, source, versions, stop
):
    programs = tmp_path / "environment" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    install = ["--python", programs / "python", "install", "--no-compile"]
    (constraints := tmp_path / "constraints.txt").write_text(versions())
    run(sys.executable, "-m", "pip", *install, "-c", constraints, source(tmp_path / "source"))

    installed = next(programs.parent.glob("lib/*/site-packages/tictactoe_app"))
    for name in run("git", "ls-files", cwd=ROOT / "tictactoe_app").splitlines():
        assert (installed / name).is_file()
    for command in ("solve X--/---/---", "selfplay --games 2", "sizes --max 3"):
        assert run(programs / "tictactoe", *command.split(), cwd=tmp_path)
    app = write_app(tmp_path / "app", app_files("vite", stage=2))
    no_cache = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "grader")}
    grade = [programs / "tictactoe", "grade", app, "--challenge", 2]
    assert "Reset: met." in run(*grade, cwd=tmp_path, env=no_cache)

    with tictactoe_serve(tmp_path, command=[programs / "tictactoe"]) as server:
        game = visit(server.url, may_lose_connection=True)
        game.play((1, 1))
        game.expect_board("X--/-O-/---")
        game.resize(3, 4)
        game.play((3, 4))
        game.expect_step(5)

        wait_until(lambda: "Play at" in server.log.read_text(), "it says where to play")
        family = server.family()
        server.process.send_signal(stop)
        assert server.process.wait(timeout=30) == 0
        wait_until(lambda: not any(map(is_alive, family)), "every process has ended")
        server.start()
        wait_until(lambda: server.log.read_text().count("Play at") == 2, "it says so again")

    log = server.log.read_text()
    assert (log.count("Building"), log.count(f"http://127.0.0.1:{server.port}")) == (1, 2)
    assert str(tmp_path / "cache") in log
    assert "Traceback" not in log

    if source is wheel:
        export(tmp_path, command=[programs / "tictactoe"])
        with file_server(tmp_path) as site:
            game = visit(site.url)
            game.play((1, 1))
            game.expect_board("X--/-O-/---")
