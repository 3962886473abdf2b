"""The time limit counts the CPU time of the student's code, and not that of other programs."""

import threading
import time

import psutil
import pytest

from support.apps import app_files, graded
from support.player_files import write
from tictactoe_app.checker.player_file import PlayerFile
from tictactoe_app.game import Position

pytestmark = pytest.mark.slow

SECONDS = 1
SLOW = "for (let n = 0; n < 5e7; n++);"


@pytest.fixture
def busy_machine():
    """Returns a function that takes the CPU from the pages for longer than the time limit."""

    def starve():
        pages = [
            process
            for process in psutil.Process().children(recursive=True)
            if process.status() != "zombie" and "--type=renderer" in " ".join(process.cmdline())
        ]
        for page in pages:
            page.suspend()
        time.sleep(2 * SECONDS)
        for page in pages:
            page.resume()

    timer = threading.Timer(0.02, starve)
    yield timer.start
    timer.join()


def test_a_slow_but_right_player_passes_on_a_busy_machine(tmp_path, busy_machine):
    source = f"""function findBestMove(squares) {{
        if (squares.every((mark) => !mark)) {SLOW}
        return squares.indexOf(null);
    }}"""
    with PlayerFile(write(tmp_path, source, "App.js"), SECONDS) as file:
        file.move(Position.parse("X--/---/---"))
        busy_machine()
        reply = file.move(Position.empty())
    assert (reply.value, reply.failure) == (0, None)


def test_a_slow_but_right_app_passes_on_a_busy_machine(host, busy_machine, monkeypatch):
    def send(request, send=host.send):
        if request.get("step") == 'Press "Reset".':
            monkeypatch.undo()
            busy_machine()
        send(request)

    monkeypatch.setattr(host, "send", send)
    files = app_files(stage=2, edits={"function reset() {": f"function reset() {{ {SLOW}"})
    assert graded(host, files, 2, seconds=SECONDS).verdicts[2].is_met


@pytest.mark.parametrize(
    ("statement", "why"),
    [
        ("/^(a+)+$/.test('a'.repeat(99) + '!');", "still running after 0.5 s"),
        ("(async () => { for (;;) await null; })();", "still running after 0.5 s"),
        ("sessionStorage.again = 1; location.reload();", "reloaded itself again and again"),
    ],
)
def test_an_app_that_never_answers_is_ended_and_the_rest_is_graded(host, statement, why):
    edits = {
        "function reset() {": f"function reset() {{ {statement}",
        "const STAGE": "if (sessionStorage.again) location.reload(); const STAGE",
    }
    verdicts = graded(host, app_files(stage=4, edits=edits), 2, 4, seconds=0.5).verdicts
    assert why in verdicts[2].why and verdicts[4].is_met
