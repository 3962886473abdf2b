from itertools import product

from support.reference import players_with_lines
from tictactoe_app.game import calculate_winner


def test_the_expression_agrees_with_a_line_check_on_every_3x3_board():
    boards = list(product("XO-", repeat=9))
    lines_for_both = 0
    for squares in boards:
        players = players_with_lines(squares)
        lines_for_both += len(players) == 2
        assert calculate_winner(squares) == (players[0] if len(players) == 1 else None)
    assert (len(boards), lines_for_both) == (19_683, 312)
