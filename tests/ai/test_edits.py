"""The manual invites a student to edit minimax.py and rule_based.py. What is said stays true."""

import re
from functools import cache

import pytest

from support.decisions import decide
from tictactoe_app.advice.searches.hint import hint_for
from tictactoe_app.ai import best_line, find_best_move, memory, rule_based, solve, strategy
from tictactoe_app.ai.study import exact_best
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.values import best_squares, exact_values
from tictactoe_app.game import Position, Size, other
from tictactoe_app.game.lines import winning_moves
from tictactoe_app.game.timeline import Decision
from tictactoe_app.thinking.computer import choose

FULL_BOARD = "    if not empty_squares(board):\n"
EDITS = {
    "one point": {"WIN - depth": "1", "depth - WIN": "-1"},
    "ten less the depth": {"WIN - depth": "10 - depth", "depth - WIN": "depth - 10"},
    "no depth": {"WIN - depth": "WIN", "depth - WIN": "-WIN"},
    "endless wins": {"WIN - depth": "inf", "depth - WIN": "-inf"},
    "a depth limit": {FULL_BOARD: "    if depth >= 2 or not empty_squares(board):\n"},
    "sides swapped": {'winner == "X"': 'winner == "O" ', 'winner == "O":': 'winner == "X":'},
}


@cache
def open_positions(size):
    found, latest = [], [Position.empty(size)]
    while latest:
        found += latest
        after = (each.play(move) for each in latest for move in each.empty_squares)
        latest = [each for each in dict.fromkeys(after) if not each.is_over]
    return found


def sides_of(position):
    return position.to_move, other(position.to_move)


def proof_of(position, move):
    result = exact_values(position)[move]
    value, plies = result.value, result.plies
    if value == "draw":
        return "Minimax proved a draw with best play."
    winner = position.to_move if value == "win" else "OX"[position.to_move == "O"]
    moves = f"{plies - 1} move{'s' * (plies != 2)}"
    return (
        "Minimax took the win." if plies == 1 else f"Minimax proved a win for {winner} in {moves}."
    )


@pytest.mark.parametrize("size", [Size(3, 3), Size(2, 4), Size(1, 7, 3)], ids=str)
def test_unedited_it_proves_every_move_and_breaks_ties_by_the_rules(size):
    for position in open_positions(size)[::3]:
        best = best_squares(exact_values(position))
        wins, blocks = (best & winning_moves(position, side) for side in sides_of(position))
        move = min(wins or blocks or best, key=rule_based.move_order(size).index)
        assert decide(position) == Decision(move, proof_of(position, move), is_spoiler=True)
        assert exact_best(position).move == move


def test_a_win_that_also_blocks_is_no_better_than_another_win():
    assert decide(Position.parse("XX-/X--/-OO", "X")).move == 2


@pytest.mark.parametrize("name", EDITS)
def test_an_edited_minimax_claims_only_what_is_true(edit, name):
    edit(EDITS[name])
    scored = 0
    for position in open_positions(Size(3, 3))[::21]:
        decision = decide(position)
        move, said = decision.move, decision.explanation
        values = exact_values(position)
        if re.fullmatch(r"Minimax scored this move −?(\d+|inf)\.", said):
            scored += 1
        else:
            assert (said, move in best_squares(values)) == (proof_of(position, move), True)
        for advised in (hint_for(position, Limit()).result, exact_best(position)):
            assert advised == values[advised.move] and advised.move in best_squares(values)
    assert scored > 50


def test_a_depth_limit_says_its_score_where_it_has_proved_nothing(edit):
    edit(EDITS["a depth limit"])
    assert decide("XO-/---/---").explanation == "Minimax scored this move 0."


def test_with_no_depth_in_the_score_the_computer_dawdles(edit):
    position = Position.parse("-X-/-O-/OXX")
    assert decide(position).move == 2
    edit(EDITS["no depth"])
    assert decide(position) == Decision(0, "Minimax scored this move −1000.", is_spoiler=True)


@pytest.mark.parametrize(
    ("order", "board", "place"),
    [
        ((1, 3, 5, 7, 0, 2, 6, 8, 4), "---/-X-/---", "an edge"),
        ((8, 6, 2, 0, 4, 1, 3, 5, 7), "X--/---/---", "a corner"),
        (rule_based.MOVE_ORDER, "X--/---/---", "the centre"),
        (range(6, 25), "X----/-----/-----/-----/-----", "row 2, column 2"),
        (range(7, 25), "X---O/-----/--X--/-----/O---X", "the most central square"),
    ],
)
def test_the_comment_describes_the_square_that_the_order_gave(monkeypatch, order, board, place):
    monkeypatch.setattr(rule_based, "move_order", lambda size: tuple(order))
    assert decide(board, "rules").explanation.endswith(f"and took {place}.")


def test_the_engine_tries_the_squares_that_an_edited_order_lacks(monkeypatch):
    monkeypatch.setattr(rule_based, "MOVE_ORDER", (4, 0, 2, 6, 8))
    result = solve("X-X/-O-/---")
    assert (result.move, result.value) == (1, "draw")


def test_rules_blocks_on_a_square_that_an_edited_order_lacks(monkeypatch):
    monkeypatch.setattr(rule_based, "MOVE_ORDER", (4, 0, 2, 6, 8))
    assert decide("X-X/-O-/---", "rules") == Decision(1, "Rules blocked X's line.")


def test_when_minimax_raises_rules_moves_and_the_advice_that_needs_no_minimax_stays(edit):
    edit({"    # 1. The end cases.\n": "    1 / 0\n"})
    position = Position.parse("XO-/---/---")
    made = choose(position, "minimax")
    assert (made.move, made.is_fallback, "player failed" in made.explanation) == (4, True, True)
    assert len(best_line(position)) == 5


@pytest.mark.parametrize("player", ["rules", "minimax"])
def test_the_game_goes_on_when_rules_is_broken_too(monkeypatch, player):
    monkeypatch.setattr(rule_based, "move_order", lambda size: 1 / 0)
    position = Position.parse("X--/---/---")
    made = choose(position, player)
    assert (made.move, made.is_fallback, made.explanation[:12]) == (1, True, "Rules failed")
    assert exact_best(position).move == 4


def saying(*reasons):
    def find_best_move(*_, report, **__):
        for reason in reasons:
            report(reason)
        return 0

    return find_best_move


def with_another_move(*arguments, **named):
    return find_best_move(*arguments, **named) + 1


@pytest.mark.parametrize(
    ("edited", "decision"),
    [
        (saying(), Decision(0, "The computer played row 1, column 1.")),
        (saying("Score:", 3), Decision(0, "Score: 3")),
        (with_another_move, Decision(5, "The computer played row 2, column 3.")),
    ],
)
def test_an_edited_find_best_move_is_not_given_minimaxs_proof(monkeypatch, edited, decision):
    monkeypatch.setattr(strategy, "find_best_move", edited)
    assert choose(Position.empty(), "minimax") == decision


def test_the_memory_forgets_when_it_is_full(monkeypatch):
    monkeypatch.setattr(memory, "CAPACITY", 3)
    asked = []
    remembered = memory.Remembered(lambda number: asked.append(number) or 0)
    for number in (1, 2, 3, 1, 4, 4, 1):
        remembered(number)
    assert asked == [1, 2, 3, 4, 1]
