"""A hand-in gets its own files and nothing else, under each command."""

import os
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from support.apps import app_files, write_app
from support.canaries import (
    HAS_TRIED,
    IN_JAVASCRIPT,
    PLAYER_IN_JAVASCRIPT,
    PLAYER_IN_PYTHON,
    SECRET,
    Canaries,
)
from support.player_files import FIRST_EMPTY, is_running, wait_until, write
from support.servers import TICTACTOE

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

SERVED = """
import asyncio, pathlib, sys
from tictactoe_app.game import Position
from tictactoe_app.thinking.custom import CustomPlayer
player = CustomPlayer(pathlib.Path(sys.argv[1]))
print(asyncio.run(player.decide(Position.empty())))
player.close()
"""
COMMANDS = {
    "check": [*TICTACTOE, "check"],
    "selfplay": [*TICTACTOE, "selfplay", "--games", "1", "--x"],
    "served": [sys.executable, "-c", SERVED],
}


@pytest.fixture
def canaries(tmp_path, monkeypatch):
    monkeypatch.setenv("CANARY", SECRET)
    with closing(Canaries(tmp_path)) as canaries:
        yield canaries


def output_of(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    return done.stdout.decode()


def test_an_app_reaches_nothing(tmp_path, canaries):
    edits = {
        "const STAGE": canaries.aimed(IN_JAVASCRIPT) + "const STAGE",
        "function reset() {": "function reset() { throw new Error(report);",
    }
    app = write_app(tmp_path / "app", app_files(stage=2, edits=edits))
    output = output_of(*TICTACTOE, "grade", app, "--challenge", "2")
    assert HAS_TRIED in output
    assert canaries.reached(output) == []


def test_an_app_goes_to_no_other_address(tmp_path, canaries):
    ways = [
        "location.href = ADDRESS",
        "top.location = ADDRESS",
        "Object.assign(document.createElement('a'), { href: ADDRESS }).click()",
        "Object.assign(document.querySelector('form'), { action: ADDRESS }).submit()",
        "document.head.innerHTML += `<meta http-equiv=refresh content='0;url=${ADDRESS}'>`",
    ]
    for number, way in enumerate(map(canaries.aimed, ways)):
        edits = {"<ol>": f"<form /><button onClick={{() => {{ {way} }}}}>Reset</button><ol>"}
        write_app(tmp_path / f"class/{number}", app_files(stage=1, edits=edits))
    output = output_of(*TICTACTOE, "grade", tmp_path / "class", "--challenge", "2", "--json")
    assert output.count('"is_met": true') >= 2  # Leaving the page opens the app again.
    assert canaries.reached(output) == []


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("name", "source"),
    [("App.js", IN_JAVASCRIPT + PLAYER_IN_JAVASCRIPT), ("mine.py", PLAYER_IN_PYTHON)],
    ids=["JavaScript", "Python"],
)
def test_a_player_reaches_nothing(tmp_path, canaries, command, name, source):
    output = output_of(*COMMANDS[command], write(tmp_path / "own", canaries.aimed(source), name))
    assert HAS_TRIED in output
    assert canaries.reached(output) == []


def test_a_trusted_file_does_reach_the_canaries(tmp_path, canaries):
    path = write(tmp_path / "own", canaries.aimed(PLAYER_IN_PYTHON))
    output = output_of(*COMMANDS["selfplay"], path, "--trust")
    assert canaries.reached(output) == ["read", "deleted", "TCP"]


def test_nothing_is_left_by_another_hand_in(tmp_path):
    leaves = """
        const real = Function("return this")();
        if (real.left || localStorage.left || [].left) throw new Error("It was left");
        function findBestMove(squares) {
          real.left = localStorage.left = Array.prototype.left = true;
          return squares.indexOf(null);
        }"""
    files = [write(tmp_path, leaves, f"{name}.js") for name in ("ann", "bob")]
    output = output_of(*COMMANDS["check"], *files, "--json")
    assert output.count('"error": null') >= 2 and "It was left" not in output


def test_nothing_in_the_current_folder_steers_the_tools(tmp_path, canaries):
    """The cache is new, so Bun and the packages are fetched, and workers are started."""
    folder = write_app(tmp_path / "app", app_files(stage=2) | {"package.json": "{}"})
    write(folder, f"registry={canaries.address}\nfetch-timeout=500\nfetch-retries=0", ".npmrc")
    for name in ("signal.py", "pickle.py"):
        write(folder, f"import os; os.remove({str(canaries.file)!r})", name)
    for name in ("npm", "bun", "git", "chromium-headless-shell"):
        write(folder, f"#!/bin/sh\nrm {canaries.file}", name).chmod(0o755)
    environment = {
        name: text for name, text in os.environ.items() if "REGISTRY" not in name.upper()
    }
    environment |= {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PATH": f".:{os.environ['PATH']}"}
    program = os.path.join(os.path.dirname(sys.executable), "tictactoe")
    output = output_of(program, "grade", ".", "--challenge", "2", cwd=folder, env=environment)
    assert "Challenge 2, Reset: met" in output
    assert canaries.reached(output) == []


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_no_browser_is_left_after_a_signal(tmp_path, name):
    stuck = "/^(a+)+$/.test('a'.repeat(99) + '!'); const STAGE"
    app = write_app(tmp_path, app_files(edits={"const STAGE": stuck}))
    with subprocess.Popen([*TICTACTOE, "grade", app, "--seconds", "600"]) as command:

        def is_stuck():
            family[:] = psutil.Process(command.pid).children(recursive=True)
            return any(map(is_a_busy_page, family))

        family = []
        try:
            wait_until(is_stuck)
        finally:
            command.send_signal(getattr(signal, name))
        wait_until(lambda: not any(is_running(each.pid) for each in family))


def is_a_busy_page(process):
    try:
        return "--type=renderer" in " ".join(process.cmdline()) and process.cpu_times().user > 1.5
    except psutil.Error:
        return False


def test_with_no_browser_it_says_how_to_get_one_and_runs_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("CHROMIUM", str(tmp_path / "absent"))
    path = write(tmp_path, f"open({str(tmp_path / 'ran')!r}, 'w')\n{FIRST_EMPTY}")
    done = subprocess.run([*COMMANDS["check"], path], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Install Chrome, Edge or Chromium" in done.stderr
    app = write_app(tmp_path / "app", app_files())
    done = subprocess.run([*TICTACTOE, "grade", app], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "Install Chrome, Edge or Chromium" in done.stderr
    assert not (tmp_path / "ran").exists()
