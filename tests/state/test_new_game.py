"""Game, and Bring back."""

import pytest

from support.states import blank_state, click, send_background
from tictactoe_app.state.game import GameState
from tictactoe_app.state.new_game import NewGameState
from tictactoe_app.state.set_up import SetUpState

LOOKING_BACK = "v1/3x3k3/a1,b2,c3,b1,b3,a3/at2/O/rules"


def opened(link, **sent):
    state = blank_state(link, NewGameState, **sent)
    state.open_address()
    return state


def set_up(state, text):
    state.parent_state.get_substate([SetUpState.get_name()]).start_from(text, None, None)


@pytest.mark.parametrize(
    ("name", "size"), [("Tic-tac-toe", "3x3"), ("Four in a row", "7x7k4"), ("Gomoku", "15x15k5")]
)
def test_a_game_is_one_empty_board_with_the_user_as_x(name, size):
    state = opened("v1/4x5k2/a1/at1/O/easy")
    assert state.game_name == "4×5"
    state.choose_game(name)
    assert (state.link, state.game_name) == (f"v1/{size}/-/at0/X/easy", name)


@pytest.mark.parametrize("name", ["4×5", None, ["Gomoku"]])
def test_no_other_choice_starts_a_game(name):
    state = opened(LOOKING_BACK)
    state.choose_game(name)
    state.bring_back()
    assert state.link == LOOKING_BACK


DROPS = {
    "Reset": lambda state: state.reset_game(),
    "Reset twice": lambda state: (state.reset_game(), state.reset_game()),
    "a move": lambda state: click(state, 3, 1),
    "Switch": lambda state: state.switch_player(),
    "Step": lambda state: state.step_self_play(),
    "+ then −": lambda state: (state.nudge_size("rows", True), state.nudge_size("rows", False)),
    "two Games": lambda state: (state.choose_game("Four in a row"), state.choose_game("Gomoku")),
    "a set-up": lambda state: set_up(state, "XO--/----"),
    "a pasted link": lambda state: set_up(state, "http://localhost/#v1/4x4/b1,b2/at2/X/rules"),
    "Reset and a resize": lambda state: (state.reset_game(), state.resize("rows", "5")),
    "a move and a look": lambda state: (click(state, 3, 1), state.undo()),
}


@pytest.mark.parametrize("drop", DROPS)
def test_whatever_drops_moves_can_be_taken_back(drop):
    state = opened(LOOKING_BACK)
    before = state.match
    assert not state.controls.can_bring_back
    DROPS[drop](state)
    assert (state.controls.can_bring_back, state.history != before.history) == (True, True)
    state.bring_back()
    assert state.match == before


def test_the_game_that_play_from_here_replaced_can_be_brought_back():
    state = opened("v1/3x3k3/a1,b2,c1/at3/O/rules", replaced=LOOKING_BACK)
    assert state.controls.can_bring_back
    state.bring_back()
    assert state.link == LOOKING_BACK


@pytest.mark.parametrize("replaced", ["v1/3x3/a1/at1/O/rules", "v1/3x3/a1,a1/at2/X/off", ""])
def test_play_from_here_offers_nothing_if_no_move_was_dropped(replaced):
    assert not opened("v1/3x3/a1,b2/at2/X/rules", replaced=replaced).controls.can_bring_back


def test_self_play_from_an_earlier_step_offers_it_with_its_first_move():
    state = opened(LOOKING_BACK.replace("at2", "at5"))
    before = state.match
    state.choose_speed("fast")
    state.choose_self_play(True)
    assert not state.controls.can_bring_back
    send_background(state, GameState.think)
    state.bring_back()
    assert state.match == before


def test_a_game_that_self_play_ended_comes_back_as_self_play():
    state = opened("v1/3x3/a1,a2,b1,b2/at4/X/rules")
    state.choose_speed("fast")
    state.choose_self_play(True)
    send_background(state, GameState.think)
    state.reset_game()
    assert state.status.sides.startswith("You are X")
    state.bring_back()
    assert (state.status.detail, state.status.sides[:9]) == ("", "Self-play")


def test_the_offer_ends_with_the_users_next_move_or_with_being_taken():
    for press in (lambda state: click(state, 1, 1), lambda state: state.bring_back()):
        state = opened(LOOKING_BACK)
        state.reset_game()
        press(state)
        assert not state.controls.can_bring_back


def test_a_set_up_is_worth_bringing_back_and_an_empty_board_is_not():
    state = opened("")
    state.choose_game("Gomoku")
    set_up(state, "XO-/---/---")
    assert not state.controls.can_bring_back
    state.reset_game()
    state.bring_back()
    assert state.board.rows == ["XO-", "---", "---"]


def test_bring_back_keeps_the_opponent_and_drops_no_longer_game_for_good():
    state = opened(LOOKING_BACK)
    set_up(state, other := "#v1/4x4/a1,a2,a3,a4/at4/X/easy")
    state.bring_back()
    assert state.link == LOOKING_BACK.replace("rules", "easy")
    state.bring_back()
    assert f"#{state.link}" == other


def reloaded(state, address=None, **changes):
    """The tab's first event to a server that has forgotten it."""
    kept = {"last_link": state.link, "dropped_link": state.dropped_link, **changes}
    state = blank_state(address or state.link, NewGameState, **kept)
    state.open_address()
    return state


@pytest.mark.parametrize("drop", DROPS)
def test_the_offer_outlasts_the_server(drop):
    DROPS[drop](state := opened(LOOKING_BACK))
    state = reloaded(state)
    assert state.controls.can_bring_back
    state.bring_back()
    assert state.link == LOOKING_BACK


def test_the_offer_outlasts_the_server_when_the_new_game_is_the_first_screens():
    (state := opened("v1/3x3/b2,a1/at2/X/minimax")).reset_game()
    assert reloaded(state).controls.can_bring_back


@pytest.mark.parametrize(
    "change", [{"address": "v1/4x4/-/at0/X/off"}, {"dropped_link": "v1/3x3/a1,a1"}]
)
def test_another_game_or_a_damaged_copy_gets_no_offer(change):
    (state := opened(LOOKING_BACK)).reset_game()
    state = reloaded(state, **change)
    assert (state.controls.can_bring_back, state.error) == (False, "")
