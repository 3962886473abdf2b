"""`tictactoe check`, on right and wrong files."""

import json
import re
import shutil
from functools import cache

import pytest

from support.player_files import FIRST_EMPTY, doing, run_check, write
from support.servers import ROOT
from tictactoe_app.checker.functions.code import MAX_FATAL_FAILURES
from tictactoe_app.checker.functions.exam import all_positions
from tictactoe_app.checker.functions.verdicts import FAULT_TEXT, Kind
from tictactoe_app.game import CLASSIC, Position, other
from tictactoe_app.game.pasted import read_game

pytestmark = pytest.mark.slow

COURSE_MINIMAX = ROOT / "tests/data/course_minimax.py"
RULES_FOR_O = """
    from tictactoe_app.game import calculate_winner as winner
    def find_best_move(squares):
        empty = [n for n in (4, 0, 2, 6, 8, 1, 3, 5, 7) if squares[n] == "-"]
        for mark in "OX":
            for n in reversed(empty):
                if winner(squares[:n] + [mark] + squares[n + 1:]) == mark:
                    return n
        return empty[0]
"""
SMALL = ("--size", "2x2")  # 17 open positions, for tests that are not about the moves


def report(path, *options):
    result = run_check(path, *options, "--json")
    return result.exit_code, json.loads(result.stdout)


def counts(kinds):
    return {kind: found["count"] for kind, found in kinds.items()}


@cache
def value(position):
    """For the side to move, by a search that shares nothing with the checker's."""
    if position.is_over:
        return -1 if position.winner else 0
    return max(-value(position.play(move)) for move in position.empty_squares)


def wins_in_one(position):
    return [move for move in position.empty_squares if position.play(move).winner]


def test_every_kind_has_a_heading():
    assert set(FAULT_TEXT) == set(Kind.__args__)


def test_the_courses_plain_minimax_passes_with_remarks():
    status, found = report(COURSE_MINIMAX, "--seconds", 120)
    moves, winner = found["find_best_move"], found["calculate_winner"]
    assert (status, found["ok"], moves["faults"], winner["faults"]) == (0, True, {}, {})
    assert (moves["positions"], winner["positions"]) == (4520, 5478)
    assert set(moves["remarks"]) == {"slow_win", "no_block_when_lost"}
    assert [game["can_be_beaten"] for game in found["games"].values()] == [False, False]


def test_faults_are_counted_by_kind_each_with_its_simplest_position(tmp_path):
    expected = {}
    for position in all_positions(CLASSIC):
        if position.is_over:
            continue
        after = position.play(position.empty_squares[0])
        if -value(after) < value(position):
            passed = Position(CLASSIC, position.squares, other(position.to_move))
            if wins_in_one(position):
                kind = "missed_win"
            elif wins_in_one(passed) and position.empty_squares[0] not in wins_in_one(passed):
                kind = "missed_block"
            else:
                kind = "lost_win" if value(position) == 1 else "lost_draw"
            expected.setdefault(kind, []).append(position)

    status, found = report(write(tmp_path, FIRST_EMPTY))
    faults = found["find_best_move"]["faults"]
    assert (status, len(faults)) == (1, 4)
    assert counts(faults) == {kind: len(positions) for kind, positions in expected.items()}
    assert found["faults"] == sum(counts(faults).values())
    for kind, fault in faults.items():
        shown = read_game(fault["link"]).position
        keeping = [n for n in shown.empty_squares if -value(shown.play(n)) == value(shown)]
        assert (str(shown), shown.to_move) == (fault["board"], fault["to_move"])
        assert shown in expected[kind]
        assert len(shown.empty_squares) == max(len(each.empty_squares) for each in expected[kind])
        assert fault["returned"] == shown.empty_squares[0]
        assert fault["right"] == (wins_in_one(shown) or keeping)
    for side, length in (("X", 6), ("O", 5)):
        game = found["games"][side]
        assert len(game["shortest_loss"]) == length
        assert read_game(game["link"]).position.winner == other(side)


def test_challenge_3_passes_against_the_rules_for_its_own_side(tmp_path):
    path = write(tmp_path, RULES_FOR_O)
    status, found = report(path, "--side", "o", "--against", "rules")
    assert (status, found["find_best_move"]["positions"]) == (0, 2097)
    assert list(found["games"]) == ["O"]
    assert len(found["games"]["O"]["shortest_loss"]) == 7

    both_sides = run_check(path, "--against", "rules").stdout
    assert re.findall("Fault, .*: it (.*?)[.]", both_sides) == ["missed a win in one"]
    assert "add --side O" in both_sides
    assert "the rules: yes, as O only (it follows them exactly)" in both_sides

    path = write(tmp_path, RULES_FOR_O.replace("4, 0, 2", "4, 2, 0").replace('"OX"', '"O"'))
    _, found = report(path, "--side", "O", "--against", "rules")
    faults = found["find_best_move"]["faults"]
    assert set(faults) == {"missed_block", "wrong_order"}
    assert [faults["wrong_order"][key] for key in ("board", "right")] == ["---/-X-/---", [0]]


