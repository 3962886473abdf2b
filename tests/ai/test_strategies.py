import re
from collections import Counter
from functools import cache

import pytest

import tictactoe_app.ai.minimax as minimax_module
from support.decisions import decide
from tictactoe_app.ai import analyse, find_best_move
from tictactoe_app.ai.minimax import minimax
from tictactoe_app.ai.rule_based import move_order
from tictactoe_app.ai.strategy import PLAYERS
from tictactoe_app.game import Position, Size
from tictactoe_app.game.match import STRATEGIES


@cache
def endings(position, side, strategy):
    """The winners of all the games that any opponent can play against the strategy."""
    if position.is_over:
        return Counter([position.winner])
    is_ours = position.to_move == side
    moves = [find_best_move(position, strategy)] if is_ours else position.empty_squares
    return sum((endings(position.play(move), side, strategy) for move in moves), Counter())


@pytest.mark.parametrize("side", "XO")
def test_minimax_never_loses(side):
    assert set(endings(Position.empty(), side, "minimax")) == {side, None}


def test_the_rules_lose_only_the_known_games():
    as_x, as_o = (endings(Position.empty(), side, "rules") for side in "XO")
    assert (as_x["O"], as_x.total(), as_o["X"], as_o.total()) == (0, 94, 12, 489)


def test_the_rules_play_themselves_to_the_known_draw():
    position, moves = Position.empty(), []
    while not position.is_over:
        moves.append(find_best_move(position, "rules"))
        position = position.play(moves[-1])
    assert (moves, position.winner) == ([4, 0, 2, 6, 3, 5, 8, 1, 7], None)


def test_the_move_order_is_centre_corners_then_outwards():
    assert move_order(Size(3, 3)) == (4, 0, 2, 6, 8, 1, 3, 5, 7)
    assert move_order(Size(3, 5)) == (7, 0, 4, 10, 14, 2, 6, 8, 12, 1, 3, 11, 13, 5, 9)
    assert move_order(Size(4, 4))[:8] == (5, 6, 9, 10, 0, 3, 12, 15)


@pytest.mark.parametrize(
    ("board", "to_move", "best"),
    [
        ("-X-/-O-/OXX", "O", {2}),
        ("XXO/OX-/O--", "X", {7, 8}),
        ("X--/---/---", "O", {4}),
        ("XX-/O--/---", "O", {2}),
        ("XX-/OO-/---", "X", {2}),
        ("XXX-/OO--/----/----", "O", {3}),
    ],
)
def test_positions_that_other_programs_get_wrong(board, to_move, best):
    assert find_best_move(Position.parse(board, to_move), nodes=2000) in best


def test_plain_minimax_visits_the_whole_tree(monkeypatch):
    plain, visits = minimax.__wrapped__, Counter()

    def counted(*arguments):
        visits["all"] += 1
        return plain(*arguments)

    monkeypatch.setattr(minimax_module, "minimax", counted)
    assert counted(list("-" * 9), 0, True) == 0
    assert visits["all"] == 549_946


def test_the_memory_is_keyed_on_every_argument_and_the_board_is_left_as_it_was():
    board = list("XX-OO----")
    assert minimax(board, 0, True) > minimax(board, 3, True) > 0 > minimax(board, 0, False)
    assert minimax(board, 0, True, size=Size(1, 9, 9)) == 0
    assert board == list("XX-OO----")


def test_a_finished_game_has_no_best_move():
    with pytest.raises(ValueError, match="finished"):
        find_best_move(Position.parse("XXX/OO-/---"))


def test_an_unknown_strategy_is_refused():
    with pytest.raises(ValueError, match="Unknown strategy 'best'"):
        find_best_move(Position.empty(), "best")


def test_easy_always_wins_usually_blocks_and_follows_its_seed():
    def moves(board):
        return [find_best_move(Position.parse(board), "easy", seed=seed) for seed in range(200)]

    assert set(moves("XX-/OO-/---")) == {2}
    assert 120 < moves("XX-/O--/---").count(2) < 190
    assert set(moves("---/---/---")) == set(range(9))
    assert moves("X--/---/---") == moves("X--/---/---")


@pytest.mark.parametrize("strategy", ["minimax", "rules"])
def test_a_seed_varies_only_among_equally_good_moves(strategy):
    position = Position.parse("---/-X-/---")
    assert {find_best_move(position, strategy, seed=seed) for seed in range(50)} == {0, 2, 6, 8}


@pytest.mark.parametrize(
    ("board", "strategy", "explanation"),
    [
        ("XX-/OO-/---", "rules", "Rules took the win"),
        ("XX-/O--/---", "rules", "Rules blocked X's line"),
        ("X--/---/---", "rules", "took the centre"),
        ("---/-X-/---", "rules", "took a corner"),
        ("XX-/OO-/---", "easy", "Easy took the win"),
        ("XX-/O--/---", "minimax", "a win for X in 3 moves"),
        ("----/----/----", "minimax", "The search proved a win for X"),
        ("XX-/OO-/---", "minimax", "Minimax took the win"),
    ],
)
def test_each_move_is_explained(board, strategy, explanation):
    assert re.search(explanation, decide(Position.parse(board), strategy, nodes=2000).explanation)


def test_report_is_told_the_reason_as_plain_text():
    reasons = []
    assert find_best_move("XX-/OO-/---", report=reasons.append) == 2
    assert [(type(reason), reason) for reason in reasons] == [(str, "Minimax took the win.")]


def test_a_guess_is_called_one():
    reason = decide(Position.empty(Size(15, 15, 5)), nodes=500).explanation
    assert re.search(r"looked \d+ moves? ahead in [\d,]+ positions: no proof", reason)


def test_the_comment_is_the_same_whatever_minimax_remembers():
    minimax.forget()
    comments = [decide("XOX/XOO/OX-").explanation for _ in range(2)]
    assert comments == ["Minimax proved a draw with best play."] * 2


def test_the_comment_counts_from_the_board_after_the_move():
    position = Position.parse("XO-/---/---")
    decision = decide(position)
    move, comment = decision.move, decision.explanation
    longest_defence = max(result.plies for result in analyse(position.play(move)).values())
    assert comment == f"Minimax proved a win for X in {longest_defence} moves."


def test_every_strategy_has_its_player():
    assert tuple(PLAYERS) == STRATEGIES
