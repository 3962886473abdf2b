import pytest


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
