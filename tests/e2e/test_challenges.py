import re

import pytest
from playwright.sync_api import expect

from support.servers import searches_held


def test_challenge_1_a_win_on_the_last_square_is_a_win(game):
    game.choose("Off")
    game.play((1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3), (3, 2), (3, 1), (3, 3))
    game.expect_status("Winner: X")


def test_challenge_2_reset_empties_the_board(game):
    game.play((1, 1))
    game.button("Reset").click()
    game.expect_board("---/---/---")
    game.expect_step(0)
    assert game.button("Go to").count() == 0


def test_challenge_3_the_rules_reply_block_and_can_be_forked(game):
    game.choose("Rules")
    game.play((1, 1))
    game.expect_board("X--/-O-/---")
    game.play((3, 3))
    game.expect_board("X-O/-O-/--X")
    game.play((3, 1))
    game.expect_board("X-O/OO-/X-X")
    game.play((3, 2))
    game.expect_status("Winner: X")


@pytest.mark.parametrize("strategy", ["Rules", "Minimax"])
def test_challenge_4_switching_for_every_move_ends_in_a_tie(game, strategy):
    game.choose(strategy)
    for number, side in enumerate("OXOXOXOXO", start=1):
        game.button(f"Switch to Player {side}").click()
        game.expect_step(number)
    game.expect_status("Draw")


def test_challenge_5_minimax_sees_the_fork_and_punishes_a_mistake(game):
    game.play((1, 1))
    game.expect_board("X--/-O-/---")
    game.play((3, 3))
    game.expect_board("XO-/-O-/--X")
    game.play((3, 1))
    game.expect_status("Winner: O")


def test_challenge_6_the_shorter_side_wins_on_any_board(two_players):
    game = two_players
    game.resize(3, 4)
    game.play((1, 2), (1, 1), (2, 3), (2, 1), (3, 4))
    game.expect_board("OX--/O-X-/---X")
    game.expect_status("Winner: X")


def test_challenge_6_the_page_stays_alive_while_the_computer_thinks(game, development):
    game.resize(5, 5)
    with searches_held(development):
        game.play((1, 1))
        game.expect_status("thinking")
        game.square(5, 5).click()
        game.button("Newest first").click()
        expect(game.button("Newest first")).to_have_attribute("aria-pressed", "true")
    game.expect_step(2)
    assert sorted(game.board().replace("-", "").replace("/", "")) == ["O", "X"]


@pytest.mark.parametrize("name", ["Rows", "Columns"])
def test_challenge_6_a_bad_size_is_refused_and_loses_nothing(game, name):
    game.play((1, 1))
    for text in ["", "0", "20", "-1", "3.5", "1e9"]:
        game.enter(name, text)
        expect(game.alert).to_contain_text(f"{name} must be a whole number from 1 to 19")
        game.expect_board("X--/-O-/---")
        game.enter(name, 3)
        expect(game.alert).to_have_count(0)


def test_challenge_7_a_resize_is_a_step_and_time_travel_crosses_it(two_players):
    game = two_players
    game.play((1, 1), (2, 1), (1, 2), (2, 2), (1, 3))
    game.resize(4, 4)
    game.expect_board("XXX-/OO--/----/----")
    game.expect_step(6)
    game.expect_status("Next player: O")
    game.button("Go to move #5").click()
    game.expect_board("XXX/OO-/---")
    game.expect_status("Winner: X")
    expect(game.field("Rows")).to_have_value("3")
    game.button("Go to move #6").click()
    expect(game.field("Columns")).to_have_value("4")


def test_challenge_7_resizing_while_the_computer_thinks_gives_one_reply(game, development):
    game.resize(6, 6)
    with searches_held(development):
        game.play((1, 1))
        game.enter("Rows", 5)
        expect(game.squares).to_have_count(30)
    game.expect_step(3)
    game.expect_status("Next player: X")
    assert game.board().count("O") == 1


def test_challenge_7_self_play_survives_a_resize_and_can_be_paused(game, development):
    game.resize(4, 5)
    with searches_held(development):
        game.button("Self-play").click()
        game.button("Pause").click()
        game.button("Self-play").click()
        game.enter("Columns", 4)
        expect(game.squares).to_have_count(16)
        game.expect_step(0)
    expect(game.status).to_contain_text(re.compile("Draw|Winner"))
    expect(game.button("Self-play")).to_be_visible()


def test_challenge_7_self_play_goes_on_after_a_size_that_briefly_ended_the_game(game, development):
    game.resize(5, 5)
    game.choose("Off")
    game.play((1, 1), (5, 1), (1, 2), (5, 2), (1, 3), (5, 4))
    with searches_held(development):
        game.button("Self-play").click()
        game.enter("Rows", 3)
        game.expect_status("Winner: X")
        expect(game.button("Self-play")).to_have_attribute("aria-disabled", "true")
        game.enter("Rows", 6)
        expect(game.button("Pause")).to_be_visible()
    expect(game.button("Go to move #9")).to_be_attached()


def test_challenge_7_a_click_that_leaves_a_size_field_lands_on_its_row_and_column(two_players):
    two_players.field("Columns").fill("4")
    two_players.square(2, 2).click()
    two_players.expect_board("----/-X--/----")


def test_in_a_row_overrides_the_shorter_side_and_is_capped(two_players):
    game = two_players
    game.resize(5, 6)
    game.enter("In a row", 7)
    expect(game.alert).to_contain_text("from 1 to 6")
    expect(game.field("In a row")).to_have_value("")
    game.enter("In a row", 6)
    game.play((1, 1), (2, 1), (1, 2))
    game.button("Remove a column").click()
    expect(game.field("In a row")).to_have_value("5")
    game.enter("In a row", 2)
    game.expect_status("Winner: X")
    game.expect_step(4)
