"""Students' files, right and wrong, and a look at the processes that they run in."""

import textwrap
import time

import psutil

FIRST_EMPTY = """
def find_best_move(squares):
    return squares.index("-")
"""

# Says that it has started, in a file named after its process. It hangs if X is on square 0.
HANGS_AFTER_A_CORNER = """
import os
def find_best_move(squares):
    open(f"{os.getpid()}.pid", "w").close()
    while squares[0] == "X":
        pass
    return squares.index("-")
"""


def write(folder, source, name="mine.py"):
    path = folder / name
    path.write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
    return path


def doing(statement):
    """A player that runs `statement` on line 3, and then takes the first empty square."""
    return (
        "import os, sys, time\n"
        "def find_best_move(squares):\n"
        f"    {statement}\n"
        "    return squares.index('-')\n"
    )


def pids_in(folder):
    return [int(file.stem) for file in folder.glob("*.pid")]


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
