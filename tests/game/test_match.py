"""Who moves when."""

from functools import reduce

import pytest

from tictactoe_app.game import Position, Size
from tictactoe_app.game.match import Match
from tictactoe_app.game.timeline import Step


def played(*squares, **settings):
    return reduce(Match.move, squares, Match(**settings))


def test_the_computer_owes_a_reply_and_clicks_wait_for_it():
    match = Match().click(0)
    assert match.computer_to_move == "minimax"
    assert match.click(4) == match
    assert match.move(4).computer_to_move is None


@pytest.mark.parametrize("square", [0, 4, -1, 9, "1", None])
def test_a_click_on_no_free_square_changes_nothing(square):
    assert played(0, 4).click(square) == played(0, 4)


def test_a_jump_to_the_computers_turn_waits_and_keeps_later_steps():
    match = played(0, 4, 8, 1).jump_to(1)
    assert (match.computer_to_move, match.user_side, len(match.history)) == (None, "X", 5)
    played_on = match.click(8)
    assert (len(played_on.history), played_on.user_side, played_on.computer_to_move) == (
        3,
        "O",
        "minimax",
    )


@pytest.mark.parametrize("opponent", ["minimax", "off"])
@pytest.mark.parametrize("side", "XO")
def test_looking_changes_neither_the_history_nor_the_side(side, opponent):
    lost = played(0, 4, 1, 2, 8, 6)._replace(user_side=side, opponent=opponent)
    for number in range(7):
        there = lost.jump_to(number)
        for seen in (there, there.undo(), there.redo(), there.undo().redo()):
            assert (seen.history, seen.user_side, seen.computer_to_move) == (
                lost.history,
                side,
                None,
            )
        assert there.jump_to(6) == lost


def test_back_at_the_last_step_the_computer_makes_the_move_that_it_owes():
    thinking = played(0, 4, 8)
    assert thinking.undo().computer_to_move is None
    assert thinking.undo().redo() == thinking
    assert thinking.start_self_play().jump_to(3) == thinking


def test_the_switch_names_the_side_that_it_gives():
    at_rest = played(0, 4)
    for match in (at_rest, at_rest.jump_to(1), played(0), played(0).start_self_play()):
        switched = match.switch()
        while switched.computer_to_move:
            switched = switched.move(switched.position.empty_squares[-1])
        assert switched.user_side == match.side_after_switch


def test_a_start_with_marks_is_kept_by_a_resize_but_not_by_reset():
    start = Position.parse("X--/---/--O", to_move="O")
    match = played(4, opponent="rules").start_from(start)
    assert (match.history, match.user_side, match.computer_to_move) == ((Step(start),), "O", None)
    assert len(match.resize(Size(2, 2)).history) == 2
    assert match.resize(Size(2, 2)).resize(Size(3, 3)) == match
    assert match.reset() == Match(opponent="rules")


@pytest.mark.parametrize(
    ("opponent", "strategy"), [("rules", "rules"), ("custom", "custom"), ("off", "minimax")]
)
def test_switch_hands_over_one_move(opponent, strategy):
    match = Match(opponent=opponent).switch()
    assert (match.computer_to_move, match.user_side) == (strategy, "O")
    assert match.move(4).computer_to_move is None


def test_switches_made_while_thinking_give_one_move_each():
    match, moves = played(0).switch().switch(), 0
    while match.computer_to_move:
        match, moves = match.move(match.position.empty_squares[-1]), moves + 1
    assert (moves, match.user_side) == (3, "X")


def test_a_jump_a_reset_or_the_end_clears_waiting_switches():
    match = played(0, 3, 1, 4).switch().switch()
    assert match.waiting
    for cleared in (match.jump_to(2), match.reset(), match.move(2)):
        assert (cleared.waiting, cleared.computer_to_move) == ((), None)


def test_switch_pauses_self_play_first():
    match = Match().start_self_play().move(4).switch()
    assert (match.self_play, match.user_side, match.move(0).computer_to_move) == (False, "X", None)


def test_turning_the_computer_off_or_on_gives_the_user_the_move():
    off = played(0).against("off")
    assert (off.computer_to_move, off.user_side) == (None, "O")
    assert off.click(4).against("rules").computer_to_move is None
    assert played(0).against("rules").computer_to_move == "rules"


def test_turning_the_computer_off_and_on_while_looking_back_keeps_the_side():
    looking = Match().click(0).move(4).jump_to(1)
    assert looking.against("off").against("minimax") == looking


def test_self_play_ends_with_the_game():
    match = played(0, 3, 1, 4, opponent="off").start_self_play()
    assert match.computer_to_move == "minimax"
    assert not match.move(2).self_play
    assert not match.move(2).start_self_play().self_play


def test_reset_keeps_the_size_and_the_opponent():
    start = Match(opponent="rules").resize(Size(4, 5, 3))
    assert len(start.history) == 1
    assert start.switch().move(0).start_self_play().reset() == start


def test_shrinking_and_growing_back_loses_nothing_and_leaves_no_step():
    match = played(8, 4)
    assert match.resize(Size(2, 3)).resize(Size(1, 1)).resize(Size(3, 3)) == match
    assert str(match.resize(Size(2, 2)).resize(Size(3, 4)).position) == "----/-O--/--X-"


def test_the_same_size_keeps_later_steps_and_another_drops_them():
    match = played(0, 4, 8).jump_to(1)
    assert match.resize(Size(3, 3)) == match
    assert len(match.resize(Size(3, 4)).history) == 3


@pytest.mark.parametrize(
    "press",
    [Match.start_self_play, Match.switch, Match.step, lambda match: match.switch().switch()],
)
@pytest.mark.parametrize("opponent", ["easy", "off"])
def test_a_size_on_the_way_that_ends_the_game_stops_nothing(press, opponent):
    match = press(played(0, 6, 1, 7, opponent=opponent))
    ended = match.resize(Size(2, 3))
    assert (ended.position.winner, ended.computer_to_move) == ("X", None)
    assert not ended.is_self_playing
    assert ended.resize(Size(1, 1)).resize(Size(6, 3)) == match.resize(Size(6, 3))
    assert ended.resize(Size(3, 3)) == match


def test_self_play_stays_off_after_a_pause_or_a_jump_at_a_size_that_ended_the_game():
    ended = played(0, 6, 1, 7).start_self_play().resize(Size(2, 3))
    for stopped in (ended.pause(), ended.undo().redo()):
        assert not stopped.resize(Size(6, 3)).self_play


def test_growing_a_won_game_makes_the_computer_owe_its_move():
    assert played(0, 3, 1, 4, 2).resize(Size(4, 4)).computer_to_move == "minimax"


def test_undo_and_redo_step_over_the_computers_reply():
    match = played(0, 4, 8, 1, 7)
    assert [match.undo().step_number, match.undo().undo().step_number] == [4, 2]
    assert match.jump_to(2).redo().step_number == 4
    assert match.jump_to(4).redo().step_number == 5
    assert match.jump_to(1).undo().step_number == 0
    assert match.redo() == match
    assert match.against("off").undo().undo().step_number == 3


def test_redoing_the_last_move_of_a_game_leaves_the_user_on_their_side():
    won = played(0, 3, 1, 4, 2)
    assert won.undo().redo() == won


def test_a_step_of_self_play_is_one_move_by_the_chosen_opponent():
    match = Match(opponent="easy").start_self_play().step()
    assert (match.self_play, match.computer_to_move, match.move(0).computer_to_move) == (
        False,
        "easy",
        None,
    )
