"""Runs a command, and ends it and its children when they use too much memory or the input closes.

Standard input also closes when the parent is killed, so nothing is left behind. This is a process
of its own because a player stuck in one long operation, such as 9**9**9, stops its threads too.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count

from tictactoe_app.processes import kill_tree

MEGABYTES = 1000
OUT_OF_MEMORY = 3  # the exit status
POLLS_PER_SECOND = 20  # of the memory in use


def main() -> None:
    host = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, bufsize=0, start_new_session=True)
    too_large = threading.Event()
    threading.Thread(target=_pass_input_to, args=[host], daemon=True).start()
    threading.Thread(target=_watch_memory, args=[host, too_large], daemon=True).start()
    host.wait()
    _kill_with_children(host)
    os._exit(OUT_OF_MEMORY if too_large.is_set() else 0)  # a normal exit would wait for the input


def _pass_input_to(host: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        while host.stdin and (data := os.read(0, 65536)):
            host.stdin.write(data)
    _kill_with_children(host)


def _watch_memory(host: "subprocess.Popen[bytes]", too_large: threading.Event) -> None:
    """Polls the memory, since macOS has no limit that could be set."""
    import psutil  # here, as the parent imports this file for its constants

    family: list[psutil.Process] = []
    for poll in count():
        if poll % POLLS_PER_SECOND == 0:  # this reads the whole table of processes
            family = psutil.Process().children(recursive=True)
        used = 0
        for process in family:
            with suppress(psutil.Error):
                used += process.memory_info().rss
        if used > MEGABYTES * 10**6:
            too_large.set()
            _kill_with_children(host)
        if too_large.wait(1 / POLLS_PER_SECOND):
            return


def _kill_with_children(host: "subprocess.Popen[bytes]") -> None:
    if host.returncode is None:
        kill_tree(host.pid)
    if sys.platform != "win32":  # A process whose parent has ended is only found by its group.
        with suppress(OSError):
            os.killpg(host.pid, signal.SIGKILL)


if __name__ == "__main__":
    main()
