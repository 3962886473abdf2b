"""Runs the Python host in a process of its own: each line of input is a request."""

import json
import os
import sys
import threading
import time
import traceback
from math import inf
from typing import NoReturn, TextIO

from ..limits import POLL, wall_limit
from ..python.errors import place_among
from ..python.host import Answer, PythonHost
from ..reply import timed_out

HEAD_START = 2.0  # seconds before the parent gives up, so that it hears where the code is stuck


class Server(PythonHost):
    def __init__(self, requests: TextIO, answers: TextIO) -> None:
        super().__init__()
        self._requests, self._answers, self._pid = requests, answers, os.getpid()
        threading.Thread(target=self._watch_the_time, daemon=True).start()

    def serve(self) -> NoReturn:
        for line in self._requests:
            self.handle(json.loads(line), self._send)
        os._exit(0)

    def leave_the_game(self) -> NoReturn:
        """Goes on serving from inside the `input()` of a game that the file has started.

        An exception might not end that game, since many games catch them all and ask again.
        """
        self._send(self.finish_loading())
        self.serve()

    def _send(self, answer: Answer) -> None:
        if os.getpid() != self._pid:
            os._exit(0)  # The file has forked, and only one of the two may answer.
        self._answers.write(json.dumps(answer) + "\n")
        self._answers.flush()

    def _watch_the_time(self) -> None:
        watched, wall_deadline = inf, inf
        while self.now() < self.deadline:
            if self.deadline != watched:
                watched = self.deadline
                wall_deadline = time.monotonic() + wall_limit(self.seconds) - HEAD_START
            elif watched != inf and time.monotonic() > wall_deadline:
                break
            time.sleep(POLL)
        stuck = sys._current_frames()[threading.main_thread().ident or 0]
        place = place_among(reversed(list(traceback.walk_stack(stuck))), self.folder)
        failure = timed_out(self.seconds)._replace(**place)
        self._send({"failure": failure._asdict(), "seconds": self.seconds})


def main() -> None:
    # The pipes move out of the way, so that print() and input() in the file cannot reach them.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    Server(requests, answers).serve()
