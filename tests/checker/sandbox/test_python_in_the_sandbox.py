"""What a Python file has on Pyodide, and what `--trust` adds."""

import pytest

from support.player_files import FIRST_EMPTY, doing, run_check, write
from tictactoe_app.checker.player_file import PlayerFile
from tictactoe_app.game import Position

pytestmark = [pytest.mark.slow, pytest.mark.sandboxed]

EMPTY_BOARD = Position.empty()


def test_it_has_the_game_and_its_own_modules_and_is_told_of_the_rest(tmp_path):
    write(tmp_path, "from .taste import SQUARE", "lib/__init__.py")
    write(tmp_path, "SQUARE = 7", "lib/taste.py")
    write(tmp_path, "7", "data.txt")
    write(tmp_path, "", "classmate.py")
    expected = {
        "import lib; return lib.SQUARE": "7",
        "import tictactoe_app.ai as ai, tictactoe_app.game as g; return ai.solve(g.Position.empty()).move": "4",  # noqa: E501
        "return sorted(os.listdir()) == ['mine.py'] and 5": "5",
        "import pytest": "No module named 'pytest' (the sandbox has no packages",
        "open('data.txt')": "--trust runs a file of your own",
        "while True: pass": "still running after 1 s on line 4",
        "find_best_move(squares)": "RecursionError on line 4",
        "os._exit(0)": "crashed, or ended its own process",
        "pass": "0",
    }
    with PlayerFile(tmp_path / "mine.py", seconds=1) as file:
        for statement, words in expected.items():
            write(tmp_path, doing(f"if squares.count('-') == 9:\n     {statement}"))
            file.forget()
            reply = file.move(EMPTY_BOARD)
            assert words in str(reply.failure or reply.value), statement


def test_a_game_that_opens_a_window_is_left(tmp_path):
    game = "from tkinter import *\nimport tkinter.messagebox\nTk().mainloop()\n"
    with PlayerFile(write(tmp_path, game + FIRST_EMPTY)) as file:
        assert file.move(EMPTY_BOARD).value == 0


@pytest.mark.parametrize(
    ("statement", "seconds", "kind"),
    [("9**9**9", 0.5, "timeout"), ("kept = b'x' * 1_100_000_000; time.sleep(600)", 600, "memory")],
)
def test_what_python_cannot_stop_is_ended_from_outside(tmp_path, statement, seconds, kind):
    source = doing(f"if squares.count('-') == 9: {statement}")
    with PlayerFile(write(tmp_path, source), seconds) as file:
        assert file.move(EMPTY_BOARD).failure.kind == kind


def test_a_trusted_file_has_its_packages_and_its_data(tmp_path):
    write(tmp_path, "", "data.txt")
    path = write(tmp_path, doing("import pytest; open('data.txt').close()"))
    assert run_check(path, "--trust", "--size", "2x2").exit_code == 0


@pytest.mark.parametrize("names", [["."], ["ann.py", "bob.py"], ["ann.js"], ["ann.zip"]])
def test_only_one_python_file_can_be_trusted(tmp_path, names):
    for name in ("ann.py", "bob.py", "ann.js", "ann.zip"):
        write(tmp_path, f"open({str(tmp_path / 'ran')!r}, 'w')", name)
    result = run_check(*(tmp_path / name for name in names), "--trust")
    assert result.exit_code == 2 and "--trust takes" in result.stderr
    assert not (tmp_path / "ran").exists()
