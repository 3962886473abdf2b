from collections import Counter
from functools import cache

import pytest
from hypothesis import assume, given

from support.generators import positions
from tictactoe_app.game import Position
from tictactoe_app.game.lines import can_make_line, winning_moves


def test_the_classic_game_has_the_known_numbers_of_positions_and_games():
    @cache
    def sequences(position):
        """How many move sequences start here, by their length and how they end."""
        found = Counter({(0, (position.winner or "draw") if position.is_over else None): 1})
        for square in () if position.is_over else position.empty_squares:
            for (length, end), count in sequences(position.play(square)).items():
                found[length + 1, end] += count
        return found

    by_length, by_end = Counter(), Counter()
    for (length, end), count in sequences(Position.empty()).items():
        by_length[length] += count
        by_end[end] += count
    assert sequences.cache_info().currsize == 5_478
    assert (by_end["X"], by_end["O"], by_end["draw"]) == (131_184, 77_904, 46_080)
    lengths = [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]
    assert [by_length[length] for length in range(1, 10)] == lengths


@pytest.mark.parametrize(
    ("board", "square", "cause"),
    [
        ("X--/---/---", 0, "taken"),
        ("XXX/OO-/---", 8, "finished: X has won"),
        ("XX-/OO-", 2, "finished: it is a draw"),
        *[("---/---/---", square, "off the board") for square in (-1, 9, 1.0, True, "1", None)],
    ],
)
def test_an_illegal_move_names_its_cause(board, square, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(board).play(square)


@given(positions(max_side=5))
def test_winning_moves_are_those_that_win(position):
    assume(not position.is_over)
    wins = {move for move in position.empty_squares if position.play(move).winner}
    assert winning_moves(position, position.to_move) == wins


@pytest.mark.parametrize(
    ("board", "can"),
    [("---/---/---", "XO"), ("XOX/XOO/OX-", ""), ("XOX/-O-/OXX", "X"), ("OXO/-X-/XOX", "")],
)
def test_who_can_still_make_a_line(board, can):
    position = Position.parse(board)
    assert "".join(player for player in "XO" if can_make_line(position, player)) == can


@pytest.mark.parametrize(
    ("before", "size", "after", "is_over"),
    [
        ("XXX/OO-/---", (4, 4), "XXX-/OO--/----/----", False),
        ("XX-/OO-/---", (2, 3), "XX-/OO-", True),
        ("---/-O-/X-X", (2, 3), "---/-O-", False),
        ("XO-/---/---", (1, 2), "XO/", True),
    ],
)
def test_resizing_keeps_places_and_the_turn(before, size, after, is_over):
    position = Position.parse(before, to_move="O").resize(*size)
    assert (str(position), position.to_move, position.is_over) == (after, "O", is_over)
