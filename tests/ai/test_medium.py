from random import Random

import pytest

from support.decisions import decide
from tictactoe_app.ai import find_best_move
from tictactoe_app.ai.self_play import play_with_resizes
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position, Size, other
from tictactoe_app.game.lines import winning_moves

SEEDS = range(20)


def moves(position):
    return {find_best_move(position, "medium", seed=seed) for seed in SEEDS}


def gomoku(x, o):
    marks = dict.fromkeys(x, "X") | dict.fromkeys(o, "O")
    return Position(Size(15, 15, 5), "".join(marks.get(n, "-") for n in range(225)), "O")


def test_a_win_comes_before_a_block():
    assert moves(Position.parse("XX-/OO-/X--")) == {5}


def test_a_block_comes_before_an_open_run_of_its_own():
    assert moves(gomoku(x=[0, 1, 2, 3], o=[111, 112, 113])) == {4}


def test_an_open_run_of_its_own_comes_before_blocking_one():
    assert moves(gomoku(x=[35, 36, 37], o=[111, 112, 113])) <= {110, 114}


@pytest.mark.parametrize("step", [1, 14, 15, 16])
@pytest.mark.parametrize(("run", "blocks"), [((0, 1, 2), (-1, 3)), ((0, 1, 3), (-1, 2, 4))])
def test_it_blocks_an_open_run_two_short_of_a_line(step, run, blocks):
    position = gomoku(x=[112 + step * n for n in run], o=[32, 33])
    assert moves(position) <= {112 + step * n for n in blocks}
    assert decide(position, "medium").explanation == "Medium blocked X's open run."


def test_a_run_against_the_edge_or_round_it_is_not_open():
    for x in ([105, 106, 107], [118, 119, 120]):
        assert "no threat" in decide(gomoku(x, o=[32, 33]), "medium").explanation


def test_it_builds_beside_the_marks_and_varies_its_play():
    assert len(moves(Position.empty(Size(15, 15, 5)))) > 1
    replies = moves(gomoku(x=[48], o=[]))
    assert len(replies) > 1
    assert replies <= {32, 33, 34, 47, 49, 62, 63, 64}
    assert len({find_best_move(gomoku(x=[112], o=[]), "medium") for _ in range(50)}) > 1


def test_it_finishes_a_game_on_any_board():
    chance = Random(1)
    sizes = [Size(1, 1), Size(1, 5, 3), Size(5, 1, 3), Size(2, 2), Size(6, 2, 4), Size(19, 19, 1)]
    sizes += [Size(*(chance.randint(1, 8) for _ in range(3))) for _ in range(40)]
    for size in sizes:
        end = play_with_resizes(size, {}, {"X": "medium", "O": "medium"}, Limit(), 1)[-1].position
        assert end.is_over


@pytest.mark.parametrize("seed", range(5))
def test_on_3x3_it_loses_but_only_to_a_fork(seed):
    def losses(position, side):
        if position.is_over:
            return 0
        if position.to_move != side:
            return sum(losses(position.play(move), side) for move in position.empty_squares)
        after = position.play(find_best_move(position, "medium", seed=seed))
        if not after.is_over and winning_moves(after, other(side)):
            assert len(winning_moves(position, other(side))) > 1
            return 1
        return losses(after, side)

    assert losses(Position.empty(), "X") + losses(Position.empty(), "O") > 0


@pytest.mark.parametrize("size", [Size(7, 7, 4), Size(15, 15, 5)], ids=str)
@pytest.mark.parametrize("opponent", ["rules", "easy"])
def test_it_beats_the_weaker_players(size, opponent):
    wins = 0
    for seed in SEEDS:
        side = "XO"[seed % 2]
        players = {side: "medium", other(side): opponent}
        end = play_with_resizes(size, {}, players, Limit(), seed)[-1].position
        wins += end.winner == side
    assert wins >= 0.9 * len(SEEDS)
