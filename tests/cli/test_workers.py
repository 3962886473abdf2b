"""The pool that the commands share."""

import multiprocessing
import os
import signal

from tictactoe_app.cli.workers import worker_pool


def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting():
    others = set(multiprocessing.active_children())
    with worker_pool() as pool:
        job = pool.submit(abs, -1)
        [worker] = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert job.result() == 1
