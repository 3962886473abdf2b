import os
import subprocess
import sys

import pytest

from support.player_files import FIRST_EMPTY, doing, is_running, pids_in, wait_until, write
from tictactoe_app.checker.player_file import PlayerFile
from tictactoe_app.checker.sandbox import limits
from tictactoe_app.game import Position

pytestmark = pytest.mark.slow

AFTER_A_CORNER = Position.parse("X--/---/---")
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows has no fork")


def ask(folder, source, position=AFTER_A_CORNER, name="mine.py"):
    with PlayerFile(write(folder, source, name)) as file:
        return file.move(position)


@pytest.mark.parametrize(
    ("parameters", "move"),
    [
        ("squares", "len(squares) - 1"),
        ("squares, player", "{'O': 11}[player]"),
        ("squares, size", "size.area - 1"),
        ("size, player, squares, /", "size.columns + len(squares) - {'O': 5}[player]"),
        ("squares, depth=11, *, player", "depth"),
        ("squares, *more, **named", "11 + len(more) + len(named)"),
    ],
)
def test_player_and_size_are_passed_only_by_their_names(tmp_path, parameters, move):
    source = f"def find_best_move({parameters}):\n    return {move}"
    reply = ask(tmp_path, source, Position.parse("X---/----/----"))
    assert (reply.value, reply.failure) == (11, None)


@pytest.mark.parametrize("name", ["mine.py", "random.py", "my player (1).txt"])
def test_an_ordinary_script_just_works(tmp_path, name):
    write(tmp_path, "FAVOURITE = 5", "helper.py")
    write(tmp_path, "2", "extra.dat")
    source = """
        from __future__ import annotations
        import dataclasses, helper
        @dataclasses.dataclass
        class Move:
            square: int
        def find_best_move(squares):
            return Move(helper.FAVOURITE + int(open("extra.dat").read())).square
        if __name__ == "__main__":
            input("Your move: ")
    """
    assert ask(tmp_path, source, name=name).value == 7
    assert not (tmp_path / "__pycache__").exists()


def test_the_file_keeps_its_memory_between_calls(tmp_path):
    source = "seen = []\ndef find_best_move(squares):\n    seen.append(1)\n    return len(seen)"
    with PlayerFile(write(tmp_path, source)) as file:
        assert [file.move(AFTER_A_CORNER).value for _ in range(3)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("statement", "printed", "changed"),
    [
        ("print('[8]\\n★' * 100_000)", True, False),
        ("print('thinking', file=sys.stderr)", True, False),
        ("os.write(1, b'[8]\\n')", False, False),
        ("sys.stdin.read(); sys.stdout.close()", False, False),
        ("squares[8] = 'O'", False, True),
        pytest.param("os.fork()", False, False, marks=needs_fork),
    ],
)
def test_side_effects_spoil_no_reply(tmp_path, capfd, statement, printed, changed):
    with PlayerFile(write(tmp_path, doing(statement))) as file:
        replys = [file.move(Position.parse(board)) for board in ("X--------", "XO-------") * 2]
    assert [reply.value for reply in replys] == [1, 2, 1, 2]
    assert (replys[0].printed, replys[0].board_after is not None) == (printed, changed)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("statement", "kind", "words"),
    [
        ("return None", "illegal_move", "it returned None"),
        ("return True", "illegal_move", "it returned True"),
        ("return -1", "illegal_move", "no square from 0 to 8"),
        ("return '4'", "illegal_move", "it returned '4'"),
        ("return (1, 1)", "illegal_move", "it returned (1, 1)"),
        ("return 0", "illegal_move", "square 0 (row 1, column 1), which is taken"),
        ("squares[9]", "exception", "raised IndexError on line 3: list index out of range"),
        ("input()", "exception", "no keyboard"),
        ("find_best_move(squares)", "exception", "raised RecursionError on line 3"),
        ("raise KeyboardInterrupt", "exception", "raised KeyboardInterrupt on line 3"),
        ("sys.exit(0)", "exit", "called exit on line 3"),
        ("os._exit(0)", "crash", "ended its own process"),
        ("raise type('Odd', (Exception,), {'__str__': None})", "exception", "raised Odd on line 3"),
        ("raise ValueError('\\x1b[2J')", "exception", r"on line 3: \x1b[2J"),
    ],
)
def test_a_failure_is_named_and_the_next_call_works(tmp_path, statement, kind, words):
    with PlayerFile(write(tmp_path, doing(f"if squares[0] == 'X': {statement}"))) as file:
        failure = file.move(AFTER_A_CORNER).failure
        assert (failure.kind, words in str(failure)) == (kind, True), failure
        assert file.move(Position.empty()).value == 0


