"""The export's pool, with this process in the place of the searches' worker."""

import asyncio
from types import SimpleNamespace

from tictactoe_app.engine.budget import Limit
from tictactoe_app.hosting.export.inside import pool


def was_told_to_stop(limit):
    return limit.stop()


def run(method, wanted):
    """`wanted` says, for each search in turn, whether it is still wanted when it asks."""

    async def answer(question):
        return pool.answer(question, lambda: wanted.pop(0))

    def send(question):
        return SimpleNamespace(answer=answer(question), stop=lambda: None)

    return asyncio.run(method(pool.Pool(send, Limit()), was_told_to_stop))


def test_a_search_is_whole_unless_it_was_stopped():
    assert run(pool.Pool.run_and_check_budget, [True]) == (False, True)
    assert run(pool.Pool.run_and_check_budget, [False]) == (True, False)


def test_a_search_that_can_wait_starts_again_until_it_is_whole():
    wanted = [False, False, True, True]
    assert run(pool.Pool.run_when_free, wanted) is False
    assert wanted == [True]
