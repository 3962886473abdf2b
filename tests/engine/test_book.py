"""The opening book, and the promise that Minimax gets the result which the map has proven."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from scripts.check_book_entry import check, ends_of, reaches_goal
from scripts.write_book_entry import write_book_entry
from tictactoe_app.ai import Result, analyse, find_best_move, solve
from tictactoe_app.ai.experiment import investigate, published
from tictactoe_app.engine.book import entry, lookup
from tictactoe_app.engine.book.entry import published_book
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.search import search, search_values
from tictactoe_app.engine.solver import Solver
from tictactoe_app.game import Position, Size

pytestmark = pytest.mark.slow

BOOK = published_book()
LONG_WINS = [Size(*sides) for n in range(9, 13) for sides in ((4, n), (n, 4))]
LONG_DRAWS = [Size(4, 7), Size(8, 4), Size(5, 10), Size(11, 5), Size(5, 12)]
BUDGETS = [{"nodes": 1}, {"nodes": 300}, {"seconds": 1e-9}, {"stop": lambda: True}]


def play(size, side, budget, seed):
    """Minimax against an opponent who mostly searches, and now and then plays anywhere."""
    position, chance = Position.empty(size), Random(seed)
    while not position.is_over:
        if position.to_move == side:
            move = find_best_move(position, seed=seed or None, **budget)
        elif chance.random() < 0.15:
            move = chance.choice(position.empty_squares)
        else:
            move = solve(position, nodes=150, seed=seed).move
        position = position.play(move)
    return position.winner


def test_the_book_has_every_size_that_the_map_has_proven():
    endings = {"win": "X", "draw": "draw"}
    assert {(size.rows, size.columns): endings[each.value] for size, each in BOOK.items()} == {
        (found["rows"], found["columns"]): found["proven"]
        for found in published()["sizes"]
        if found["proven"]
    }


@pytest.mark.parametrize("size", LONG_WINS, ids=str)
def test_the_long_wins_are_won_on_any_budget(size):
    for seed, budget in enumerate(BUDGETS):
        assert play(size, "X", budget, seed) == "X", budget


@pytest.mark.parametrize("size", [*LONG_DRAWS, Size(4, 4), Size(6, 4), Size(5, 9)], ids=str)
def test_the_draws_are_lost_with_neither_side(size):
    for seed, side in enumerate("XO"):
        assert play(size, side, BUDGETS[seed], seed) in (side, None)


@pytest.mark.parametrize("size", [size for size in BOOK if BOOK[size].moves], ids=str)
def test_a_small_search_finishes_a_sample_of_the_book_s_ends(size):
    for player in "XO":
        if BOOK[size].goal(player):
            for end in islice(ends_of(BOOK[size], player), 0, 400, 67):
                assert reaches_goal(BOOK[size], player, end), end


def test_the_check_finds_a_move_that_throws_the_result_away():
    sound = BOOK[Size(4, 4)]
    assert check(sound)[1] == []
    assert check(replace(sound, value="win"))[1] == [Position.empty(Size(4, 4))]
    # X wins on 3×4, but not from the middle of a short side.
    assert check(replace(BOOK[Size(3, 4)], moves={"-" * 12: 4}))[1] != []


def test_an_entry_is_written_down_to_where_the_small_search_finishes(monkeypatch):
    for module in ("write", "check"):
        monkeypatch.setattr(f"scripts.{module}_book_entry.small_search_nodes", lambda size: 150)
    monkeypatch.setattr("tictactoe_app.engine.tuning.SMALL_SEARCH_RESERVE", 1)
    written = write_book_entry(Size(4, 6), Limit(600))
    assert written.value == "draw" and written.moves
    assert check(written)[1] == []
    assert check(replace(written, moves={}))[1] != []


def test_a_size_that_is_not_proven_in_time_gets_no_entry():
    assert write_book_entry(Size(4, 9), Limit(1e-9)) is None


def test_values_come_from_the_book():
    empty = Position.empty(Size(9, 4))
    first = search(empty, Limit(nodes=1))
    assert first.value == search_values(empty, Limit(nodes=1))[first.move].value == "win"
    replies = search_values(empty.play(first.move), Limit(nodes=1))
    assert {result.value for result in replies.values()} == {"loss"}
    drawn = search_values(Position.empty(Size(4, 8)), Limit(nodes=100))
    assert {result.value for result in drawn.values()} == {"draw"}


def test_the_book_says_nothing_of_other_games(monkeypatch):
    monkeypatch.setattr(lookup, "find_goal_move", None)
    o_begins = Position(Size(4, 9), "-" * 36, "O")
    off_the_book = Position.empty(Size(4, 9)).play(0).play(13)
    for position in (o_begins, off_the_book, Position.empty(Size(4, 9, 5)).play(13)):
        assert search(position, Limit(nodes=20)) == solve(position, nodes=20)
    assert search(Position.empty(Size(4, 9, 4)), Limit(nodes=1)).value == "win"


def test_the_experiment_and_the_proofs_never_read_the_book(monkeypatch):
    monkeypatch.setattr(entry, "published_book", None)
    empty = Position.empty(Size(4, 9))
    assert solve(empty, nodes=50).value is None
    assert {result.value for result in analyse(empty, nodes=50).values()} == {None}
    assert investigate(Size(4, 9), Limit(1e-9))["proven"] is None
    with pytest.raises(TypeError):
        search(empty, Limit(nodes=50))


@pytest.mark.parametrize("board", ["XXX-/OO--/----/----", "-XX-/X---/X-OO/-O--"])
def test_whatever_the_solver_prefers_is_played_only_if_it_is_shown_to_hold(board, monkeypatch):
    position = Position.parse(board)
    values = {square: found.value for square, found in analyse(position, nodes=100_000).items()}
    assert set(values.values()) == {"draw", "loss"}
    for square, value in values.items():
        guess = Result(square, None, None, 1, 1)
        monkeypatch.setattr(Solver, "solve", lambda _, guess=guess: guess)
        move = search(position, Limit(nodes=1)).move
        assert (values[move], move == square) == ("draw", value == "draw")


def test_inside_the_book_its_move_is_played_though_another_holds(monkeypatch):
    sound = BOOK[Size(4, 4)]
    position = Position.empty(Size(4, 4)).play(0).play(5).play(1)
    board, _ = entry.standard_form(position.squares, position.size)
    written = replace(sound, moves={board: board.index("-")})
    monkeypatch.setattr(lookup, "entry_for", lambda _: written)
    for square in position.empty_squares:
        guess = Result(square, None, None, 1, 1)
        monkeypatch.setattr(Solver, "solve", lambda _, guess=guess: guess)
        assert search(position, Limit(nodes=1)).move in written.moves_in(position)
