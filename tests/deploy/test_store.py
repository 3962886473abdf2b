"""One backend and a real Redis: what a click costs, and what a lease must not lose."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import aiohttp
import pytest

from support.cluster import DEPLOY, PATH, REDIS_SOCKET, redis_in
from support.servers import Server, answers, copy_site, free_port, wait_until
from support.socket_player import SocketPlayer
from tictactoe_app.hosting.server.store import Store


def store_in(folder, *options):
    (folder / REDIS_SOCKET).parent.mkdir(parents=True)
    return redis_in(folder, *options)


def backend_of(store):
    port = free_port()
    health = f"http://127.0.0.1:{port}/_health"
    env = {"PATH": PATH, "REFLEX_REDIS_URL": f"unix://{store.folder / REDIS_SOCKET}"}
    backend = Server(
        [DEPLOY / "backend.sh", port], copy_site(store.folder), lambda: answers(health), env
    )
    backend.port = port
    return backend


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with store_in(tmp_path_factory.mktemp("store")) as store, backend_of(store) as backend:
        yield store, backend


@asynccontextmanager
async def player_at(backend):
    async with aiohttp.ClientSession() as http:
        player = await SocketPlayer(http, backend.port, "v1/6x6/-/at0/X/off").join()
        try:
            yield player
        finally:
            await player.leave()


async def play(player, row, column):
    seen = player.view["step_number"]
    await player.send("play", square=(row - 1) * 6 + column - 1)
    await player.until(lambda view: view["step_number"] == seen + 1)


async def until(condition, what):
    await asyncio.to_thread(wait_until, condition, what)  # the player has pings to answer


def test_a_click_costs_fewer_than_two_commands(servers):
    store, backend = servers

    async def commands_for_30_clicks():
        async with player_at(backend) as player:
            store.client.config_resetstat()
            for click in range(30):
                await play(player, click % 5 + 1, click // 5 + 1)
            await until(lambda: not store.client.keys("*_lock"), "the game is saved")
        calls = {name: each["calls"] for name, each in store.client.info("commandstats").items()}
        return sum(calls.values()) - calls["cmdstat_keys"]

    assert 0 < asyncio.run(commands_for_30_clicks()) < 60


def test_no_move_is_taken_back_when_redis_returns_with_an_older_game(servers):
    store, backend = servers

    async def first_row():
        async with player_at(backend) as player:
            await play(player, 1, 1)
            await until(lambda: not store.client.keys("*_lock"), "the game is saved")
            store.client.save()
            await play(player, 1, 2)
            store.kill()
            store.start()
            await until(lambda: "lease breaker" in backend.log.read_text(), "the lease is lost")
            await play(player, 1, 3)
            return player.view["board"]["rows"][0]

    assert asyncio.run(first_row()) == "XOX---"


def test_a_lease_is_extended_in_words_that_redis_6_knows():
    store = Store(AsyncMock())
    asyncio.run(store._try_extend_lock(b"lock"))
    store.redis.pexpire.assert_awaited_once_with(b"lock", store.lock_expiration)


def test_a_redis_from_before_6_2_is_refused_in_a_line(tmp_path):
    with store_in(tmp_path, "--rename-command", "GETDEL", "") as store:
        backend = backend_of(store)
        with (
            pytest.raises(RuntimeError, match=r"too old: the game needs 6\.2 or later\.\n"),
            backend,
        ):
            pass
    assert (backend.process.returncode, "Traceback" in backend.log.read_text()) == (1, False)