@pytest.mark.parametrize("statement", ["while True: pass", "9**9**9"])
def test_a_player_that_never_returns_runs_out_of_time(tmp_path, monkeypatch, statement):
    monkeypatch.setattr(limits, "WALL_GRACE", 3)
    with PlayerFile(write(tmp_path, doing(statement)), seconds=0.2) as file:
        assert file.move(AFTER_A_CORNER).failure.kind == "timeout"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = 1\ndef find_best_move(squares)\n    pass", "SyntaxError on line 2: expected ':'"),
        ("x = 1\nimport no_such_module", "ModuleNotFoundError on line 2"),
        ("import helper", "ZeroDivisionError on line 2 of helper.py"),
        (FIRST_EMPTY + "raise SystemExit", "called exit on line 3"),
        ("", "has no function find_best_move"),
        ("find_best_move = 4", "has no function find_best_move"),
        ("def findBestMove(squares):\n    1 / 0", "raised ZeroDivisionError on line 2"),
        ("def find_best_move(squares, luck): pass", "has find_best_move(squares, luck): only"),
        ("def find_best_move(): pass", "has find_best_move(), which takes no board"),
        ("class A:\n    def best_move(self): pass", "has best_move, but not at the top level"),
    ],
)
def test_an_unusable_file_gets_the_line_and_the_cause(tmp_path, source, words):
    write(tmp_path, "x = 0\n1 / x", "helper.py")
    with pytest.raises(ValueError, match="cannot be used") as refusal:
        PlayerFile(write(tmp_path, source)).player()
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("statement", "kind", "words"),
    [
        ("console.log('[8]'); process.stdout.write('[8]\\n'); return null", "illegal_move", "null"),
        ("squares[9].mark", "exception", "threw TypeError on line 4"),
        ("throw new Error('\\x1b[2J')", "exception", r"threw Error on line 4: \x1b[2J"),
        ("help()", "exception", "threw RangeError on line 2 of lib/help.ts: no"),
        ("process.exit(0)", "exit", "called exit on line 4"),
        ("for (;;) {}", "timeout", "still running after 1 s on line 4"),
        ("let a;\n while (true) {}", "timeout", "still running after 1 s on line 5"),
        ("shuffle(squares)", "exception", 'on line 4: it needs "lodash"'),
    ],
)
def test_a_failure_in_javascript_is_named_with_its_line(tmp_path, statement, kind, words):
    write(
        tmp_path, "export function help(): void {\n  throw new RangeError('no');\n}", "lib/help.ts"
    )
    source = f"""
        import {{ shuffle }} from "lodash";
        import {{ help }} from "./lib/help";
        function findBestMove(squares, player) {{
          if (squares.join("") === "X") {{ {statement} }}
          return squares.indexOf(null);
        }}
    """
    with PlayerFile(write(tmp_path, source, "App.js"), seconds=1) as file:
        failure = file.move(AFTER_A_CORNER).failure
        assert (failure.kind, words in str(failure)) == (kind, True), failure
        assert file.move(Position.empty()).value == 0


def test_a_fault_in_a_helper_is_blamed_on_the_helper(tmp_path):
    write(tmp_path, "def help():\n    1 / 0", "lib/h.py")
    reply = ask(tmp_path, doing("import lib.h; lib.h.help()"))
    assert reply.failure.in_brief == "raised ZeroDivisionError on line 2 of lib/h.py"


def test_a_player_is_ended_at_the_limit_of_its_memory(tmp_path):
    hoards = doing("if squares.count('-') == 8: kept = b'x' * 1_100_000_000; time.sleep(600)")
    with PlayerFile(write(tmp_path, hoards), seconds=600) as file:
        assert "took more than 1,000 MB of memory" in str(file.move(AFTER_A_CORNER).failure)
        assert file.move(Position.empty()).value == 0


def test_a_missing_file_and_a_folder_are_unusable(tmp_path):
    for path in (tmp_path / "missing.py", tmp_path):
        with pytest.raises(ValueError, match="could not be opened"):
            PlayerFile(path).player()


@needs_fork
def test_nothing_is_left_running_when_the_parent_is_killed(tmp_path):
    path = write(tmp_path, doing("os.fork(); open(f'{os.getpid()}.pid', 'w').close(); 9**9**9"))
    script = (
        "import pathlib, sys; from tictactoe_app.game import Position;"
        "from tictactoe_app.checker.player_file import PlayerFile;"
        "PlayerFile(pathlib.Path(sys.argv[1]), 600, is_trusted=True).move(Position.empty())"
    )
    with subprocess.Popen([sys.executable, "-c", script, path]) as parent:
        try:
            wait_until(lambda: len(pids_in(tmp_path)) == 2)
        finally:
            parent.kill()
    wait_until(lambda: not any(map(is_running, pids_in(tmp_path))))
