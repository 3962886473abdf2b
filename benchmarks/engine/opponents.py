"""Opponents that run in a process of their own."""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tictactoe_app.game import EMPTY, Position, Square

Opponent = Callable[[Position], Square]

RELEASE = "82669cb"
PAUSE = 0.02  # Rapfi drops a command that comes at once after its answer

# Run by the released code, so it uses only what that had.
RELEASED_PLAYER = """
import sys
from tictactoe_app.ai import solve
from tictactoe_app.game import Position
for seed, line in enumerate(sys.stdin):
    board, to_move, win_length, seconds = line.split()
    position = Position.parse(board, to_move, int(win_length))
    print(solve(position, float(seconds), seed=seed).move, flush=True)
"""


@contextmanager
def released(seconds: float) -> Iterator[Opponent]:
    """The engine of the commit RELEASE, taken from the repository's history."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "tictactoe_app"])
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        # Without -S, it could import the checkout, which is installed.
        with _talking_to([sys.executable, "-S", "-c", RELEASED_PLAYER], Path(folder)) as ask:

            def move(position: Position) -> Square:
                question = f"{position} {position.to_move} {position.size.win_length} {seconds}"
                return int(ask(question, r"\d+"))

            yield move


@contextmanager
def gomocup(program: Path, nodes: int) -> Iterator[Opponent]:
    """A program that speaks the Gomocup protocol, on 15×15 with five or more."""
    with _talking_to([str(program)], program.parent) as ask:
        ask("START 15", "OK")

        def move(position: Position) -> Square:
            limits = {"rule": 0, "timeout_match": 0, "timeout_turn": 30_000, "max_node": nodes}
            lines = [f"INFO {name} {value}" for name, value in limits.items()]
            time.sleep(PAUSE)
            answer = ask("\n".join([*lines, "BOARD", *_stones(position), "DONE"]), r"\d+,\d+")
            column, row = map(int, answer.split(","))
            return position.size.square_at(row + 1, column + 1)

        yield move


def _stones(position: Position) -> Iterator[str]:
    """As "column,row,owner" and by turns, X first. The player to move is owner 1."""
    taken = [square for square, mark in enumerate(position.squares) if mark != EMPTY]
    by_player = {mark: [at for at in taken if position.squares[at] == mark] for mark in "XO"}
    for number in range(len(taken)):
        mark = "XO"[number % 2]
        row, column = divmod(by_player[mark][number // 2], position.size.columns)
        yield f"{column},{row},{1 if mark == position.to_move else 2}"


@contextmanager
def _talking_to(command: list[str], folder: Path) -> Iterator[Callable[[str, str], str]]:
    """A function that sends some text, and returns the next line that matches a pattern."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as process:

        def ask(text: str, pattern: str) -> str:
            print(text, file=process.stdin, flush=True)
            for line in map(str.strip, process.stdout):
                if re.fullmatch(pattern, line):
                    return line
                if line.startswith("ERROR"):
                    raise SystemExit(f"{command[0]} answered: {line}")
            raise SystemExit(f"{command[0]} ended without an answer.")

        try:
            yield ask
        finally:
            process.kill()
