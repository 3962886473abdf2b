import asyncio
import os
from functools import partial

import pytest

from support import searches
from support.servers import wait_until
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Size
from tictactoe_app.game.match import Match
from tictactoe_app.thinking import computer
from tictactoe_app.thinking.pool import Pool
from tictactoe_app.thinking.worker import ProcessWorker

pytestmark = pytest.mark.slow


def with_pool(scenario, workers=1, seconds=1.0):
    async def run():
        pool = Pool(Limit(seconds))
        async with pool.running([ProcessWorker() for _ in range(workers)]):
            return await asyncio.wait_for(scenario(pool), 60)

    return asyncio.run(run())


def test_the_pool_is_bounded():
    async def scenario(pool):
        return await asyncio.gather(*(pool.run(searches.process_id) for _ in range(10)))

    processes = set(with_pool(scenario, workers=2))
    assert len(processes) == 2
    assert os.getpid() not in processes


def test_dropped_searches_stop_or_never_start(tmp_path):
    async def scenario(pool):
        running, queued = (
            asyncio.create_task(pool.run(partial(searches.until_stopped, tmp_path / name)))
            for name in ("running", "queued")
        )
        await asyncio.to_thread(wait_until, (tmp_path / "running").exists, "the search runs")
        queued.cancel()
        running.cancel()
        await pool.run(searches.process_id)

    with_pool(scenario, seconds=1e6)
    assert not (tmp_path / "queued").exists()


def test_a_crowd_cuts_short_the_search_that_is_running(tmp_path):
    async def scenario(pool):
        endless = asyncio.create_task(
            pool.run_and_check_budget(partial(searches.until_stopped, tmp_path / "on"))
        )
        await asyncio.to_thread(wait_until, (tmp_path / "on").exists, "the search runs")
        assert not endless.done()
        await pool.run(searches.process_id)
        return await endless

    assert with_pool(scenario, seconds=0.001) == ("stopped", False)


def test_a_search_outlives_its_worker(tmp_path):
    search = partial(searches.die_once, tmp_path / "died")
    assert with_pool(lambda pool: pool.run(search)) == "survived"


def test_the_rules_move_if_every_worker_dies(monkeypatch):
    async def scenario(pool):
        monkeypatch.setattr(computer.POOL, "run", lambda _: pool.run(searches.die))
        return await computer.slow_move(Match().resize(Size(5, 5)), "minimax", "normal", delay=0)

    decision = with_pool(scenario)
    assert (decision.move, decision.explanation.split()[0]) == (12, "Rules")


@pytest.mark.parametrize(("workers", "crowd", "share"), [(1, 5, 20), (2, 3, 50), (2, 80, 2.5)])
def test_the_last_of_a_crowd_waits_one_budget_in_all(workers, crowd, share):
    async def scenario(pool):
        asked = (pool.run_and_check_budget(searches.seconds_given) for _ in range(crowd))
        return await asyncio.gather(*asked), await pool.run_and_check_budget(searches.seconds_given)

    answers, afterwards = with_pool(scenario, workers, seconds=100)
    assert answers[workers:] == [(share, False)] * (crowd - workers)
    assert afterwards == (100, True)


def test_a_crowd_that_leaves_gives_its_time_back(tmp_path):
    async def scenario(pool):
        first = asyncio.create_task(pool.run(partial(searches.until_stopped, tmp_path / "on")))
        second, *crowd = (asyncio.create_task(pool.run(searches.seconds_given)) for _ in range(9))
        await asyncio.to_thread(wait_until, (tmp_path / "on").exists, "the search runs")
        for task in (*crowd, first):
            task.cancel()
        return await second

    assert with_pool(scenario, seconds=1e6) == 1e6 / 2


def test_work_that_can_wait_gives_way_to_a_move_and_is_then_done_whole(tmp_path):
    async def scenario(pool):
        search = partial(searches.interrupted_once, tmp_path / "started")
        spare = asyncio.create_task(pool.run_when_free(search))
        await asyncio.to_thread(wait_until, (tmp_path / "started").exists, "the search runs")
        return await pool.run(searches.seconds_given), await spare

    assert with_pool(scenario, seconds=1e6) == (1e6, "whole")
