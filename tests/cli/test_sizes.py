"""The commands that prove sizes: how they end, and how they go on."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from support.servers import ROOT, TICTACTOE, is_alive, wait_until
from tictactoe_app.processes import usable_cores

pytestmark = pytest.mark.slow


def run(module, *arguments):
    command = [sys.executable, "-m", f"scripts.{module}", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, cwd=ROOT)


@pytest.fixture
def proving():
    """`tictactoe sizes` with hours of work before it, and its workers once they are at it."""
    command = [*TICTACTOE, "sizes", "--max", "19", "--seconds", "3600"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:

        def workers():
            children = psutil.Process(process.pid).children()
            return [each for each in children if "spawn_main" in " ".join(each.cmdline())]

        try:
            wait_until(lambda: any(each.num_threads() > 1 for each in workers()), "a worker", 120)
            yield process, workers()
        finally:
            process.kill()


def test_a_dead_worker_ends_the_command_with_a_message(proving):
    process, workers = proving
    workers[0].kill()
    _, errors = process.communicate(timeout=120)
    assert (process.returncode, errors) == (
        1,
        "Error: A worker died, perhaps for lack of memory.\n",
    )
    assert not any(map(is_alive, workers))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL, signal.SIGINT])
def test_no_worker_outlives_the_command(proving, ending):
    process, workers = proving
    process.send_signal(ending)
    process.wait(120)
    wait_until(lambda: not any(map(is_alive, workers)), "the workers to end", 120)


def test_the_workers_are_as_many_as_the_cores_that_may_be_used(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {3, 5, 7}, raising=False)
    assert usable_cores() == 3


def test_make_sizes_goes_on_where_it_stopped(tmp_path):
    book, output = tmp_path / "book.json", tmp_path / "sizes.json"
    # No proof would say that 2×2 is a draw, so the book is where this can only come from.
    book.write_text(json.dumps([{"size": [2, 2], "value": "draw", "moves": {}}]))
    done = run("make_sizes", "--max", 3, "--book", book, "--output", output)
    assert done.stdout.startswith("Sizes in the book: 1. Left to prove: 5.\n")
    proven = [found["proven"] for found in json.loads(output.read_text())["sizes"]]
    assert proven == ["X", "X", "X", "draw", "X", "draw"]
    assert len(json.loads(book.read_text())) == 6


def test_check_book_passes_a_sound_entry_and_fails_a_wrong_one(tmp_path):
    assert run("check_book", "4x4").returncode == 0
    book = tmp_path / "book.json"
    book.write_text(json.dumps([{"size": [4, 4], "value": "win", "moves": {}}]))
    done = run("check_book", "--book", book)
    assert (done.returncode, "not proven: ----/----/----/----" in done.stdout) == (1, True)


@pytest.mark.parametrize("module", ["make_sizes", "check_book"])
def test_a_damaged_book_is_refused_and_left_alone(tmp_path, module):
    book = tmp_path / "book.json"
    book.write_text('[{"size": [4,')
    done = run(module, "--book", book)
    assert done.stderr == f"Error: {book} is not an opening book, or is damaged.\n"
    assert (done.returncode, book.read_text()) == (1, '[{"size": [4,')
