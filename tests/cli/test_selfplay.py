"""`tictactoe selfplay` with --show, with --resize, and with a student's file."""

import json
import re
import subprocess

import pytest
from click.testing import CliRunner

from support.player_files import FIRST_EMPTY, doing, write
from support.servers import ROOT, TICTACTOE
from tictactoe_app.checker.functions.code import MAX_FATAL_FAILURES
from tictactoe_app.cli.selfplay import selfplay
from tictactoe_app.game.pasted import read_game

pytestmark = pytest.mark.slow


def match(*arguments):
    result = CliRunner().invoke(selfplay, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout), result.stderr


def test_show_prints_a_game_with_its_link_before_the_next_one_ends(tmp_path):
    # The second game cannot start until the test has read the first.
    path = write(
        tmp_path,
        """
        import os, time
        games = []
        def find_best_move(squares):
            if "X" not in squares:
                while games and not os.path.exists("go"):
                    time.sleep(0.01)
                games.append(1)
            return squares.index("-")
        """,
    )
    command = [*TICTACTOE, "selfplay", "--x", path, "--games", "2", "--show", "--trust"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        title, squares, *rows, link = (process.stdout.readline().strip() for _ in range(6))
        (tmp_path / "go").touch()
        rest = process.stdout.read()
    game = read_game(link)
    assert title == "Game 1: O wins"
    assert squares.split()[2:] == [str(step.move) for step in game.history[1:]]
    assert [row.replace(" ", "") for row in rows] == game.position.rows
    assert rest.endswith("O (minimax) wins: 2\nDraws: 0\n")


def test_a_link_calls_a_file_custom(tmp_path):
    path = write(tmp_path, FIRST_EMPTY)
    found, _ = match("4x5", "--in-a-row", 3, "--x", "Medium", "--o", path, "--games", 1, "--show")
    game = read_game(found["played"][0]["link"])
    assert (game.opponent, game.position.size.win_length) == ("custom", 3)
    assert str(game.position) == found["played"][0]["board"]
    assert (found["x"], found["o"], found["o_moves_by_rules"]) == ("medium", str(path), 0)


def test_a_javascript_file_plays_and_one_for_o_alone_is_told_so(tmp_path):
    example = ROOT / "examples/my_player.js"
    source = example.read_text().replace("(squares, player) {", '(squares) { const player = "O";')
    found, errors = match("--x", example, "--o", write(tmp_path, source, "o.js"), "--games", 1)
    assert (found["draws"], found["x_moves_by_rules"], found["o_moves_by_rules"]) == (1, 0, 0)
    assert errors == ""
    assert "o.js plays only O" in match("--x", tmp_path / "o.js", "--games", 1)[1]


def test_a_seed_repeats_the_games_of_a_random_file(tmp_path):
    path = write(
        tmp_path,
        """
        import random
        def find_best_move(squares):
            return random.choice([n for n, mark in enumerate(squares) if mark == "-"])
        """,
    )
    first, again, another = (
        match("--x", path, "--o", "rules", "--show", "--seed", seed)[0]["played"]
        for seed in (1, 1, 2)
    )
    assert first == again != another


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("1 / 0", "ZeroDivisionError on line 3"),
        ("os._exit(0)", f"crashed {MAX_FATAL_FAILURES} times"),
    ],
)
def test_rules_stands_in_and_each_cause_is_told_once(tmp_path, statement, words):
    found, errors = match("--x", write(tmp_path, doing(statement)), "--games", 3)
    assert (found["draws"], found["x_moves_by_rules"], errors.count(words)) == (3, 15, 1)


@pytest.mark.parametrize(
    ("player", "words"),
    [("minmax", "not one of minimax, medium"), ("no.py", "could not be opened")],
)
def test_a_player_that_does_not_exist_is_refused(player, words):
    done = subprocess.run([*TICTACTOE, "selfplay", "--o", player], capture_output=True, text=True)
    assert (done.returncode, done.stdout, words in done.stderr) == (2, "", True)


def test_resizes_come_in_the_order_of_their_moves_and_are_in_the_link():
    resizes = ("--resize", " 7 : 4×4", "--resize", "2:5x5", "--resize", "2:3X4")
    found, _ = match("--x", "easy", "--o", "easy", *resizes, "--games", 6, "--show", "--seed", 1)
    lengths = []
    for played in found["played"]:
        history = read_game(played["link"]).history
        assert played["moves"] == [step.move for step in history if step.move is not None]
        assert played["board"] == str(history[-1].position)
        sizes = {n: str(step.position.size) for n, step in enumerate(history) if step.move is None}
        lengths.append(len(played["moves"]))
        assert sizes == {0: "3×3", 3: "3×4"} | ({9: "4×4"} if lengths[-1] >= 7 else {})
    reached = sum(length >= 7 for length in lengths)
    assert 0 < reached < 6
    assert found["resizes"] == [
        {"after": 2, "rows": 3, "columns": 4, "games": 6},
        {"after": 7, "rows": 4, "columns": 4, "games": reached},
    ]


def test_a_resize_keeps_in_a_row_and_the_tally_tells_of_one_that_never_came():
    arguments = "--in-a-row 3 --resize 1:4x4 --resize 20:5x5 --games 1 --show --seed 1"
    lines = CliRunner().invoke(selfplay, arguments).stdout.splitlines()
    assert re.fullmatch(r"Squares played: \d \(4×4\)( \d+)+", lines[1])
    assert lines[-5:-3] == [
        "After move 1: 4×4, 3 in a row",
        "After move 20: 5×5, 3 in a row (1 game ended before)",
    ]


@pytest.mark.parametrize(("size", "after"), [("3×2", 7), ("3×4", 4), ("3×4", 9)])
def test_the_manual_gives_the_result_of_the_experiment(size, after):
    found, _ = match("--resize", f"{after}:{size}", "--games", 100, "--seed", 1)
    row = re.search(rf"^\| {size} \|(.+)", (ROOT / "docs/challenges.md").read_text(), re.MULTILINE)
    cell = row[1].split("|")[(1, 4, 7, 9).index(after)]
    assert cell == " {x_wins}, {draws}, {o_wins} ".format(**found)
