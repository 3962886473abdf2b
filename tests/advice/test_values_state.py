import pickle

from support.states import blank_state, send_background
from tictactoe_app.advice.states.values import ValuesState, values_view
from tictactoe_app.ai import Result
from tictactoe_app.ai.study import Study
from tictactoe_app.game import Position, Size
from tictactoe_app.thinking.pool import POOL

GOMOKU = Position.empty(Size(15, 15, 5))


def values(usual, plies=lambda square: None, **others):
    found = {square: Result(square, usual, plies(square), 1, 1) for square in GOMOKU.empty_squares}
    return found | {square: Result(square, value, 3, 1, 1) for value, square in others.items()}


def test_a_large_board_says_what_is_common_in_one_sentence():
    opening = values_view(GOMOKU, values(None))
    assert (opening.labels, opening.summary) == ({}, "No square is proven to win, draw or lose.")
    lost = values_view(GOMOKU, values("loss", lambda square: 2 + square % 2 * 2))
    assert (lost.labels, lost.summary) == ({}, "Every square loses in 2 to 4.")
    won = values_view(GOMOKU, values("loss", win=7))
    assert ([*won.labels], won.summary) == ([7], "Every other square loses.")
    longest_defence = values_view(GOMOKU, values("loss", lambda square: 6 if square == 9 else 2))
    assert [label.text for label in longest_defence.labels.values()] == ["L6"]


def test_values_cut_short_are_shown_and_then_finished(monkeypatch):
    state, shown = blank_state("v1/15x15k5/-/at0/X/off", ValuesState, show_values="true"), []
    state.open_address()

    async def run_and_check_budget(search):
        return Study(values(None), None), False

    async def when_free(search):
        shown.append((state.values.summary, bool(state.values_wanted)))
        return Study(values(None, win=7), None)

    monkeypatch.setattr(POOL, "run_and_check_budget", run_and_check_budget)
    monkeypatch.setattr(POOL, "run_when_free", when_free)
    send_background(state, ValuesState.find_values)
    assert shown == [("No square is proven to win, draw or lose.", True)]
    assert ([*state.values.labels], state.values_wanted) == ([7], "")


def test_a_long_game_keeps_only_the_last_few_views(monkeypatch):
    async def run_and_check_budget(search):
        return Study(values(None, win=7), None), True

    monkeypatch.setattr(POOL, "run_and_check_budget", run_and_check_budget)
    state = blank_state("v1/15x15k5/-/at0/X/off", ValuesState, show_values="true")
    for square in range(0, 60, 2):
        state.play(square)
        assert state.values_wanted
        send_background(state, ValuesState.find_values)
    assert len(pickle.dumps(state.studied)) < 5000
