from collections import Counter
from functools import reduce
from itertools import count

import pytest

from support.reviews import LOST_EARLIER, REPEATS, WIN_LET_GO, history_of, random_game, reviewed
from support.solved import read_solved
from tictactoe_app.advice.searches import analysis
from tictactoe_app.advice.searches.analysis import Assessment, PositionAnalysis
from tictactoe_app.advice.searches.review import Change, Reviewer
from tictactoe_app.ai import Result, analyse, solve
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.values import exact_values, thrown_away
from tictactoe_app.game import CLASSIC, Position, Size
from tictactoe_app.game.link import read_link
from tictactoe_app.game.timeline import Step, after_resize

pytestmark = pytest.mark.slow

GOMOKU = Size(15, 15, 5)
UNKNOWN = Assessment(None, 100)


def judged(*assessments):
    """The review of the moves 0, 1, 2 and so on, given what is known of each position."""
    history = history_of(GOMOKU, *range(len(assessments) - 1))
    found = zip(history, assessments, strict=True)
    return Reviewer(history, {step.position: PositionAnalysis(each) for step, each in found})


def opening_of(history, moves):
    """Analyses that prove nothing, to spare a test the searches of a quiet opening."""
    return {step.position: PositionAnalysis(UNKNOWN) for step in history[:moves]}


@pytest.mark.parametrize("size", [Size(3, 3), Size(3, 4), Size(4, 4), Size(4, 4, 3)], ids=str)
def test_all_that_is_claimed_is_true_and_with_time_every_mistake_is_found(size):
    for seed in range(5):
        history = random_game(size, seed)
        truth = [analyse(step.position, nodes=10**6) for step in history[:-1]]
        for nodes in (1, 3, 10, 30, 100_000):
            found = reviewed(history, Limit(nodes=nodes))
            for number, values in enumerate(truth, start=1):
                for move, value in found.proof_of(history[number - 1].position).moves.items():
                    assert values[move].value == value
                played, mistake = history[number].move, found.mistakes.get(number)
                lost = thrown_away(values, played)
                if nodes > 1000:
                    assert (mistake and mistake.before) == lost
                if mistake and mistake.after:
                    assert values[played].value == mistake.after
                    assert mistake.before in (lost, None)
                if mistake and mistake.is_better_proven:
                    assert values[mistake.better_move].value == mistake.before


def test_a_candidate_that_loses_is_dropped_and_a_game_that_was_lost_blames_no_move():
    history = read_link(LOST_EARLIER).history[22:]
    found = reviewed(history, Limit(nodes=15_000))
    assert found.mistakes == {}
    assert set(found.proof_of(history[0].position).moves.values()) == {"loss"}


def test_the_blame_goes_back_while_the_position_before_is_lost_too():
    lost = Assessment("loss", 9, instead_of=2)
    assert judged(UNKNOWN, UNKNOWN, lost, UNKNOWN).unchecked == [0]
    found = judged(Assessment(None, 9, instead_of=0), UNKNOWN, lost, UNKNOWN)
    assert found.mistakes == {1: Change(None, "loss", 9)}


def test_the_move_that_is_offered_stands_a_longer_search_than_chose_it():
    history = history_of(GOMOKU, 112, 97, 113, 98, 114, 224, 115, 116, 111)
    found = reviewed(history, Limit(nodes=300))
    before, _, better_move, is_proven = found.mistakes[6]
    assert (before, is_proven, 8 in found.mistakes) == (None, False, False)
    assert better_move in (110, 111, 115, 116)
    assert solve(history[5].position.play(better_move), nodes=1200).value != "win"


def test_when_every_candidate_is_refuted_none_is_offered():
    history = history_of(GOMOKU, 112, 97, 113, 98, 114, 224)[-2:]
    start, end = (step.position for step in history)
    found = {
        start: PositionAnalysis(UNKNOWN, refuted_count=analysis.CANDIDATES),
        end: PositionAnalysis(Assessment("win", 115)),
    }
    assert reviewed(history, Limit(nodes=100), found).mistakes == {1: Change(None, "loss")}


def test_a_position_that_proves_lost_as_its_last_candidate_is_refuted_blames_no_move(monkeypatch):
    monkeypatch.setattr(analysis, "CANDIDATES", 1)
    history = read_link(LOST_EARLIER).history[20:23]
    lost = {history[2].position: PositionAnalysis(Assessment("loss", 0))}
    found = reviewed(history, Limit(nodes=8000), opening_of(history, 2) | lost)
    assert found.mistakes == {}
    assert tuple(found.proof_of(history[0].position).moves) == history[0].position.empty_squares


def test_the_moves_that_are_ruled_out_together_do_lose():
    ruled_out = 0
    for position, _, values in read_solved("solved-positions"):
        if losers := {move for move in values if values[move] == "loss"}:
            played, unknown = min(losers), PositionAnalysis(UNKNOWN)
            analysed = analysis.find_better_move(
                position, played, unknown, {played}, 0, Limit(nodes=20)
            )[position]
            assert analysed.losing_moves <= losers
            ruled_out += max(len(analysed.losing_moves) - 1, 0)
    assert ruled_out > 20


def test_a_proven_win_that_was_let_go_is_a_mistake():
    history = read_link(WIN_LET_GO).history
    offered = {
        history[9].position: PositionAnalysis(Assessment(None, 0, instead_of=history[10].move))
    }
    found = reviewed(history, Limit(nodes=8000), opening_of(history, 10) | offered)
    assert found.mistakes[11] == Change("win", None, GOMOKU.square_at(7, 9), True)
    assert {n: each[:2] for n, each in found.mistakes.items()} == {
        10: (None, "loss"),
        11: ("win", None),
        12: (None, "loss"),
        13: ("win", "loss"),
    }


