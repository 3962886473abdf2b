"""Any events, with any arguments, in any order, mixed with late answers from the computer."""

from itertools import pairwise
from unittest.mock import patch

import reflex as rx
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from reflex.istate.data import RouterData

from tictactoe_app.ai import analyse
from tictactoe_app.ai.strategy import decide
from tictactoe_app.game.link import read_link
from tictactoe_app.game.match import OPPONENTS
from tictactoe_app.state import session
from tictactoe_app.state.game import GameState

# Each event that a client can send, with its number of arguments.
EVENTS = {
    "open_address": 0,
    "play": 3,
    "jump_to": 1,
    "undo": 0,
    "redo": 0,
    "reset_game": 0,
    "switch_player": 0,
    "resize": 2,
    "nudge_size": 2,
    "choose_self_play": 1,
    "step_self_play": 0,
    "choose_opponent": 1,
    "choose_speed": 1,
    "choose_values": 1,
    "toggle_order": 0,
    "dismiss_error": 0,
}
FIELDS = st.sampled_from(["rows", "columns", "in_a_row"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | FIELDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


def blank_state(link=""):
    """What the server has for a tab that it has forgotten, when that tab sends an event."""
    root = rx.State(_reflex_internal_init=True)
    root.router = RouterData.from_router_data({"asPath": f"/#{link}", "sid": "connection"})
    return root.get_substate(GameState.get_full_name().split("."))


def test_only_user_actions_are_events():
    # Reflex gives every state `setvar`, which can only call methods named set_*.
    assert set(GameState.event_handlers) == {*EVENTS, "setvar"}
    assert [name for name in dir(GameState) if name.startswith("set_")] == ["set_is_hydrated"]


def test_a_click_on_a_forgotten_game_plays_on_from_the_address():
    state = blank_state("v1/3x3/a1,b2/at2/X/rules")
    state.play(3, 3, 2)
    state.open_address()  # Reflex sends this after the click
    assert state.link == "v1/3x3/a1,b2,c3,c1/at4/X/rules"


class LateErrands:
    """Keeps every errand, cancelled ones too, for the test to answer when it likes."""

    def __init__(self):
        self.started, self.live = [], {}

    def start(self, state, kind, work, deliver):
        self.live[kind] = errand = (kind, work.keywords, deliver)
        self.started.append(errand)

    def cancel(self, state, kind):
        self.live.pop(kind, None)


class Visitor(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.errands = LateErrands()
        self.patch = patch.object(session, "errands", self.errands)
        self.patch.start()
        self.state = blank_state()
        self.state.open_address()

    def teardown(self):
        self.patch.stop()

    @rule(row=st.integers(0, 5), column=st.integers(0, 5))
    def click(self, row, column):
        before = self.state.match
        self.state.play(row, column, before.step_number)
        if before.owed_by or before.position.is_over:
            assert self.state.match == before

    @rule(field=FIELDS, number=st.integers(0, 5))
    def resize(self, field, number):
        self.state.resize(field, str(number))

    @rule(step=st.integers(-1, 8))
    def jump(self, step):
        history = self.state.history
        self.state.jump_to(step)
        assert self.state.history == history

    @rule(opponent=st.sampled_from(OPPONENTS))
    def choose(self, opponent):
        self.state.choose_opponent(opponent)

    @rule(name=st.sampled_from(["choose_self_play", "choose_values"]), on=st.booleans())
    def toggle(self, name, on):
        getattr(self.state, name)(on)

    @rule(name=st.sampled_from(["switch_player", "step_self_play", "undo", "redo", "reset_game"]))
    def press(self, name):
        getattr(self.state, name)()

    @rule(name=st.sampled_from(list(EVENTS)), junk=st.tuples(JUNK, JUNK, JUNK))
    def send_anything(self, name, junk):
        getattr(self.state, name)(*junk[: EVENTS[name]])

    @precondition(lambda self: self.errands.started)
    @rule(data=st.data(), is_latest=st.booleans())
    def answer(self, data, is_latest):
        started = self.errands.started
        errand = started.pop(-1 if is_latest else data.draw(st.integers(0, len(started) - 1)))
        kind, asked, deliver = errand
        is_wanted, before = self.errands.live.get(kind) is errand, self.state.match
        if is_wanted:
            del self.errands.live[kind]
        if kind == "values":
            deliver(self.state, analyse(asked["position"], nodes=50))
        else:
            deliver(self.state, decide(asked["position"], asked["strategy"], nodes=20))
        assert (self.state.match != before) == (is_wanted and kind == "move")

    @invariant()
    def the_history_is_a_legal_game(self):
        assert set(self.state.history[0].position.squares) == {"-"}
        for (before, *_), (after, move, _) in pairwise(self.state.history):
            assert after == (before.with_size(after.size) if move is None else before.play(move))

    @invariant()
    def the_computer_thinks_exactly_when_it_owes_a_move(self):
        match, errand = self.state.match, self.errands.live.get("move")
        asked = (errand[1]["position"], errand[1]["strategy"]) if errand else None
        assert asked == ((match.position, match.owed_by) if match.owed_by else None)

    @invariant()
    def the_page_and_its_address_show_this_game(self):
        state, position = self.state, self.state.match.position
        shared = read_link(state.link)
        assert [step[:2] for step in shared.history] == [step[:2] for step in state.history]
        assert (shared.position, shared.opponent) == (position, state.opponent)
        assert (state.board["rows"], len(state.steps)) == (position.rows, len(state.history))
        assert state.x_is_next == (position.to_move == "X")
        assert set(state.hints) in (set(), set(position.empty_squares))
        assert state.status["thinking"] == bool(state.match.owed_by)


TestVisitor = Visitor.TestCase
TestVisitor.settings = settings(max_examples=120, stateful_step_count=40)
