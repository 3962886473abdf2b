"""What the page says of a game, and where Review leads."""

from dataclasses import replace

import pytest

from support.decisions import replied
from support.states import blank_state, click, send_background, think_here
from tictactoe_app.advice.states.review import ReviewState
from tictactoe_app.advice.states.show_values import ShowValuesState
from tictactoe_app.advice.states.turning_point import TurningPointState
from tictactoe_app.ai import strategy
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import calculate_winner
from tictactoe_app.game.link import read_link
from tictactoe_app.state.game import GameState
from tictactoe_app.state.set_up import SetUpState
from tictactoe_app.state.status import status_view
from tictactoe_app.state.views import controls_view
from tictactoe_app.thinking import computer

X_WINS, DRAWN = "v1/3x3/a1,a2,b1,b2,c1", "v1/3x3/b2,a1,c1,a3,a2,c2,c3,b1,b3"


def said(state):
    return state.status.detail, state.status.sides.removesuffix("3 in a row wins").strip(" ·")


def played(game, opponent, row, column, kind=GameState):
    state = blank_state(f"v1/3x3/{game}/at{game.count(',') + 1}/X/{opponent}", kind)
    state.open_address()
    click(state, row, column)
    return state


def watched(monkeypatch, game):
    think_here(monkeypatch)
    monkeypatch.setattr(computer, "SETTINGS", replace(computer.SETTINGS, pace=0))
    state = blank_state(game, SetUpState)
    state.choose_self_play(True)
    send_background(state, GameState.think)
    return state


@pytest.mark.parametrize(
    ("game", "opponent", "place", "words"),
    [
        ("a1,a2,b1,b2", "rules", (1, 3), ("You won!", "You are X")),
        ("a1,a2,b1,b2", "rules", (3, 3), ("You lost", "You are X")),
        ("b2,a1,c1,a3,a2,c2,c3,b1", "rules", (3, 2), ("You tied the computer", "You are X")),
        ("a1,a2,b1,b2", "off", (1, 3), ("", "Two players")),
    ],
)
def test_the_end_of_a_game_that_the_user_played_stays_as_it_was(game, opponent, place, words):
    state = played(game, opponent, *place)
    assert said(state) == words
    for other_opponent in ("off", "minimax", "off", "easy"):
        state.choose_opponent(other_opponent)
        assert state.status.detail == words[0]
    state.jump_to(1)
    assert said(state) == ("looking back", "A move here plays O")
    assert state.controls.is_finished


@pytest.mark.parametrize("link", [f"{X_WINS}/at5/X", f"{X_WINS}/at5/O", f"{DRAWN}/at9/X"])
def test_a_link_does_not_say_who_played(link):
    state = blank_state(f"{link}/easy")
    state.open_address()
    assert said(state) == ("", "")


def test_nobody_played_a_finished_board_that_was_set_up():
    state = played("a1,a2,b1,b2", "rules", 1, 3, SetUpState)
    state.start_from("XXX/OO-/---", None, None)
    assert said(state) == ("", "")


def test_the_user_did_not_play_a_winning_move_that_was_handed_over():
    state = played("a1,b2,c3,a3", "minimax", 1, 3)
    state.switch_player()
    assert (state.status.winner, said(state)) == ("X", ("", ""))


def test_self_play_is_not_the_users_game_however_it_ends(monkeypatch):
    state = watched(monkeypatch, "")
    assert said(state) == ("", "Self-play")
    state.choose_opponent("off")
    state.choose_opponent("rules")
    assert said(state) == ("", "Self-play")

    state = blank_state("v1/3x3/a1,a3,b1/at3/O/minimax")
    state.choose_self_play(True)
    state.resize("columns", "2")
    assert (state.status.winner, state.status.detail) == ("X", "")
    assert "You" not in state.status.sides


