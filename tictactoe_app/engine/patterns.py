"""The board as the look-ahead sees it: the shapes that a mark on each empty square would make.

The names are Gomoku's, but a shape is defined by the marks that a line would still need, so they
fit any win length. An *open* shape can grow at both ends.

    -XX*X-  open four    -X*X--  open three    -X*---  open two
    OXX*X-  four         OX*X--  three

Each shape has a number. A square adds up its four directions in one byte, and the bytes of all the
squares, X's and then O's, make one long integer. A move changes only the row, the column and the
diagonals through it, and what each of those adds to the integer is worked out once and looked up.
"""

from functools import lru_cache
from random import Random

from tictactoe_app.game import Position, Size, Square
from tictactoe_app.game.geometry import runs

from . import tuning

# Each is about three of the one before, so that a sum can be taken apart again.
OPEN_TWO, THREE, OPEN_THREE, FOUR = 1, 3, 10, 31
OPEN_FOUR = 2 * FOUR  # or two fours: either way, two squares to win on
LINE = 255  # never added up: a square that completes a line gets a bit above the bytes
SHAPES = {1: (LINE, LINE), 2: (FOUR, OPEN_FOUR), 3: (THREE, OPEN_THREE), 4: (0, OPEN_TWO)}
"""The closed and the open shape, by the marks that the line needs before the move."""


Board = tuple[list[int], int, int, int]
"""Each run's marks in base 3; the shapes; a hash of the position; who is to move, 0 for X.

A plain tuple, which is built several times faster than a named one.
"""


class Patterns:
    """The runs of one board size, and the arithmetic on them."""

    def __init__(self, size: Size) -> None:
        self.size = size
        long_runs = runs(size)
        self._runs = [_Run(self, run) for run in long_runs]
        self.remembered = 0
        self.in_line_with: list[set[Square]] = [set() for _ in range(size.area)]
        # For each player and square: the runs through it, and what a mark adds to their numbers.
        self._steps: list[list[list[tuple[int, int, _Run]]]] = [
            [[] for _ in range(size.area)] for _ in "XO"
        ]
        for index, run in enumerate(long_runs):
            for place, square in enumerate(run):
                self.in_line_with[square].update(
                    run[max(place - size.win_length + 1, 0) : place + size.win_length]
                )
                for player, steps in enumerate(self._steps):
                    steps[square].append((index, (player + 1) * 3**place, self._runs[index]))
        random = Random(0)
        self._hashes = [[random.getrandbits(59) << 1 | 1 for _ in range(size.area)] for _ in "XO"]

    def board_of(self, position: Position) -> Board:
        numbers, key = [0] * len(self._runs), 0
        for square, mark in enumerate(position.squares):
            if mark in "XO":
                player = "XO".index(mark)
                key ^= self._hashes[player][square]
                for index, step, _ in self._steps[player][square]:
                    numbers[index] += step
        shapes = sum(run[number] for run, number in zip(self._runs, numbers, strict=True))
        player = "XO".index(position.to_move)
        return numbers, shapes, key & ~1 | player, player

    def play(self, board: Board, square: Square) -> Board:
        numbers, shapes, key, player = board
        numbers = numbers.copy()
        for index, step, run in self._steps[player][square]:
            before = numbers[index]
            numbers[index] = after = before + step
            shapes += run[after] - run[before]
        return numbers, shapes, key ^ self._hashes[player][square], 1 - player

    def make_room(self) -> None:
        self.remembered += 1
        if self.remembered > tuning.MAX_CACHED_RUNS:
            self.remembered = 0
            for run in self._runs:
                run.clear()


class _Run(dict[int, int]):
    """What one row, column or diagonal adds to the shapes, for each way to fill it."""

    def __init__(self, patterns: Patterns, squares: range) -> None:
        self._patterns = patterns
        self._squares = squares

    def __missing__(self, number: int) -> int:
        size, squares = self._patterns.size, self._squares
        marks = "".join(["-XO"[number // 3**place % 3] for place in range(len(squares))])
        shapes, lines = bytearray(2 * size.area), 0
        for offset, opponent in ((0, "O"), (size.area, "X")):
            stretches = [_shapes_in(each, size.win_length) for each in marks.split(opponent)]
            for square, shape in zip(squares, b"\0".join(stretches), strict=True):
                if shape == LINE:
                    lines |= 1 << square
                elif shape:
                    shapes[offset + square] = shape
        self._patterns.make_room()
        self[number] = added = int.from_bytes(shapes, "little") | lines << 8 * len(shapes)
        return added


@lru_cache(maxsize=16_384)
def _shapes_in(stretch: str, length: int) -> bytes:
    """Returns the best shape on each square of a stretch that has only one player's marks."""
    shapes = bytearray(len(stretch))
    for start in range(len(stretch) - length + 1):
        end = start + length
        closed, opened = SHAPES.get(stretch.count("-", start, end), (0, 0))
        is_open = stretch[start] == stretch[end : end + 1] == "-"
        for place in range(start, end):
            if stretch[place] == "-":
                shapes[place] = max(shapes[place], opened if is_open and place > start else closed)
    return bytes(shapes)


@lru_cache(maxsize=2)
def patterns_of(size: Size) -> Patterns:
    return Patterns(size)
