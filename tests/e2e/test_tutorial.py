from playwright.sync_api import expect


def test_a_win_lights_its_line_and_ends_the_game(two_players):
    two_players.play((1, 1), (2, 1), (1, 2), (2, 2), (1, 3))
    two_players.expect_status("Winner: X")
    expect(two_players.page.locator(".square.lit")).to_have_count(3)
    two_players.square(3, 3).click()
    two_players.button("Go to move #4").click()
    two_players.expect_board("XX-/OO-/---")
    expect(two_players.button("Go to move #6")).to_have_count(0)


def test_a_full_board_is_a_draw(two_players):
    two_players.play((2, 2), (1, 1), (1, 3), (3, 1), (2, 1), (2, 3), (3, 3), (1, 2), (3, 2))
    two_players.expect_status("Draw")


def test_playing_on_from_an_earlier_step_drops_the_later_ones(two_players):
    two_players.play((1, 1), (2, 2), (3, 3))
    two_players.button("Go to move #1").click()
    two_players.expect_step(1)
    two_players.expect_status("Next player: O")
    two_players.play((1, 2))
    two_players.expect_board("XO-/---/---")
    expect(two_players.button("Go to move #3")).to_have_count(0)


def test_the_history_names_each_square_and_can_be_reversed(two_players):
    two_players.play((1, 3), (2, 1))
    steps = two_players.page.get_by_role("listitem")
    expect(steps).to_contain_text(["Go to game start", "row 1, column 3", "row 2, column 1"])
    expect(two_players.button("Go to game start")).to_have_accessible_name("Go to game start")
    two_players.button("Newest first").click()
    expect(steps).to_contain_text(["You are at move #2", "Go to move #1", "Go to game start"])