@pytest.mark.parametrize(
    ("game", "plain", "full"),
    [
        ("3x3/a1,b1,a2", "blocked X's line", "Minimax proved a win for X"),
        ("3x3/a1,b2,b1", "blocked X's line", "Minimax proved a draw"),
        ("3x3/b1,a1,c1", "played row", "Minimax proved a win for O"),
        ("9x9k5/e5,a1,f6", "played row", "The search looked"),
    ],
)
def test_a_proof_or_a_count_is_kept_from_the_computers_opponent(game, plain, full):
    match = replied(read_link(f"v1/{game}/at3/X/minimax"), nodes=20)
    assert status_view(match, None).explanation.startswith(f"The computer {plain}")
    for unopposed in (match.start_self_play(), match.against("off")):
        assert status_view(unopposed, None).explanation.startswith(full)

    state = blank_state(kind=ShowValuesState)
    state.open_address()
    state._update(match)
    assert state.full_explanation == ""
    state.choose_values(True)
    assert state.full_explanation.startswith(full)


def test_a_move_that_rules_made_for_a_failed_player_is_marked(monkeypatch):
    state = blank_state()
    click(state, 1, 1)
    monkeypatch.setattr(strategy, "find_best_move", lambda *_, **__: 1 / 0)
    click(state, 3, 3)
    assert state.status.is_fallback
    assert [step.number for step in state.steps if step.is_fallback] == [4]


@pytest.mark.parametrize(
    ("edited", "note"),
    [
        (calculate_winner, ""),
        (lambda _: None, "calculate_winner returned None for this board, but 'X' is right."),
        (lambda _: "O", "calculate_winner returned 'O' for this board, but 'X' is right."),
        (lambda _: 1 / 0, "calculate_winner failed on this board. The log says why."),
    ],
)
def test_an_edited_calculate_winner_is_checked_and_changes_no_result(monkeypatch, edited, note):
    monkeypatch.setattr(calculate_winner, "__code__", edited.__code__)
    state = blank_state("XXX/OO-/---")
    state.open_address()
    assert (state.status.winner, state.status.detail) == ("X", "")
    assert state.status.note == note


@pytest.mark.parametrize(
    ("size", "cap"),
    [("3x4k5", "In a row is 5, capped at 4 on this board."), ("3x4k4", ""), ("3x4", "")],
)
def test_a_capped_win_length_is_said(size, cap):
    assert controls_view(read_link(f"v1/{size}/-/at0/X/off"), None).cap == cap


@pytest.mark.parametrize("looks_elsewhere", [False, True])
def test_review_goes_to_the_turning_point_once_it_is_known(monkeypatch, looks_elsewhere):
    think_here(monkeypatch, nodes=2000)
    state = blank_state("v1/4x4/a1,a2,b1,b2,c1,c2,d1/at7/X/off", TurningPointState)
    state.start_review()
    state.go_to_turning_point()
    assert (state.step_number, state.review_note) == (7, "Looking for the turning point…")
    if looks_elsewhere:
        state.jump_to(1)
    send_background(state, ReviewState.check_history)
    state.go_to_turning_point()
    assert (state.step_number, state.review_note) == (1 if looks_elsewhere else 5, "")


def test_review_says_if_a_game_has_no_turning_point():
    state = blank_state(f"{DRAWN}/at9/X/easy", TurningPointState)
    state.start_review()
    assert (state.show_values, state.turning_point_due) == (True, "")
    assert state.review_note == "The review found no turning point."
    state.choose_values(True)
    state.reset_game()
    assert (state.show_values, state.review_note) == (True, "")


def test_review_goes_to_the_turning_point_before_the_opening_is_checked():
    state = blank_state("v1/15x15k5/h8,g7,i8,h7,j8,o15,k8,l8,g8/at9/X/off", TurningPointState)
    state.start_review()
    while not state.turning_point_due:
        state._keep_analyses(state.reviewer.next_search()(Limit(nodes=300)))
    state.go_to_turning_point()
    assert (state.step_number, state.review_note) == (5, "")
    assert state.reviewer.unchecked


@pytest.mark.parametrize("was_on", [False, True])
def test_play_again_hides_the_values_if_only_review_showed_them(was_on):
    state = blank_state(f"{X_WINS}/at5/X/easy", TurningPointState)
    state.choose_values(was_on)
    state.start_review()
    state.start_review()
    state.reset_game()
    assert state.show_values == was_on
