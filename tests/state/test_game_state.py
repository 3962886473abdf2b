"""Any events, with any arguments, in any order, mixed with late answers from the computer."""

import asyncio
import inspect
from contextlib import ExitStack
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from support.decisions import decide
from support.states import blank_state, click, connected, thinks
from tictactoe_app.advice.states.show_values import ShowValuesState
from tictactoe_app.advice.states.values import ValuesState
from tictactoe_app.ai import strategy
from tictactoe_app.game.link import read_link
from tictactoe_app.game.match import OPPONENTS, Match
from tictactoe_app.state.game import GameState
from tictactoe_app.state.session.state import SessionState
from tictactoe_app.thinking import computer

# Each event that a client can send, with its number of arguments.
EVENTS = {
    "open_address": 0,
    "play": 1,
    "jump_to": 1,
    "undo": 0,
    "redo": 0,
    "reset_game": 0,
    "switch_player": 0,
    "resize": 2,
    "nudge_size": 3,
    "choose_self_play": 1,
    "step_self_play": 0,
    "choose_opponent": 1,
    "choose_speed": 1,
    "choose_values": 1,
    "toggle_order": 0,
    "dismiss_error": 0,
    "bring_back": 0,
}
FIELDS = st.sampled_from(["rows", "columns", "in_a_row"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | FIELDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


def test_only_user_actions_and_thinking_are_events():
    # Reflex gives every state `setvar`, which can only call methods named set_*.
    states = (SessionState, GameState, ShowValuesState)
    events = {name for state in states for name in state.event_handlers}
    assert events == {*EVENTS, "think", "setvar"}
    assert [name for name in dir(GameState) if name.startswith("set_")] == ["set_is_hydrated"]


def test_a_click_on_a_forgotten_game_plays_on_from_the_address():
    state = blank_state("v1/3x3/a1,b2/at2/X/rules")
    state.play(8)
    state.open_address()  # Reflex sends this after the click
    assert state.link == "v1/3x3/a1,b2,c3,c1/at4/X/rules"


def test_a_forgotten_tab_gets_its_settings_and_its_self_play_back_from_the_page():
    sent = {"show_values": "true", "newest_first": "true", "speed": "fast", "self_play": "true"}
    state = blank_state("v1/3x3/a1/at1/O/rules", ShowValuesState, **sent)
    assert thinks(state.open_address())
    assert (state.show_values, state.newest_first, state.self_play) == (True, True, True)
    assert state.speed == "fast"
    state = blank_state(kind=ShowValuesState, speed=["slow"], show_values=1)
    state.open_address()
    assert (state.speed, state.show_values) == ("normal", False)


def test_the_game_state_stores_the_game_and_nothing_else():
    assert GameState.__bases__ == (SessionState,)
    assert tuple(GameState.__annotations__) == Match._fields


def test_self_play_that_a_resize_has_ended_goes_on_after_the_next_even_on_a_new_server():
    state = blank_state("v1/3x3/a1,a3,b1,b3,2x3/at5/X/rules", self_play="true")
    assert state.open_address() is None
    assert (state.controls.is_self_playing, "watching" in state.status.sides) == (False, False)
    assert thinks(state.resize("rows", "6"))
    assert state.controls.is_self_playing


def test_a_click_is_dropped_if_a_reply_came_since_even_at_the_same_step():
    state = blank_state("v1/3x3/a1,b2/at2/X/rules", replies_seen="0")
    state.undo()
    state.play(0)
    state.play(8)
    assert state.link == "v1/3x3/a1,b2/at2/X/rules"
    state.router_data["query"]["replies_seen"] = str(state.replies)
    state.play(8)
    assert state.step_number == 4


def test_a_click_is_dropped_if_a_server_that_forgot_the_game_first_had_to_reply():
    state = blank_state("v1/3x3/a1/at1/X/rules", replies_seen="5")
    state.play(8)
    assert state.link == "v1/3x3/a1,b2/at2/X/rules"


@pytest.mark.parametrize(
    ("columns", "square", "moves"), [("4", 4, "b2"), ("2", 4, "b2"), ("2", 2, "-"), ("4", 9, "-")]
)
def test_a_click_keeps_its_row_and_column_when_a_resize_came_first(columns, square, moves):
    state = blank_state("v1/3x3/-/at0/X/off", columns_seen="3")
    state.resize("columns", columns)
    state.play(square)
    assert state.link.startswith(f"v1/3x{columns}/{moves}/")


def test_at_most_two_calls_lie_between_play_and_find_best_move(monkeypatch):
    calls = []

    def find_best_move(*_, **__):
        calls.extend(call.function for call in inspect.stack())
        return 4

    monkeypatch.setattr(strategy, "find_best_move", find_best_move)
    blank_state().play(0)
    assert calls[:4] == ["find_best_move", "choose", "_update", "play"]


def test_a_move_touches_no_field_that_it_leaves_as_it_was():
    state = blank_state()
    state.open_address()
    state.dirty_vars.clear()
    click(state, 1, 1)
    unchanged = {"user_side", "opponent", "self_play", "stand_in", "waiting", "failed"}
    assert state.dirty_vars & {"history", "step_number", *unchanged} == {"history", "step_number"}


def test_a_link_to_a_custom_player_that_is_not_here_opens_against_minimax():
    state = blank_state("v1/3x3/a1,b2/at2/X/custom")
    state.open_address()
    assert (state.link, state.error) == ("v1/3x3/a1,b2/at2/X/minimax", "")
    assert "Minimax plays on" in state.note
    state.choose_opponent("custom")
    assert state.opponent == "minimax"


@pytest.mark.parametrize("body", [lambda *_, **__: 0, lambda *_, **__: 1 / 0])
def test_a_broken_find_best_move_is_said_and_stops_no_game(monkeypatch, body):
    monkeypatch.setattr(strategy, "find_best_move", body)
    state = blank_state()
    click(state, 1, 1)
    assert state.link == "v1/3x3/a1,b2/at2/X/minimax"
    assert "player failed" in state.status.explanation


def test_an_action_is_answered_by_its_number_and_a_change_clears_the_error():
    state = blank_state(number="7")
    state.resize("rows", "99")
    assert (state.answered, state.error) == ("7", "Rows must be a whole number from 1 to 19.")
    click(state, 1, 1)
    assert state.error == ""


def test_the_history_says_what_a_resize_did_to_the_game():
    state = blank_state("v1/3x3/a1,a2,b1,b2,c1,4x4,d4,3x3/at8/X/off")
    state.open_address()
    assert state.steps[6].detail == "resized to 4×4, which reopened the game"
    assert state.steps[8].detail == "resized to 3×3, which ended the game"


class Visitor(RuleBasedStateMachine):
    """Answers for the computer when it likes, and cancels no `think`, so that answers come late."""

    def __init__(self):
        super().__init__()
        self.thoughts, self.runs = [], []
        self.stack = ExitStack()
        self.stack.enter_context(connected())
        self.stack.enter_context(patch.object(computer, "slow_move", self.slow_move))
        # Hypothesis replays its cases, so Easy and Medium must repeat their moves.
        seeded = replace(computer.SETTINGS, seed=1)
        self.stack.enter_context(patch.object(computer, "SETTINGS", seeded))
        self.runner = self.stack.enter_context(asyncio.Runner())
        self.state = blank_state(kind=ValuesState)
        self.send("open_address")

    def teardown(self):
        self.stack.close()

    async def slow_move(self, match, player, speed, pause):
        self.thoughts.append(thought := SimpleNamespace(asked=match, answer=asyncio.Future()))
        return await thought.answer

    def send(self, name, *arguments):
        if thinks(getattr(self.state, name)(*arguments)):
            self.forge_thinking()

    def let_run(self):
        async def turns():
            for _ in range(3):
                await asyncio.sleep(0)

        self.runner.get_loop().run_until_complete(turns())

    @rule()
    def forge_thinking(self):
        before = self.state.match
        self.runs.append(self.runner.get_loop().create_task(GameState.think.fn(self.state)))
        self.let_run()
        assert self.state.match == before

    @rule(square=st.integers(-1, 25))
    def click(self, square):
        before = self.state.match
        self.send("play", square)
        if before.computer_to_move or before.position.is_over:
            assert self.state.match == before

    @rule(field=FIELDS, number=st.integers(0, 5))
    def resize(self, field, number):
        self.send("resize", field, str(number))

    @rule(step=st.integers(-1, 8))
    def jump(self, step):
        history, side = self.state.history, self.state.user_side
        self.send("jump_to", step)
        assert (self.state.history[: len(history)], self.state.user_side) == (history, side)
        assert self.state.history == history or step == len(history) - 1

    @rule(opponent=st.sampled_from(OPPONENTS))
    def choose(self, opponent):
        self.send("choose_opponent", opponent)

    @rule(name=st.sampled_from(["choose_self_play", "choose_values"]), on=st.booleans())
    def toggle(self, name, on):
        self.send(name, on)

    @rule(name=st.sampled_from(["switch_player", "step_self_play", "undo", "redo", "reset_game"]))
    def press(self, name):
        self.send(name)

    @rule(name=st.sampled_from(list(EVENTS)), junk=st.tuples(JUNK, JUNK, JUNK))
    def send_anything(self, name, junk):
        self.send(name, *junk[: EVENTS[name]])

    @precondition(lambda self: self.thoughts)
    @rule(data=st.data(), is_latest=st.booleans())
    def answer(self, data, is_latest):
        index = -1 if is_latest else data.draw(st.integers(0, len(self.thoughts) - 1))
        thought, before = self.thoughts.pop(index), self.state.match
        thought.answer.set_result(decide(thought.asked.position, "rules"))
        self.let_run()
        is_wanted = thought.asked._replace(waiting=before.waiting) == before
        assert (self.state.match != before) == is_wanted

    @invariant()
    def the_history_is_a_legal_game(self):
        assert set(self.state.history[0].position.squares) == {"-"}
        for (before, *_), (after, move, _) in pairwise(self.state.history):
            assert after == (before.with_size(after.size) if move is None else before.play(move))

    @invariant()
    def the_computer_thinks_whenever_it_owes_a_move(self):
        match = self.state.match
        asked = [thought.asked._replace(waiting=match.waiting) for thought in self.thoughts]
        assert (match in asked) == bool(match.computer_to_move)

    @invariant()
    def the_page_and_its_address_show_this_game(self):
        state, position = self.state, self.state.match.position
        shared = read_link(state.link)
        assert [step[:2] for step in shared.history] == [step[:2] for step in state.history]
        assert (shared.position, shared.opponent) == (position, state.opponent)
        assert (state.board.rows, len(state.steps)) == (position.rows, len(state.history))
        assert state.x_is_next == (position.to_move == "X")
        assert state.size == position.size
        assert set(state.values.labels) in (set(), set(position.empty_squares))
        assert state.status.thinking == bool(state.match.computer_to_move)


TestVisitor = Visitor.TestCase
TestVisitor.settings = settings(max_examples=120, stateful_step_count=40)
