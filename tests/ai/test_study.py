from itertools import islice

import pytest

from support.solved import read_solved
from tictactoe_app.advice.wording import in_brief
from tictactoe_app.ai import Result, best_line, find_best_move, solve
from tictactoe_app.ai.study import merged, study
from tictactoe_app.engine.shared_budget import SharedBudget
from tictactoe_app.engine.values import best_squares
from tictactoe_app.game import Position, Size
from tictactoe_app.game.link import read_link

VALUES = {"W": "win", "D": "draw", "L": "loss", "?": None}
SOLVED = list(islice(read_solved("solved-positions"), 0, None, 10))
GOMOKU = Position.empty(Size(15, 15, 5)).play(112).play(0).play(37)


def result(square, brief):
    return Result(square, VALUES[brief[0]], int(brief[1:] or 0) or None, 0, 0)


@pytest.mark.parametrize(
    ("chosen", "found", "values", "best"),
    [
        ((1, "W7"), "? W W", "? W7 W", (1, "W7")),
        ((1, "W"), "? W9 W", "? W9 W", (1, "W9")),
        ((1, "W"), "W5 ? W", "W5 W W", (0, "W5")),
        ((1, "?"), "D ? W", "D ? W", (2, "W")),
        ((1, "L6"), "L2 ? ?", "L2 L6 L", (1, "L6")),
        ((1, "D"), "? ? L2", "? D L2", (1, "D")),
        ((1, "?"), "? D L2", "? D L2", (1, "?")),
        ((0, "?"), "L4 ? D", "L4 ? D", (2, "?")),
        ((0, "?"), "L4 ? ?", "L4 ? ?", (1, "?")),
        ((0, "?"), "L4 L6 L2", "L4 L6 L2", (1, "L6")),
    ],
)
def test_merging_keeps_all_that_either_search_proved(chosen, found, values, best):
    both = merged(result(*chosen), {n: result(n, brief) for n, brief in enumerate(found.split())})
    assert " ".join(map(in_brief, both.values.values())) == values
    assert (both.best.move, in_brief(both.best)) == best


def test_a_study_agrees_with_solved_positions_and_keeps_what_solve_proves():
    proven = 0
    for position, value, values in SOLVED:
        found, alone = study(position, nodes=1000), solve(position, nodes=500)
        assert all(found.values[square].value in (None, values[square]) for square in values)
        assert found.best.value in (None, value)
        if alone.value:
            assert found.values[alone.move].value == found.best.value == alone.value
        if alone.plies:
            assert found.values[alone.move].plies == found.best.plies == alone.plies
            proven += 1
    assert proven > 3


def test_a_small_board_is_exact_on_any_budget():
    values, best = study("XO-/-X-/---", nodes=1)
    assert " ".join(in_brief(values[square]) for square in sorted(values)) == "L2 L2 L2 L2 L2 L4"
    assert best == values[8]


def test_a_win_in_one_is_the_only_star():
    position = read_link("v1/4x9/e2,a1,f2,a4,g2,d2/at6/X/off").position
    values, best = study(position, nodes=3000)
    assert "W" in map(in_brief, values.values())
    assert best_squares(values) == {best.move} == {16}


@pytest.mark.parametrize("board", ["---/---/---", "XO-/-X-/---", "XO-/---/---", "-X-/-O-/OXX"])
def test_on_a_small_board_the_line_is_the_game_that_minimax_plays(board):
    position = Position.parse(board)
    for square in best_line(board, nodes=1):
        assert square == find_best_move(position)
        position = position.play(square)
    assert position.is_over


def test_a_line_keeps_the_value_and_the_length_of_its_position():
    finished = 0
    for start, value, values in SOLVED:
        first = solve(start, nodes=1000)
        line, position = best_line(start, nodes=3000, first=first), start
        for square in line:
            position = position.play(square)
        assert line[:1] == ([first.move] if first.value else [])
        assert all(values[square] == value for square in line[:1])
        if position.is_over:
            finished += 1
            assert value == {start.to_move: "win", None: "draw"}.get(position.winner, "loss")
            assert first.plies in (None, len(line))
    assert finished > 10


def test_a_line_starts_with_the_move_that_it_is_given():
    assert best_line("---/---/---", first=result(7, "D"))[0] == 7


def test_a_line_ends_where_no_move_is_shown_to_keep_its_length():
    position = Position.parse("----/----/----")
    first = solve(position, nodes=10_000)
    assert len(best_line(position, nodes=10_000, first=first)) == first.plies == 7
    assert best_line(position, nodes=10_000, first=result(first.move, "W9")) == [first.move]


def test_nothing_proven_is_no_line():
    assert best_line(GOMOKU, nodes=50) == []


@pytest.mark.parametrize("function", [study, best_line])
def test_the_budget_is_for_the_whole_call(function, monkeypatch):
    spent = []
    search, search_values = SharedBudget.search, SharedBudget.search_values

    def counted_search(*args, **kwargs):
        spent.append((found := search(*args, **kwargs)).nodes)
        return found

    def counted_values(*args):
        found = search_values(*args)
        spent.append(max(each.nodes for each in found.values()))
        return found

    monkeypatch.setattr(SharedBudget, "search", counted_search)
    monkeypatch.setattr(SharedBudget, "search_values", counted_values)
    function(Position.empty(Size(9, 9)).play(0).play(1).play(11), nodes=40)
    assert len(spent) > 1
    assert sum(spent) <= 40


def test_both_can_be_stopped():
    assert best_line(GOMOKU, 600, stop=lambda: True) == []
    assert study(GOMOKU, 600, stop=lambda: True).best.value is None


@pytest.mark.parametrize("function", [study, best_line])
def test_bad_input_names_its_cause(function):
    with pytest.raises(ValueError, match="finished"):
        function("XXX/OO-/---")
    with pytest.raises(ValueError, match="seconds must be"):
        function(GOMOKU, 0)
