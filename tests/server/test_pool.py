import asyncio
import os
from functools import partial

from support import searches
from support.servers import wait_until
from tictactoe_app.game import Position, Size
from tictactoe_app.server.pool import Pool
from tictactoe_app.state.computer import think


def with_pool(scenario, workers=1, seconds=1.0):
    async def run():
        pool = Pool(workers, seconds)
        try:
            return await asyncio.wait_for(scenario(pool), 60)
        finally:
            pool.close()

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
        endless = asyncio.create_task(pool.run(partial(searches.until_stopped, tmp_path / "on")))
        await asyncio.to_thread(wait_until, (tmp_path / "on").exists, "the search runs")
        assert not endless.done()
        await pool.run(searches.process_id)
        return await endless

    assert with_pool(scenario, seconds=0.001) == "stopped"


def test_a_search_outlives_its_worker(tmp_path):
    search = partial(searches.die_once, tmp_path / "died")
    assert with_pool(lambda pool: pool.run(search)) == "survived"


def test_the_rules_move_if_every_worker_dies(monkeypatch):
    async def scenario(pool):
        monkeypatch.setattr(pool, "run", lambda _: Pool.run(pool, searches.die))
        position = Position.empty(Size(5, 5))
        return await think(pool, position=position, strategy="minimax", pause=0, haste=1)

    decision = with_pool(scenario)
    assert (decision.move, decision.explanation.split()[0]) == (12, "Rules")
