"""The running server: what it listens on, whom it lets in, and how it shares the machine."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import psutil
import pytest
from playwright.sync_api import expect

from support.servers import ROOT, search_workers, searches_held, wait_until
from support.socket_player import GAME, ROOT_STATE, SocketPlayer


def with_sockets(scenario):
    async def run():
        async with aiohttp.ClientSession() as http:
            return await scenario(http)

    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        return thread.submit(asyncio.run, run()).result()


@pytest.mark.parametrize("mode", ["development", "production"])
def test_it_listens_on_loopback_and_refuses_other_origins(request, mode):
    server = request.getfixturevalue(mode)
    sockets = [each for member in server.family() for each in member.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    with pytest.raises(aiohttp.WSServerHandshakeError):
        with_sockets(lambda http: SocketPlayer(http, server.port).join("http://other.example"))


def test_reflex_run_leaves_the_lock_files_as_they_are_committed(development):
    for file in (development.folder / "reflex.lock").iterdir():
        assert file.read_text() == (ROOT / "reflex.lock" / file.name).read_text()


def test_nonsense_leaves_the_game_as_it_was_and_shows_no_traceback(production):
    async def scenario(http):
        player = await SocketPlayer(http, production.port, "v1/3x3/a1,b2/at2/X/rules").join()
        await player.send("play")
        await player.send("play", square=[], extra=1)
        await player.send("play", square=10**30)
        await player.send("resize", field="rows", text=10**9)
        await player.send("choose_opponent", opponent="oracle")
        await player.send("_store", match=None)
        await player.send("setvar", var_name="step_number", value=99)
        await player.send("set_step_number", value=99)
        variables = {f"{GAME}.step_number_rx_state_": 99, f"{GAME}.step_number": 99}
        await player.send(f"{ROOT_STATE}.hydrate_and_load", vars=variables)
        await player.send("play", square=8)
        await player.until(lambda view: view["step_number"] == 4)
        await player.leave()
        return player

    player = with_sockets(scenario)
    assert player.view["link"] == "v1/3x3/a1,b2,c3,c1/at4/X/rules"
    assert not any(word in json.dumps(player.received) for word in ("Traceback", "Error"))


def test_a_3x3_reply_never_waits_for_the_pool(open_link, production):
    with searches_held(production):
        for _ in range(3):
            open_link("v1/15x15k5/h8/at1/X/minimax").expect_status("thinking")
        small = open_link()
        small.play((1, 1))
        small.expect_board("X--/-O-/---")


def test_the_move_still_comes_when_the_workers_die(open_link, production):
    game = open_link("v1/6x6k4/-/at0/X/minimax")
    with searches_held(production) as workers:
        game.play((1, 1))
        for worker in workers:
            worker.kill()
    game.expect_step(2)
    game.field("Show values").check()
    expect(game.page.locator(".explanation")).to_contain_text("The search")
    wait_until(lambda: len(search_workers(production)) == 2, "both workers are back")
