"""Slow work: when it starts, what ends it, and what the page is told if it fails."""

import asyncio

import pytest
import redis

from support.states import blank_state, click, connected, send_background, send_next, thinks
from tictactoe_app.advice.states.hint import HintState
from tictactoe_app.advice.states.review import ReviewState
from tictactoe_app.advice.states.values import ValuesState
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Size
from tictactoe_app.game.match import Match
from tictactoe_app.state.session import events
from tictactoe_app.thinking import computer
from tictactoe_app.thinking.pool import POOL

LARGE = "v1/7x7k4/d4,a1/at2/X/minimax"


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    monkeypatch.setattr(events, "CHECK_SECONDS", 0.001)


@pytest.mark.parametrize("outage", [redis.ConnectionError, redis.BusyLoadingError])
def test_work_is_tried_again_while_the_store_is_away_and_ends_with_its_tab(outage):
    runs = []

    async def work(state):
        runs.append("started")
        if len(runs) == 1:
            raise outage
        connections.clear()
        try:
            await asyncio.Future()
        finally:
            runs.append("cancelled")

    async def scenario():
        await asyncio.wait_for(events.background(work)(blank_state()), 60)
        await asyncio.sleep(0)
        return list(runs)

    with connected() as connections:
        assert asyncio.run(scenario()) == ["started", "started", "cancelled"]


@pytest.mark.parametrize(
    ("kind", "event", "wanted", "said"),
    [
        (HintState, "find_hint", "hint_wanted", lambda state: state.hint.text),
        (ValuesState, "find_values", "values_wanted", lambda state: state.values.summary),
        (ReviewState, "check_history", "review_wanted", lambda state: state.verdict.progress),
    ],
)
def test_a_search_that_fails_is_said_once_and_not_held_against_the_next_position(
    monkeypatch, kind, event, wanted, said
):
    searches = []

    async def fail(search):
        searches.append(search)
        raise ZeroDivisionError

    for name in ("run", "run_and_check_budget", "run_when_free"):
        monkeypatch.setattr(POOL, name, fail)
    state = blank_state(LARGE.replace("minimax", "off"), kind, show_values="true")
    ask = state.ask_for_hint if kind is HintState else state.open_address
    ask()
    send_background(state, getattr(kind, event))
    assert (len(searches), "failed" in said(state)) == (1, True)
    click(state, 7, 7)
    ask()
    assert (bool(getattr(state, wanted)), "failed" in said(state)) == (True, False)


def test_a_search_that_is_no_longer_wanted_is_cancelled():
    state = blank_state(LARGE)
    assert thinks(click(state, 7, 7))
    assert thinks(state.reset_game())  # which takes the place of the one that runs
    assert state.choose_opponent("rules") is None


@pytest.fixture
def pauses(monkeypatch):
    """How long each slow move was to wait. None does."""
    pauses = []

    async def slow_move(match, player, speed, pause):
        pauses.append(pause)
        return computer.choose(match.position, player)

    monkeypatch.setattr(computer, "slow_move", slow_move)
    return pauses


def test_the_computer_waits_after_a_resize_and_only_then(pauses):
    state = blank_state("v1/3x3/a1,a2,b1,b2,c1/at5/X/rules")
    assert state.resize("rows", "4") is None  # still won
    thinking = state.resize("columns", "4")
    assert thinks(thinking)
    assert (state.step_number, state.status.thinking) == (6, True)
    send_next(state, thinking)
    assert (pauses, state.step_number) == ([computer.RESIZE_DELAY], 7)
    assert click(state, 4, 4) is None
    assert state.step_number == 9


@pytest.mark.parametrize(
    ("self_play", "speed", "pause", "wait", "seconds"),
    [
        (False, "fast", 0, 0, 1),
        (False, "fast", 3, 3, 1),
        (True, "fast", 0, 0.2, 0.25),
        (True, "slow", 0, 1.6, 1),
        (True, "normal", 3, 3, 1),
    ],
)
def test_the_pace_of_a_slow_move(monkeypatch, self_play, speed, pause, wait, seconds):
    seen = {}

    async def sleep(delay):
        seen["wait"] = delay

    async def run(search):
        return search(computer.SETTINGS.limit)

    def find_best_move(position, strategy, seconds, **_):
        seen["seconds"] = seconds
        return 0

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(POOL, "run", run)
    monkeypatch.setattr("tictactoe_app.ai.strategy.find_best_move", find_best_move)
    match = Match(self_play=self_play).resize(Size(4, 4))
    asyncio.run(computer.slow_move(match, "minimax", speed, pause))
    assert seen == {"wait": wait, "seconds": seconds}


def test_self_play_pauses_once_after_a_resize_and_is_credited_with_its_own_end_only(pauses):
    state = blank_state("v1/3x3/b2/at1/O/rules")
    state.choose_self_play(True)
    send_next(state, state.resize("columns", "4"))
    assert (pauses[0], set(pauses[1:])) == (computer.RESIZE_DELAY, {0})
    assert (state.match.is_open, state.status.sides.startswith("Self-play")) == (False, True)
    state.reset_game()
    assert state.status.sides.startswith("You are X")


def test_values_and_the_review_wait_for_the_computers_reply():
    state = blank_state(LARGE, ValuesState, show_values="true")
    state.open_address()
    assert state.values_wanted and state.review_wanted
    click(state, 7, 7)
    assert (state.values_wanted, state.review_wanted) == ("", "")


def test_a_hint_that_comes_late_is_not_taken_for_the_next_one(monkeypatch):
    async def run(search):
        click(state, 7, 7)
        state.ask_for_hint()
        return search(Limit(nodes=50))

    monkeypatch.setattr(POOL, "run", run)
    state = blank_state(LARGE.replace("minimax", "off"), HintState)
    state.ask_for_hint()
    send_background(state, HintState.find_hint)
    assert (state.hint.square, bool(state.hint_wanted)) == (-1, True)
