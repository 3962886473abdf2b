import os
import subprocess
import sys

import pytest

from support.servers import ROOT
from tictactoe_app.server import bun
from tictactoe_app.server.origins import is_allowed
from tictactoe_app.server.settings import Settings


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        ("http://localhost:8000", "localhost:8000", True),
        ("http://localhost:3000", "localhost:8000", True),
        ("https://game.example", "game.example", True),
        ("https://course.example", "game.example", True),
        ("http://localhost:9999", "localhost:8000", False),
        ("https://other.example", "game.example", False),
        ("http://other.example:3000", "localhost:8000", False),
        ("null", "", False),
        ("http://localhost:x", "localhost:8000", False),
    ],
)
def test_only_own_and_configured_origins_are_allowed(origin, host, allowed):
    settings = {"configured": ["https://course.example"], "frontend_port": 3000}
    assert is_allowed(origin, {"HTTP_HOST": host}, **settings) == allowed


@pytest.mark.parametrize("text", ["0", "-1", "soon", "nan", "inf"])
def test_a_bad_setting_is_named(monkeypatch, text):
    monkeypatch.setenv("TICTACTOE_SECONDS", text)
    with pytest.raises(ValueError, match="TICTACTOE_SECONDS must be a positive number"):
        Settings.from_environment()


def test_the_players_path_is_absolute(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for text, path in {"mine.py": "mine.py", "~/mine.py": "home/mine.py", "": None}.items():
        monkeypatch.setenv("TICTACTOE_PLAYER", text)
        assert Settings.from_environment().player == (path and tmp_path / path)


@pytest.mark.parametrize(("allowed", "workers"), [(1, 2), (4, 3), (64, 8)])
def test_the_workers_fit_the_cores_that_may_be_used(monkeypatch, allowed, workers):
    monkeypatch.delenv("TICTACTOE_WORKERS", raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(allowed)), raising=False)
    assert Settings.from_environment().workers == workers


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """A machine with no Bun. Programs can be put on its PATH; npm notes that it was asked."""

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    for name in ("PATH", "XDG_CACHE_HOME", "REFLEX_DIR", "NPM_CONFIG_REGISTRY"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("REFLEX_BUN_PATH", raising=False)
    monkeypatch.setattr(sys, "argv", ["reflex", "run"])
    install("npm", f'echo "$@" > {tmp_path}/asked')
    return install


def test_a_bun_that_is_there_is_used(machine, tmp_path):
    machine("bun", "echo 1.10.0")
    assert bun.bun_path() == tmp_path / "bun"
    assert not (tmp_path / "asked").exists()


def test_else_npm_is_asked_and_then_reflex(machine, tmp_path):
    machine("bun", "echo 1.0.0")
    assert bun.bun_path() == tmp_path / "bun" / "bin" / "bun"
    assert "bun@" in (tmp_path / "asked").read_text()


def test_a_backend_fetches_nothing(machine, tmp_path):
    sys.argv.append("--backend-only")
    bun.bun_path()
    assert not (tmp_path / "asked").exists()


def test_make_branches_cuts_one_for_each_challenge(tmp_path):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
        return subprocess.check_output(["git", *identity, *arguments], cwd=tmp_path, text=True)

    titles = {"tutorial": "Tutorial: x"} | {
        f"challenge-{n}": f"Challenge {n}: x" for n in range(1, 8)
    }
    git("init", "--quiet")
    for title in [*titles.values(), "Mend Challenge 1: x"]:
        git("commit", "--allow-empty", "--message", title)
    for _ in range(2):
        subprocess.run(["sh", ROOT / "scripts/cut-branches.sh"], cwd=tmp_path, check=True)
    assert {name: git("log", "-1", "--format=%s", name).strip() for name in titles} == titles
