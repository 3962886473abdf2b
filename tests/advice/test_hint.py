"""What a hint shows, and when it comes and goes."""

import pytest

from support.states import blank_state, click, send_background, think_here
from tictactoe_app.advice.searches.hint import Hint, hint_for
from tictactoe_app.advice.states.hint import HintState, HintView, hint_view
from tictactoe_app.engine import Result
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position
from tictactoe_app.state.game import GameState


@pytest.mark.parametrize(
    ("board", "mover", "marks", "proof"),
    [
        ("X--/-O-/O-X", "X", "xox", "a win for X in 3 moves"),
        ("O--/-X-/X-O", "O", "oxo", "a win for O in 3 moves"),
        ("X-X/-O-/O-X", "O", "ox", "a win for X in 2 moves"),
        ("X--/---/---", "O", "", "a draw"),
    ],
)
def test_the_line_is_numbered_and_starts_with_the_side_to_move(board, mover, marks, proof):
    position = Position.parse(board, mover)
    hint = hint_for(position, Limit())
    view = hint_view(position, hint)
    assert [(view.line[square].classes, view.line[square].text) for square in hint.line] == [
        (f"ahead {mark}", str(number)) for number, mark in enumerate(marks, start=1)
    ]
    assert view.text == f"Hint: {position.size.name_of(view.square)}. Proven: {proof}."


def test_a_guess_says_so_and_has_no_line():
    view = hint_view(Position.empty(), Hint(Result(5, None, None, 1, 1), []))
    assert view == HintView(5, {}, "Hint: row 2, column 3. A guess: nothing is proven.")


@pytest.mark.parametrize(
    "press",
    [
        lambda state: state.ask_for_hint(),
        lambda state: state.reset_game(),
        lambda state: click(state, 1, 1),
        lambda state: state.nudge_size("rows", False),
    ],
    ids=["Hint", "Reset", "a move", "a resize"],
)
def test_a_hint_on_an_empty_board_goes_at_the_next_press(press):
    state = blank_state(kind=HintState)
    state.ask_for_hint()
    assert state.hint.square == 4
    press(state)
    assert state.hint == HintView(is_asked=False)


def test_a_hint_asked_for_while_the_computer_thinks_follows_its_move(monkeypatch):
    think_here(monkeypatch)
    state = blank_state("v1/4x4/a1/at1/X/minimax", HintState)
    state.ask_for_hint()
    assert (state.hint.text, state.hint_wanted) == ("The hint will follow the computer's move.", "")
    send_background(state, GameState.think)
    send_background(state, HintState.find_hint)
    assert state.step_number == 2
    assert state.hint.square in state.match.position.empty_squares


def test_self_play_says_that_it_has_no_hints():
    state = blank_state(kind=HintState)
    state.choose_self_play(True)
    state.ask_for_hint()
    assert (state.hint.text, state.hint_wanted) == ("There are no hints during self-play.", "")
