"""The `tictactoe` command: called in this process where that will do, else run as a process."""

import io
import json
import os
import pty
import socket
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from support.servers import ROOT, TICTACTOE
from tictactoe_app.cli import main

pytestmark = pytest.mark.slow


def run(*arguments, stdin=b""):
    """Returns the exit status, the output and the errors."""
    status, keyboard = 0, io.TextIOWrapper(io.BytesIO(stdin))
    with (
        patch.multiple(sys, argv=["tictactoe", *map(str, arguments)], stdin=keyboard),
        redirect_stdout(io.StringIO()) as output,
        redirect_stderr(io.StringIO()) as errors,
    ):
        try:
            main()
        except SystemExit as ending:
            status = ending.code
    return status, output.getvalue(), errors.getvalue()


def run_process(*arguments, stdin=b"", **options):
    done = subprocess.run([*TICTACTOE, *arguments], input=stdin, capture_output=True, **options)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def data(*arguments, **options):
    status, output, errors = run(*arguments, "--json", **options)
    assert (status, errors) == (0, "")
    return json.loads(output)


def test_solve_prints_each_value_and_the_best_move():
    status, output, _ = run_process("solve", "XO-/-X-/---")
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert status == 0
    assert lines[2:5] == ["1 X O L2", "2 L2 X L2", "3 L2 L2 L4*"]
    assert lines[5] == "Best move: row 3, column 3 (square 8): a win for X in 4 moves"
    assert lines[7:] == [
        "Best play (row, column): O (3, 3), X (3, 1), O (1, 3), X (2, 1)",
        "Link: http://localhost:3000/#v2/3x3/XO2X4/O/-/at0/O/minimax",
    ]


def test_solve_reads_a_link_and_its_own():
    found = data("solve", "http://localhost:3000/#v1/3x4/a1,b2,a2/at2/X/off).")
    assert (found["board"], found["to_move"]) == ("X---/-O--/----", "X")
    assert found["line"][0] == found["best_move"]["square"]
    assert len(found["line"]) == found["best_move"]["plies"]
    assert data("solve", found["link"]) == found


@pytest.mark.parametrize(
    ("side", "options", "is_noted"),
    [(6, [], True), (6, ["--in-a-row", "6"], False), (5, [], False)],
)
def test_solve_notes_the_length_that_it_assumed_on_a_large_board(side, options, is_noted):
    board = "/".join(["." * 7] * side)
    status, output, errors = run("solve", board, "--nodes", "10", "--json", *options)
    assert (status, json.loads(output)["win_length"]) == (0, side)
    assert ("assuming 6 in a row" in errors) == bool(errors) == is_noted


@pytest.mark.parametrize(
    ("board", "marks"),
    [
        ("XX-/---/---", "2 X and 0 O"),
        ("OO-/X--/-O-", "1 X and 3 O"),
        ("O--/---/---", None),  # O began
        ("v1/3x4/a1,d1,b2,d2,3x3/at5/X/off", None),  # a resize cut off both O's
    ],
)
def test_solve_notes_marks_that_no_game_gives(board, marks):
    status, output, errors = run("solve", board, "--json")
    assert (status, "best_move" in json.loads(output)) == (0, True)
    note = f"Note: {marks} could not have come from a game: the sides take turns.\n"
    assert errors == (note if marks else "")


@pytest.mark.parametrize(
    "board",
    ["-X-/-O-/OXX", "-x--o-oxx", "- X -\n- O -\nO X X", "-------\n| |X| |\n| |O| |\n|O|X|X|"],
)
def test_a_board_may_start_with_a_dash(board):
    best = {"square": 2, "row": 1, "column": 3, "value": "win", "plies": 1}
    assert data("solve", board)["best_move"] == best


@pytest.mark.parametrize("board", ["---------", "--x------", "--X/---/---"])
def test_a_board_may_start_with_two(board):
    assert data("solve", board)["value"] == "draw"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_solve_reads_standard_input(encoding):
    assert data("solve", stdin="XO.\r\n.X.\r\n...\r\n".encode(encoding))["board"] == "XO-/-X-/---"


def test_solve_calls_unknown_what_it_could_not_prove():
    found = data("solve", "/".join(["." * 9] * 9), "--in-a-row", "5", "--nodes", "200")
    assert {square["value"] for square in found["squares"]} == {found["value"]} == {None}


