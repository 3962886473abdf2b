"""The pool with an export's worker, and a thread in the place of the web worker."""

import asyncio
import threading
from functools import partial
from types import SimpleNamespace

from support import searches
from support.servers import wait_until
from tictactoe_app.engine.budget import Limit
from tictactoe_app.hosting.export.inside.searches import WebWorker, answer
from tictactoe_app.thinking.pool import STOP, Pool


def send(question):
    stopped = threading.Event()
    answering = asyncio.to_thread(answer, question, lambda: not stopped.is_set())
    return SimpleNamespace(answer=answering, stop=stopped.set)


def was_told_to_stop(limit):
    return limit.stop()


def test_work_that_can_wait_gives_way_to_a_move_and_is_then_done_whole(tmp_path):
    async def scenario():
        async with (pool := Pool(Limit())).running([WebWorker(send)]), asyncio.timeout(60):
            search = partial(searches.interrupted_once, tmp_path / "started")
            spare = asyncio.create_task(pool.run_when_free(search))
            await asyncio.to_thread(wait_until, (tmp_path / "started").exists, "the search runs")
            return await pool.run_and_check_budget(was_told_to_stop), await spare

    assert asyncio.run(scenario()) == ((False, True), "whole")


def test_a_search_that_is_dropped_before_it_starts_is_stopped_at_once():
    worker = WebWorker(send)
    worker.allow(STOP)
    assert asyncio.run(worker.run(was_told_to_stop, Limit())) == (True, True)
