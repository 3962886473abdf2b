"""deploy/ exactly as it is, with real nginx and Redis. `make test-deploy` runs this."""

import signal
import stat

import psutil
import pytest
from playwright.sync_api import expect

from support.cluster import NGINX, REDIS_SOCKET, URL, deployed
from support.probes import check_headers, handshake
from support.servers import answers, is_alive, searches_held, wait_until
from support.socket_player import GAME
from support.visitors import boards_after_a_move


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    settings = {"TICTACTOE_NODES": "2000", "TICTACTOE_WORKERS": "2"}
    with deployed(tmp_path_factory.mktemp("clone"), settings) as running:
        yield running


def backends_in_use(cluster):
    return [
        backend
        for port, backend in cluster.backends.items()
        if any(
            connection.laddr.port == port and connection.status == psutil.CONN_ESTABLISHED
            for member in backend.family()
            for connection in member.net_connections()
        )
    ]


def the_players_backend(cluster):
    wait_until(lambda: len(backends_in_use(cluster)) == 1, "one backend has a player")
    return backends_in_use(cluster)[0]


def restart_redis(cluster):
    cluster.redis.kill()
    cluster.redis.start()


def test_players_are_spread_over_the_backends_and_kept_in_redis(cluster, visit):
    for _ in range(4):
        visit(URL).play((1, 1))
    assert len(backends_in_use(cluster)) == 2
    wait_until(lambda: len(cluster.redis.client.keys(f"*{GAME}")) == 4, "all are saved")
    assert answers(f"{URL}_health")
    expect(visit(f"{URL}sizes/", is_game=False).get_by_role("table")).to_be_visible()


def test_only_the_backends_user_can_reach_redis(cluster):
    assert psutil.Process(cluster.redis.process.pid).net_connections("inet") == []
    socket = cluster.redis.folder / REDIS_SOCKET
    modes = [stat.filemode(path.stat().st_mode) for path in (socket.parent, socket)]
    assert modes == ["drwx------", "srw-------"]


def test_a_game_outlives_its_backend_and_redis(cluster, visit):
    game = visit(f"{URL}#v1/4x4/-/at0/X/rules", may_lose_connection=True)
    game.play((1, 1))
    game.expect_link("v1/4x4/a1,b2/at2/X/rules")

    first = the_players_backend(cluster)
    with game.page.expect_websocket():
        first.kill()
    try:
        assert the_players_backend(cluster) is not first
        expect(game.page.get_by_text("Reconnecting")).to_have_count(0)
        game.play((1, 2))
        game.expect_link("v1/4x4/a1,b2,b1,c2/at4/X/rules")

        restart_redis(cluster)
        game.play((1, 3))
        game.expect_link("v1/4x4/a1,b2,b1,c2,c1,d1/at6/X/rules")
        game.button("Go to move #1").click()
        game.expect_board("X---/----/----/----")
    finally:
        first.start()


def test_self_play_outlives_a_redis_restart(cluster, visit):
    game = visit(f"{URL}#v1/12x12k12/-/at0/X/rules", may_lose_connection=True)
    game.button("Self-play").click()
    expect(game.button("Go to move #1")).to_be_visible()
    restart_redis(cluster)
    wait_until(lambda: cluster.redis.client.keys(f"*{GAME}"), "the game is saved again")
    steps = game.page.get_by_role("button", name="Go to move #").count()
    expect(game.button(f"Go to move #{steps + 2}")).to_be_visible()


def test_a_reply_outlives_a_redis_restart_while_the_computer_thinks(cluster, visit):
    game = visit(f"{URL}#v1/6x6k4/-/at0/X/minimax", may_lose_connection=True)
    with searches_held(the_players_backend(cluster)):
        game.play((1, 1))
        wait_until(lambda: not cluster.redis.client.keys("*_lock"), "only Redis has the game")
        restart_redis(cluster)
    game.expect_status("your turn")
    game.expect_step(2)


def test_the_health_check_fails_without_redis(cluster):
    cluster.redis.kill()
    try:
        assert answers(f"{URL}ping")
        assert not answers(f"{URL}_health")
    finally:
        cluster.redis.start()


def test_browsers_are_told_what_they_may_keep(cluster):
    check_headers(NGINX)


def test_the_apps_own_origin_is_accepted_through_a_further_proxy(cluster):
    assert handshake(NGINX, "https://game.example", {"Host": "game.example:443"}) == 101
    assert handshake(NGINX, "https://game.example", {"X-Forwarded-Host": "game.example"}) == 101
    assert handshake(NGINX, "https://other.example", {"X-Forwarded-Host": "game.example"}) == 403


def test_notifications_come_back_after_a_long_redis_outage(cluster, visit):
    def failures():
        return backend.log.read_text().count("_subscribe_socket_record_updates: task")

    game = visit(URL, may_lose_connection=True)
    game.play((1, 1))
    backend = the_players_backend(cluster)
    before = failures()
    cluster.redis.kill()
    try:
        wait_until(lambda: failures() >= before + 6, "Reflex is past its five tries", seconds=120)
    finally:
        cluster.redis.start()
    store = cluster.redis.client
    assert set(store.config_get("notify-keyspace-events").popitem()[1]) == set("K$sgxe")
    news = "__keyspace@0__:token_manager_socket_record_nobody"
    wait_until(lambda: store.publish(news, "set"), "the backend listens again")
    game.play((1, 2))
    game.expect_step(4)


def test_400_visitors_load_the_page_and_play(cluster):
    assert boards_after_a_move(NGINX, 400) == ["X--/-O-/---"] * 400


def test_a_backend_ends_with_its_terminal(cluster):
    backend = next(iter(cluster.backends.values()))
    family = backend.family()
    backend.process.send_signal(signal.SIGHUP)
    try:
        wait_until(lambda: not any(map(is_alive, family)), "every process has ended")
    finally:
        backend.kill()
        backend.start()