def test_calculate_winner_is_checked_even_before_there_is_a_player(tmp_path):
    source = COURSE_MINIMAX.read_text().partition("def minimax")[0].replace(", (2, 4, 6)]", "]")
    path = write(tmp_path, source)
    status, found = report(path)
    fault = found["calculate_winner"]["faults"]["wrong_winner"]
    assert (status, found["find_best_move"]) == (1, None)
    assert (fault["returned"], fault["right"], fault["board"].count("-")) == (None, "X", 4)
    assert report(path, "--side", "O")[0] == 2


def test_the_manuals_winner_is_judged_on_the_manuals_board(tmp_path):
    source = COURSE_MINIMAX.read_text().partition("def minimax")[0]
    _, found = report(write(tmp_path, source.replace('squares[a] != "-" and ', "") + 'EMPTY = "-"'))
    assert found["calculate_winner"]["faults"]["wrong_winner"]["returned"] == "-"


def test_a_larger_board_gets_seeded_positions_and_only_proven_faults(tmp_path):
    path, options = write(tmp_path, FIRST_EMPTY), ("--size", "4x4", "--positions", 30)
    status, found = report(path, *options)
    assert (status, found["find_best_move"]["positions"], found["games"]) == (1, 30, {})
    assert report(path, *options)[1] == found
    assert report(path, *options, "--seed", 2)[1]["find_best_move"] != found["find_best_move"]
    assert "in 30 random positions" in run_check(path, *options).stdout

    strong = """
        from tictactoe_app.ai import solve
        from tictactoe_app.game import Position
        def find_best_move(squares, player, size):
            return solve(Position(size, "".join(squares), player), nodes=100_000).move
    """
    assert report(write(tmp_path, strong), *options)[0] == 0


@pytest.mark.parametrize(
    ("statement", "faults", "remarks"),
    [
        ("print('{')", {}, {"printed": 17}),
        ("squares.append('X')", {}, {"changed_squares": 17}),
        ("return None", {"illegal_move": 17}, {}),
        ("1 / 0", {"exception": 17}, {}),
        ("sys.exit()", {"exit": 17}, {}),
        ("os._exit(0)", {"crash": MAX_FATAL_FAILURES}, {}),
    ],
)
def test_a_player_that_misbehaves_gets_a_report(tmp_path, statement, faults, remarks):
    path = write(tmp_path, doing(statement))
    status, found = report(path, *SMALL)
    moves = found["find_best_move"]
    assert (status, counts(moves["faults"])) == (1 if faults else 0, faults)
    assert remarks.items() <= counts(moves["remarks"]).items()
    assert FAULT_TEXT[next(iter(faults | remarks))] in run_check(path, *SMALL).stdout


def test_a_player_that_always_hangs_is_given_up_on(tmp_path):
    status, found = report(write(tmp_path, doing("while True: pass")), *SMALL, "--seconds", 0.3)
    moves = found["find_best_move"]
    assert (status, moves["positions"], moves["not_checked"]) == (
        1,
        MAX_FATAL_FAILURES,
        17 - MAX_FATAL_FAILURES,
    )
    assert moves["faults"]["timeout"]["error"]["line"] == 3
    assert found["games"]["X"]["can_be_beaten"] is None


def test_a_folder_of_files_gets_a_line_each_and_the_worst_status(tmp_path):
    sources = {"a.py": FIRST_EMPTY, "b.py": "x = 1\ndef f(:", "c.py": doing("return 99")}
    result = run_check(
        *(write(tmp_path, text, name) for name, text in sources.items()), *SMALL, "--json"
    )
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.exit_code, [each["ok"] for each in reports]) == (2, [True, False, False])
    assert reports[1]["error"]["line"] == 2
    assert re.fullmatch(
        r"Error: .*b\.py cannot be used: .*SyntaxError on line 2.*\n", result.stderr
    )


def test_the_manual_leads_from_the_example_to_a_clean_check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = shutil.copy(ROOT / "examples/my_player.py", tmp_path / "mine.py")
    shutil.copy(ROOT / "examples/my_player.js", tmp_path / "App.js")
    manual = (ROOT / "docs/your-player.md").read_text()
    right, wrong = re.findall(r"\$ tictactoe check (\w+[.]\w+)\n(.*?)```", manual, re.DOTALL)
    for name, shown in (right, wrong):
        assert run_check(name).stdout == shown
    edit = re.search(r"Set `(DEPTH = \d)`", manual)[1]
    mine.write_text(mine.read_text().replace("DEPTH = 2", edit))
    assert run_check(mine).exit_code == 0