def test_solve_proves_a_larger_board():
    found = data("solve", "----/-OXX/----", "--nodes", "20000")
    assert "".join(square["value"][0] for square in found["squares"]) == "wdwllwdwl"
    assert found["value"] == found["best_move"]["value"] == "win"


def test_selfplay_games_vary_and_a_seed_repeats_them():
    command = ("selfplay", "4×5", "--games", "4", "--x", "rules", "--seed", "1", "--nodes", "300")
    match = data(*command, "--show")
    assert match == json.loads(run_process(*command, "--show", "--json")[1])
    assert match["x_wins"] + match["o_wins"] + match["draws"] == 4
    assert len({tuple(game["moves"]) for game in match["played"]}) > 1


def test_selfplay_prints_the_games_and_the_tally():
    _, output, _ = run("selfplay", "3X4", "--games", "2", "--o", "easy", "--show")
    assert "Game 2: X wins" in output
    assert output.endswith("X (minimax) wins: 2\nO (easy) wins: 0\nDraws: 0\n")


def test_sizes_prints_the_grid_and_writes_the_file(tmp_path):
    _, output, _ = run("sizes", "--max", "4", "--output", tmp_path / "sizes.json")
    assert [line.split() for line in output.splitlines()[3:5]] == [list("3XX=X"), list("4XXX=")]
    assert json.loads((tmp_path / "sizes.json").read_text()) == data("sizes", "--max", "4")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "XO/X"], "Ragged rows"),
        (["solve", "-?-/---/---"], "Unknown mark '?'"),
        (["solve", "XXX/OO-/---"], "finished"),
        (["solve"], "empty"),
        (["solve", "v1/3x3/a1,b"], "cut short"),
        (["solve", "XO--X----", "--jsn"], "--jsn"),
        (["solve", "XO--X----", "--seconds", "nan"], "positive"),
        (["solve", "XO--X----", "--in-a-row", "4"], "from 1 to 3"),
        (["selfplay", "4by5"], "not a size"),
        (["selfplay", "4x20"], "Columns must be"),
        (["selfplay", "--x", "oracle"], "oracle"),
        (["selfplay", "--resize", "3x4"], "as 4:3x4"),
        (["sizes", "--max", "0"], "--max"),
        (["sizes", "--output", "missing/sizes.json"], "Cannot write"),
        (["resign"], "resign"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, cause):
    status, output, errors = run(*arguments)
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    assert cause in errors


PRINTING = [["solve", "X--------"], ["solve", "X--------", "--json"], ["selfplay", "--show"]]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("command", PRINTING)
def test_a_full_disk_gets_one_line(command):
    with open("/dev/full", "w") as full:
        done = subprocess.run([*TICTACTOE, *command], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"Error: No space left on device.\n")


@pytest.mark.parametrize("command", PRINTING)
def test_a_closed_pipe_ends_a_command_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*TICTACTOE, *command], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_status_of_check_reaches_the_shell(tmp_path):
    player = tmp_path / "first.py"
    player.write_text("def find_best_move(squares):\n    return squares.index('-')\n")
    assert run_process("check", player, "--size", "2x3", "--in-a-row", "3")[0] == 1


def test_serve_says_when_the_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, errors = run_process("serve", "--port", str(port))
    assert (status, errors) == (
        2,
        f"Error: Port {port} is already in use. Choose another with --port.\n",
    )


@pytest.mark.parametrize("command", [["solve", "X--------"], ["selfplay"], ["sizes", "--max", "2"]])
def test_reflex_is_never_imported(command):
    _, _, imports = run_process(*command, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert "tictactoe_app.game" in imports
    assert "reflex" not in imports


def test_the_game_and_the_ai_need_only_the_standard_library():
    code = "import tictactoe_app.ai.experiment, tictactoe_app.game.link"
    subprocess.run([sys.executable, "-S", "-E", "-c", code], cwd=ROOT, check=True)


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    env = {**os.environ, "TERM": "xterm"}
    subprocess.run([*TICTACTOE, "selfplay"], stderr=terminal, env=env, check=True)
    assert b"Playing" in os.read(screen, 4096)
