"""What the page says of a game, with Show values on."""

import pytest

from support.decisions import replied
from support.long_games import small_boards
from support.reviews import REPEATS, WIN_LET_GO
from support.states import blank_state, click, send_background, think_here
from tictactoe_app.advice.searches.analysis import Assessment, PositionAnalysis
from tictactoe_app.advice.states.hint import HintState
from tictactoe_app.advice.states.review import AT_ONCE, ReviewView
from tictactoe_app.advice.states.values import ValuesState
from tictactoe_app.engine.values import exact_values
from tictactoe_app.game.link import read_link, write_link
from tictactoe_app.game.match import Match

pytestmark = pytest.mark.slow

OPEN_THREE = "v1/15x15k5/h8,g7,i8,h7,j8,o15,k8,l8,g8/at5/X/off"  # #6 leaves it alone


def opened(link):
    state = blank_state(link, ValuesState, show_values="true")
    state.open_address()
    return state


@pytest.fixture
def checked(monkeypatch):
    def checked(link, nodes=300):
        think_here(monkeypatch, nodes)
        state = opened(link)
        send_background(state, ValuesState.check_history)
        assert not state.review_wanted
        return state

    return checked


def test_a_game_of_3x3_is_judged_at_once():
    state = opened("v1/3x3/a1,b2,c3,a3,b1/at4/X/off")
    assert state.review_wanted == ""
    assert state.verdict == ReviewView(
        remarks={4: "threw away a draw", 5: "threw away a win"},
        progress="Game checked: 2 mistakes found.",
        turning_point=5,
        better_move=2,
        advice="Move #5 threw away a win. Row 1, column 3 was better.",
    )
    state.choose_values(False)
    assert state.verdict == ReviewView()


def test_a_resize_that_changed_the_result_is_the_turning_point(checked):
    assert checked("v1/3x3/b2,a1,c1,a3,3x4/at4/X/off").verdict == ReviewView(
        remarks={5: "turned a draw into a win for X"},
        progress="Game checked: 0 mistakes found. 1 resize changed the result.",
        turning_point=5,
        advice="The resize at #5 turned a draw into a win for X.",
    )


@pytest.mark.parametrize(
    ("game", "remark"),
    [
        ("3x3/b2,a1,c1,3x2", "turned a draw into a win for O"),
        ("3x3/b2,a1,c1,a3,a2,c2,c3,b1,b3,3x4", "turned a draw into a win for O"),
        ("3x3/a1,a2,b1,b2,c1,4x4", "turned a win for X into a draw"),
        ("3x3/b2,4x4", "left a draw"),
        ("15x15k5/b2,3x3k5", "left a draw"),
        ("3x3k3/b2,15x15k5", None),
    ],
)
def test_a_resize_is_described_as_far_as_is_proven(checked, game, remark):
    state = checked(f"v1/{game}/at0/X/off", nodes=3000)
    assert state.verdict.remarks.get(len(state.history) - 1) == remark


def test_an_offer_that_is_not_proven_says_so(checked):
    verdict = checked(OPEN_THREE).verdict
    place = f"Row 8, column {verdict.better_move % 15 + 1}"
    assert verdict.advice == (
        f"Move #6 allowed a forced win. {place} was a better try. "
        "The game may have been lost earlier."
    )


def test_with_no_move_to_offer_the_game_may_have_been_lost_earlier(checked, monkeypatch):
    def nothing_stands(position, played, *_):
        return {position: PositionAnalysis(Assessment(None, played, instead_of=played))}

    monkeypatch.setattr("tictactoe_app.advice.searches.review.find_better_move", nothing_stands)
    verdict = checked(OPEN_THREE).verdict
    assert (verdict.turning_point, verdict.better_move) == (6, -1)
    assert verdict.advice == "Move #6 allowed a forced win. The game may have been lost earlier."


def test_a_win_that_was_let_go_gets_a_remark(checked):
    verdict = checked(win_let_go(), nodes=8000).verdict
    assert verdict.advice == "Move #1 let a proven win go. Row 7, column 9 was better."


def test_show_values_has_what_the_review_has_proven(checked, monkeypatch):
    state = checked(OPEN_THREE)
    think_here(monkeypatch, nodes=1)
    send_background(state, ValuesState.find_values)
    assert state.values.labels[224].text == "L"
    state.jump_to(6)
    send_background(state, ValuesState.find_values)
    assert state.values.labels[115].text == "W"


def sibling(state, kind):
    return state._get_root_state().get_substate(kind.get_full_name().split("."))


def hint_after_no_search(state, monkeypatch):
    think_here(monkeypatch, nodes=1)
    hinting = sibling(state, HintState)
    hinting.ask_for_hint()
    send_background(hinting, HintState.find_hint)
    return hinting.hint.text


def win_let_go():
    before, after = read_link(WIN_LET_GO).history[10:12]
    match = Match(opponent="off").start_from(before.position).move(after.move).jump_to(0)
    return write_link(match)


def test_what_the_review_has_proven_outlasts_the_better_move_and_bring_back(checked, monkeypatch):
    state = checked(win_let_go(), nodes=8000)
    verdict, proven = state.verdict, "Hint: row 7, column 9. Proven: a win for X."
    assert hint_after_no_search(state, monkeypatch) == proven

    click(state, 7, 9)
    send_background(state, ValuesState.check_history)
    assert "Proven: a win for X" in hint_after_no_search(state, monkeypatch)
    state.bring_back()
    assert (state.verdict, state.review_wanted) == (verdict, "")
    state.choose_values(False)
    assert hint_after_no_search(state, monkeypatch) == proven


def test_a_guess_on_the_screen_gives_way_to_a_later_proof(monkeypatch):
    state = opened(win_let_go())
    assert "A guess" in hint_after_no_search(state, monkeypatch)
    think_here(monkeypatch, nodes=8000)
    send_background(state, ValuesState.check_history)
    think_here(monkeypatch, nodes=1)
    hinting = sibling(state, HintState)
    send_background(hinting, HintState.find_hint)
    assert hinting.hint.text == "Hint: row 7, column 9. Proven: a win for X."


def test_show_values_has_what_a_hint_has_proven(monkeypatch):
    think_here(monkeypatch, nodes=8000)
    hinting = sibling(state := opened(win_let_go()), HintState)
    hinting.ask_for_hint()
    send_background(hinting, HintState.find_hint)
    think_here(monkeypatch, nodes=1)
    send_background(state, ValuesState.find_values)
    assert state.values.labels[hinting.hint.square].text.startswith("W")


def test_a_hint_has_what_the_computer_proved_when_it_moved(monkeypatch):
    state = opened(win_let_go())
    state._update(replied(state.match, nodes=20_000).jump_to(0))
    assert "Proven: a win for X" in hint_after_no_search(state, monkeypatch)


def test_the_review_ends_when_a_position_comes_back(checked):
    assert checked(REPEATS).verdict.progress.startswith("Game checked")


def test_a_long_game_of_small_boards_is_judged_in_the_pool(monkeypatch):
    exact_values.cache_clear()
    state = opened(small_boards(996))
    assert state.verdict.progress.startswith("Checking the game: ")
    assert exact_values.cache_info().misses <= AT_ONCE

    searches = think_here(monkeypatch, nodes=10**6)
    send_background(state, ValuesState.check_history)
    assert state.verdict.progress.startswith("Game checked")
    assert len(searches) <= 10

    exact_values.cache_clear()
    state.undo()
    assert state.verdict.remarks
    assert exact_values.cache_info().misses <= AT_ONCE
