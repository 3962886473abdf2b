"""The two weakened provers: what each claims is true, and its failure claims nothing."""

from collections import Counter

import pytest

from support.solved import read_gomoku_wins
from tictactoe_app.engine import analyse, solve
from tictactoe_app.engine.budget import Budget, Limit
from tictactoe_app.engine.defence import ANY_MOVE
from tictactoe_app.engine.forcing import ForcingSearch
from tictactoe_app.engine.guided import GuidedProver
from tictactoe_app.engine.questions import Provers
from tictactoe_app.game import Position, Size

pytestmark = pytest.mark.slow

GOMOKU = Size(15, 15, 5)


def provers_for(position):
    return Provers(position, Budget(Limit(nodes=1_000_000)))


def gomoku(to_move, xs, os):
    marks = dict.fromkeys(xs, "X") | dict.fromkeys(os, "O")
    return Position(GOMOKU, "".join(marks.get(at, "-") for at in range(GOMOKU.area)), to_move)


def test_what_threats_prove_is_true_of_the_solved_positions(solved):
    claims = Counter()
    for position, _, values in solved["solved-positions"][::2]:
        provers = provers_for(position)
        with provers.budget.portion(200):
            if (move := provers.threats.winning_move(provers.root)) is not None:
                claims["threats", values[move]] += 1
        for square in list(values)[::5]:
            after = provers.grid.play(provers.root, square)
            with provers.budget.portion(100):
                if provers.threats.winning_move(after) is not None:
                    claims["refuted", values[square]] += 1
                elif provers.threats.saving_move(after) is None:
                    claims["no defence", values[square]] += 1
    assert set(claims) == {("threats", "win"), ("refuted", "loss"), ("no defence", "win")}


def test_what_the_guided_search_proves_is_true_of_the_solved_positions(solved, monkeypatch):
    monkeypatch.setattr("tictactoe_app.engine.tuning.NODES_PER_GUIDED_MOVE", 20)
    claims = Counter()
    for position, _, values in solved["solved-positions"][::4]:
        provers = provers_for(position)
        for square in list(values)[::3]:
            with provers.budget.portion(300):
                if GuidedProver(provers).wins(position, provers.root, square):
                    claims[values[square]] += 1
    assert set(claims) == {"win"}


def test_a_win_that_needs_a_quiet_move_is_proven():
    position, _ = list(read_gomoku_wins())[55]
    provers = provers_for(position)
    assert provers.threats.winning_move(provers.root) is None
    assert solve(position, nodes=40_000).value == "win"


def test_what_blocking_proves_is_true_of_the_solved_positions(solved):
    holds = futile = 0
    for position, value, values in solved["solved-positions"]:
        provers = provers_for(position)
        with provers.budget.portion(200):
            if (move := provers.blocking.saving_move(provers.root)) is not None:
                moves = values if move == ANY_MOVE else [move]
                assert all(values[each] != "loss" for each in moves), position
                holds += 1
        with provers.budget.portion(200):
            if provers.blocking.winning_move(provers.root) is None:
                assert value != "win", position
                futile += 1
    assert holds > 100 and futile > 50


@pytest.mark.parametrize("shape", [(4, 4, 3), (5, 5, 4), (6, 6, 5)])
def test_both_agree_with_brute_force(brute_force, quiet_positions, shape):
    for position in quiet_positions(shape, 9, count=20):
        _, outcomes = brute_force(position.size).outcomes(position)
        provers = provers_for(position)
        for moves in (2, 3, 4):
            if (move := provers.threats.winning_move(provers.root, moves)) is not None:
                assert outcomes[move][0] == "win" and outcomes[move][1] < 2 * moves, position
        for square, (value, _) in outcomes.items():
            after = provers.grid.play(provers.root, square)
            assert value == "win" or provers.threats.saving_move(after) is not None, position
            assert value != "win" or provers.blocking.saving_move(after) is None, position
            assert value != "loss" or provers.blocking.winning_move(after) is not None, position


def test_running_out_of_threats_is_not_a_draw():
    provers = provers_for(Position.empty(Size(5, 6, 4)))
    assert provers.threats.winning_move(provers.root) is None
    assert provers.can_win(provers.root).finish().is_yes


def test_running_out_of_blocks_is_not_a_loss(monkeypatch):
    monkeypatch.setattr("tictactoe_app.engine.tuning.MANY_EMPTY_SQUARES", 0)
    # O holds the classic board only by making threats, which a mere blocker never does.
    provers = provers_for(Position.parse("X--/-O-/--X"))
    assert provers.blocking.saving_move(provers.root) is None
    assert provers.can_hold(provers.root).finish().is_yes


def test_blocking_proves_a_roomy_board_in_few_nodes():
    provers = provers_for(Position.empty(Size(5, 10)))
    assert provers.blocking.winning_move(provers.root) is None
    assert provers.budget.nodes < 5_000  # the full search takes over 10,000


def test_short_gomoku_wins_are_proven_and_played_out():
    short = [position for position, plies in read_gomoku_wins() if plies <= 11]
    assert len(short) > 15
    assert {solve(position, nodes=10_000).value for position in short} == {"win"}
    for position in short[::6]:
        winner = position.to_move
        while not position.is_over:
            result = solve(position, nodes=10_000 if position.to_move == winner else 300)
            assert result.value == "win" or position.to_move != winner
            position = position.play(result.move)
        assert position.winner == winner


def test_a_published_win_in_eleven_is_proven():
    position = gomoku("X", [81, 99, 112, 128, 129], [96, 98, 111, 115, 126])
    assert solve(position, nodes=20_000).value == "win"


def test_analysis_proves_that_ignoring_an_open_three_loses():
    results = analyse(gomoku("O", [111, 112, 113], [96, 128]), nodes=500)
    assert {square for square in results if results[square].value != "loss"} == {110, 114}
    assert results[0].plies == 4


def test_analysis_proves_wins_and_losses_that_take_threes():
    two_twos, corners = [110, 111, 82, 97], [0, 14, 210, 224]
    assert analyse(gomoku("X", two_twos, corners), nodes=1_000)[112].value == "win"
    results = analyse(gomoku("O", two_twos, corners[:3]), nodes=10_000)
    assert sum(result.value == "loss" for result in results.values()) > 200


def test_a_loss_is_proven_when_every_reply_fails_to_threats():
    # X has no three yet, but two double threes to make, too far apart for one mark to stop.
    position = gomoku("O", [47, 48, 19, 34, 176, 177, 190, 205], [14, 210, 12, 180])
    assert solve(position, nodes=20_000).value == "loss"


@pytest.mark.parametrize("shape", [(4, 4, 3), (5, 5, 4), (6, 6, 4), (7, 7, 5)])
def test_a_forced_win_outlasts_any_mark_outside_its_zone(brute_force, quiet_positions, shape):
    truth, tried = brute_force(Size(*shape)), 0
    for position in quiet_positions(shape, 8, count=150):
        provers = provers_for(position)
        if win := ForcingSearch(provers.grid, provers.budget).find_win(provers.root.passed()):
            _, outcomes = truth.outcomes(position)
            outside = [square for square in outcomes if not win.zone >> square & 1]
            assert {outcomes[square][0] for square in outside} <= {"loss"}, position
            tried += len(outside)
    assert tried > 10
