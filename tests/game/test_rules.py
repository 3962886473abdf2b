from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.generators import positions, sizes
from support.reference import players_with_lines, squares_in_lines
from tictactoe_app.game import Position, Size, calculate_winner
from tictactoe_app.game.geometry import has_line
from tictactoe_app.game.lines import finished_lines
from tictactoe_app.game.rules import line_expression


def test_the_expression_agrees_with_a_line_check_on_every_3x3_board():
    boards = list(product("XO-", repeat=9))
    lines_for_both = 0
    for squares in boards:
        players = players_with_lines(squares)
        lines_for_both += len(players) == 2
        assert calculate_winner(squares) == (players[0] if len(players) == 1 else None)
    assert (len(boards), lines_for_both) == (19_683, 312)


@given(positions(max_side=8))
@settings(max_examples=600)
def test_the_built_expression_agrees_with_a_line_check(position):
    size = position.size
    shape = (size.rows, size.columns, size.win_length)
    players = players_with_lines(position.squares, *shape)
    assert calculate_winner(position) == (players[0] if len(players) == 1 else None)
    assert list(position.players_with_a_line) == list(players)
    assert position.is_over == (bool(players) or "-" not in position.squares)
    lit = {square for line in finished_lines(position) for square in line}
    assert lit == set().union(*(squares_in_lines(position.squares, p, *shape) for p in "XO"))


@given(sizes(max_side=19), st.data())
@settings(max_examples=600)
def test_evenly_spaced_marks_win_only_if_they_do_not_wrap(size, data):
    stride = data.draw(st.sampled_from([1, size.columns - 1, size.columns, size.columns + 1])) or 1
    marked = range(data.draw(st.integers(0, size.area - 1)), size.area, stride)[: size.win_length]
    squares = ["O" if square in marked else "-" for square in range(size.area)]
    players = players_with_lines(squares, size.rows, size.columns, size.win_length)
    assert calculate_winner(squares, size=size) == (players[0] if players else None)
    assert has_line("".join(squares), "O", size) == bool(players)


def test_3x3_uses_the_expression_of_the_assignment():
    assert line_expression(Size(3, 3)).pattern == (
        r"^(?:(?:...){0,2}([OX])\1\1|.{0,2}([OX])..\2..\2|([OX])...\3...\3|..([OX]).\4.\4)"
    )


@pytest.mark.parametrize(
    ("board", "winner"),
    [("OX--/O-X-/---X", "X"), ("--XX/X---/OO--", None), ("XX-/OO-", None), ("-O-/", "O")],
)
def test_known_boards(board, winner):
    assert calculate_winner(Position.parse(board)) == winner


def test_a_line_longer_than_needed_wins_whole():
    position = Position.parse("XX-XX/OO---/---OO").play(2)
    assert position.winner == "X"
    assert {square for line in finished_lines(position) for square in line} == {0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    ("squares", "cause"),
    [
        (list("XXXOO---"), "9 squares"),
        (["XX", *"OO-----"], "9 squares"),
        (list("XXXOO--?-"), "Unknown mark '\\?'"),
        (["XX", "", *"OO-----"], "Unknown mark 'XX'"),
        ([0] * 9, "Unknown mark 0"),
        ([["X"]] * 9, "Unknown mark"),
        (None, "not NoneType"),
    ],
)
def test_bad_squares_are_refused(squares, cause):
    with pytest.raises(ValueError, match=cause):
        calculate_winner(squares)


def test_none_is_an_empty_square_as_in_react():
    assert calculate_winner(["X", "X", "X", "O", "O", None, None, None, None]) == "X"
    assert calculate_winner([None] * 9) is None
