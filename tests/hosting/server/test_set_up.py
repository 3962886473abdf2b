import os
import resource
import socket
import subprocess
import sys
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from support.servers import ROOT, TICTACTOE, free_port
from tictactoe_app.cli.serve import serve
from tictactoe_app.hosting.server import open_files
from tictactoe_app.hosting.server.origins import codespace_origins, is_allowed
from tictactoe_app.thinking.settings import Settings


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


@pytest.mark.parametrize(
    ("origin", "headers", "allowed"),
    [
        ("https://game.example", {"HOST": "game.example:443"}, True),
        ("http://game.example", {"HOST": "Game.Example:80"}, True),
        ("http://[::1]:8000", {"HOST": "[::1]:8000"}, True),
        ("https://game.example", {"X_FORWARDED_HOST": "game.example"}, True),
        ("https://game.example", {"X_FORWARDED_HOST": "game.example:443, inner:80"}, True),
        ("https://game.example:8443", {"HOST": "game.example", "X_FORWARDED_PORT": "8443"}, True),
        ("https://game.example:8443", {"FORWARDED": 'for=a;Host="game.example:8443"'}, True),
        ("https://course.example", {}, True),
        ("http://game.example", {"HOST": "game.example:443"}, False),
        ("https://game.example:8443", {"HOST": "game.example"}, False),
        ("https://game.example.org", {"X_FORWARDED_HOST": "game.example"}, False),
        ("https://other.example", {"X_FORWARDED_HOST": "game.example"}, False),
        ("http://course.example", {}, False),
        ("null", {"X_FORWARDED_HOST": "null"}, False),
    ],
)
def test_origins_behind_a_proxy(origin, headers, allowed):
    request = {f"HTTP_{name}": text for name, text in ({"HOST": "backend:8001"} | headers).items()}
    settings = {"configured": ["https://course.example:443/game/"], "frontend_port": None}
    assert is_allowed(origin, request, **settings) == allowed


def test_a_codespace_knows_the_origin_of_its_page(monkeypatch):
    monkeypatch.setenv("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN", "forwarded.example")
    monkeypatch.delenv("CODESPACE_NAME", raising=False)
    assert codespace_origins(3000) == []
    monkeypatch.setenv("CODESPACE_NAME", "mine")
    assert codespace_origins(3000) == ["https://mine-3000.forwarded.example"]


@pytest.mark.parametrize(
    ("soft", "hard", "kernel", "limit"),
    [
        (256, resource.RLIM_INFINITY, 10**6, 65_536),
        (256, resource.RLIM_INFINITY, 24_576, 10_240),
        (1024, 4096, 10**6, 4096),
        (256, 256, 10**6, 256),
        (10**5, 10**6, 10**6, 10**5),
    ],
)
def test_the_limit_of_open_files_is_raised_as_far_as_may_be(monkeypatch, soft, hard, kernel, limit):
    limits = [(soft, hard)]

    def set_limit(_, wanted):
        if wanted[0] > kernel:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert (open_files.allow_many(), limits[-1]) == (limit, (limit, hard))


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


@pytest.mark.parametrize(
    ("source", "cause"),
    [(None, "mine.py"), ("\n\noops", "line 3"), ("squares = 9", "find_best_move")],
)
@pytest.mark.parametrize("by_option", [True, False])
def test_serve_names_a_bad_player_in_a_line_before_any_work(tmp_path, source, cause, by_option):
    if source:
        (tmp_path / "mine.py").write_text(source)
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "TICTACTOE_PLAYER": "mine.py"}
    command = [*TICTACTOE, "serve", "--port", str(free_port()), "--trust"]  # so it needs no Pyodide
    if by_option:
        command += ["--player", "mine.py"]
        env["TICTACTOE_PLAYER"] = str(ROOT / "examples/my_player.py")
    options = {"cwd": tmp_path, "env": os.environ | env, "timeout": 60}
    done = subprocess.run(command, capture_output=True, text=True, **options)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True), line
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("option", [False, True])
def test_serve_takes_its_port_from_the_option_or_else_from_port(option):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        arguments, env = (["--port", port], "1") if option else ([], port)
        with patch.object(
            sys.modules[serve.callback.__module__],
            "built_site",
            side_effect=OSError("Another port was taken."),
        ):
            done = CliRunner().invoke(serve, arguments, env={"PORT": env})
    assert f"Port {port} is already in use" in str(done.exception)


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
