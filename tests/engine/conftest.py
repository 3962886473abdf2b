"""An independent brute force to hold the engine against, and positions to do it on."""

from functools import cache
from random import Random

import pytest

from support.solved import FILES, read_solved
from tictactoe_app.game import EMPTY, Position, Size

WIN = 100  # a win in n plies scores WIN - n, a loss the negative of that, a draw 0


class BruteForce:
    """Tries every move. Shares no code and no shortcut with the engine."""

    def __init__(self, size):
        length = size.win_length
        self.lines = {
            sum(1 << (row + down * i) * size.columns + column + across * i for i in range(length))
            for row in range(size.rows)
            for column in range(size.columns)
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
            if row + down * (length - 1) < size.rows
            and 0 <= column + across * (length - 1) < size.columns
        }
        self._through = [[line for line in self.lines if line >> s & 1] for s in range(size.area)]
        self._best = cache(self._best)

    def outcomes(self, position):
        """For each empty square, the value of playing there and the plies to the end."""
        mine = sum(1 << s for s, mark in enumerate(position.squares) if mark == position.to_move)
        empty = position.empty_squares
        theirs = sum(1 << s for s, mark in enumerate(position.squares) if mark != EMPTY) ^ mine
        scores = {square: self._score(mine, theirs, empty, square) for square in empty}
        return scores, {square: describe(score) for square, score in scores.items()}

    def _score(self, mine, theirs, empty, square):
        mine |= 1 << square
        for line in self._through[square]:
            if line & mine == line:
                return WIN - 1
        reply = self._best(theirs, mine, tuple(each for each in empty if each != square))
        return -reply + (reply > 0) - (reply < 0)

    def _best(self, mine, theirs, empty):
        best = -WIN if empty else 0
        for square in empty:
            best = max(best, self._score(mine, theirs, empty, square))
            if best == WIN - 1:
                break
        return best


def describe(score):
    return ("draw", None) if score == 0 else ("win" if score > 0 else "loss", WIN - abs(score))


@pytest.fixture(scope="session")
def brute_force():
    return BruteForce


@pytest.fixture(scope="session")
def quiet_positions():
    """Makes seeded positions in which nobody can win in one, with lines left to fight over."""

    def make(shape, empties, count):
        size, random = Size(*shape), Random(str((shape, empties)))
        lines = BruteForce(size).lines
        while count:
            marks = {"X": 0, "O": 0}
            squares = [EMPTY] * size.area
            for square in random.sample(range(size.area), size.area):
                player, opponent = random.sample("XO", 2)
                grown = marks[player] | 1 << square
                if squares.count(EMPTY) > empties and all(
                    line & marks[opponent] or (line & ~grown).bit_count() > 1 for line in lines
                ):
                    marks[player], squares[square] = grown, player
            live = sum(not line & marks["X"] or not line & marks["O"] for line in lines)
            if squares.count(EMPTY) == empties and live >= 4:
                count -= 1
                yield Position(size, "".join(squares), random.choice("XO"))

    return make


@pytest.fixture(scope="session")
def solved():
    return {name: list(read_solved(name)) for name in FILES}