def test_another_way_to_win_is_no_mistake():
    history = history_of(GOMOKU, 112, 0, 113, 14, 114, 210, 115)[-2:]
    known = {history[0].position: PositionAnalysis(Assessment("win", 111))} | opening_of(
        history[1:], 1
    )
    assert reviewed(history, Limit(nodes=100), known).mistakes == {}


def test_a_win_is_not_called_let_go_if_no_defence_was_found():
    won, no_defence = Assessment("win", 9), Assessment(None, 1, instead_of=1)
    assert judged(won, no_defence, won).mistakes == {}
    assert sorted(judged(won, no_defence._replace(best_move=8), won).mistakes) == [1, 2]


def test_a_position_is_worth_what_its_only_move_is_worth():
    forced, tried = Assessment(None, 2, is_only_move=True), Assessment(None, 9, instead_of=0)
    found = judged(tried, UNKNOWN, forced, Assessment("win", 9))
    assert (found.mistakes, found.unchecked) == ({1: Change(None, "loss", 9)}, [])


def test_where_a_line_must_be_blocked_every_other_move_is_known_to_lose():
    history = history_of(GOMOKU, 112, 111, 113, 0, 114, 14, 115, 116)[-2:]
    position = history[0].position
    proven = reviewed(history, Limit(nodes=50)).proof_of(position).moves
    assert proven == dict.fromkeys(set(position.empty_squares) - {116}, "loss")


def test_a_move_that_forces_a_block_is_tested_beyond_the_block():
    won = read_link(WIN_LET_GO).history[10].position
    position = reduce(Position.play, (0, 14, 1, 210, 2, 224), won)  # X can make four in a corner
    analysed = PositionAnalysis(Assessment("win", GOMOKU.square_at(7, 9)))
    found = analysis.find_better_move(position, 3, analysed, set(), 0, Limit(nodes=5000))
    assert found[position.play(3)].assessment.value == "loss"


def test_once_the_deep_searches_are_spent_a_test_gets_one_budget():
    history = history_of(GOMOKU, 112, 97, 113, 98, 114, 224)[-2:]
    start, end = (step.position for step in history)

    def nodes_after(spent):
        found = {
            start: PositionAnalysis(UNKNOWN),
            end: PositionAnalysis(Assessment("win", 115), nodes=spent),
        }
        return Reviewer(history, found).next_search()(Limit(nodes=100))[start].nodes

    assert (nodes_after(2999), nodes_after(3000)) == (500, 200)


@pytest.mark.parametrize(
    ("clock", "stop", "is_whole"),
    [
        (lambda: 0, None, True),
        (count(step=0.001).__next__, None, False),
        (lambda: 0, lambda: True, False),
    ],
    ids=["a busy machine", "slow nodes", "told to stop"],
)
def test_a_search_counts_nodes_but_ends_with_the_processors_time(
    monkeypatch, clock, stop, is_whole
):
    monkeypatch.setattr("tictactoe_app.engine.budget.monotonic", count().__next__)
    monkeypatch.setattr(analysis, "process_time", clock)
    position, limit = history_of(GOMOKU, 112, 97)[-1].position, Limit(0.002, stop=stop)
    (analysed,) = analysis.find_better_move(
        position, 0, PositionAnalysis(UNKNOWN), {0}, 0, limit
    ).values()
    assert analysed.nodes == 500 if is_whole else analysed.nodes < 20


def test_a_position_that_comes_back_gets_one_offer_for_both_of_its_mistakes():
    mistakes = reviewed(read_link(REPEATS).history, Limit(nodes=300)).mistakes
    assert mistakes[6] == mistakes[12]
    assert mistakes[6].better_move in (103, 104, 108, 109)  # either end of the three


@pytest.mark.parametrize(
    ("size", "results"),
    [(Size(3, 4), {"win": 93, "loss": 19, "draw": 24}), (Size(4, 4), {"draw": 136})],
    ids=str,
)
def test_what_a_resize_does_to_each_position_of_perfect_play_after_four_moves(size, results):
    positions = {Position.empty(CLASSIC)}
    for _ in range(4):
        moves = [(each, found) for each in positions for found in exact_values(each).values()]
        positions = {each.play(found.move) for each, found in moves if found.value == "draw"}
    histories = (after_resize((Step(position),), size) for position in positions)
    changes = Counter(reviewed(each, Limit(nodes=10**5)).resizes[1] for each in histories)
    assert changes == {Change("draw", after): count for after, count in results.items()}


def test_a_candidate_that_draws_does_not_prove_that_the_position_is_a_draw(monkeypatch):
    position = Position.parse("XO-/---/---")  # X wins at 4, and draws at 8
    guess = Result(8, None, None, 1, 1)
    monkeypatch.setattr(analysis, "search_avoiding", lambda *_: guess)
    unknown, limit = PositionAnalysis(UNKNOWN), Limit(nodes=10**5)
    (found,) = analysis.find_better_move(position, 7, unknown, set(), 0, limit).values()
    assert (exact_values(position)[8].value, exact_values(position)[4].value) == ("draw", "win")
    assert found.assessment == Assessment(None, 8, instead_of=7)


@pytest.mark.parametrize("size", [Size(4, 4), Size(4, 5, 4), Size(5, 5, 4)], ids=str)
def test_the_turning_point_is_known_early_and_then_stays(size):
    searches_spared = 0
    for seed in range(6):
        history, analyses, announced = random_game(size, seed), {}, []
        while (reviewer := Reviewer(history, analyses)).unchecked:
            if reviewer.is_turning_point_known:
                announced.append(reviewer.turning_point)
            analyses |= reviewer.next_search()(Limit(nodes=30))
        assert set(announced) <= {reviewer.turning_point}
        searches_spared += len(announced)
    assert searches_spared > 10
