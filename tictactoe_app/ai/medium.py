"""An opponent that sees the threats on the board, but not the forks that are coming."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from tictactoe_app.game import EMPTY, Player, Position, Size, Square, other
from tictactoe_app.game.lines import DIRECTIONS, winning_moves

from . import wording
from .decision import Decision

GROWTH = 3  # each further mark makes a line this many times as valuable
CAUTION = 2  # a line of the opponent's counts this many times as much as an own one
OPENING_REACH = 2  # from the centre; a first mark in the very centre often wins by itself
WHIM = 0.3  # chance takes up to this share off a square's score, which varies the play


def by_patterns(position: Position, chance: Random | None = None) -> Decision:
    chance = chance or Random()
    squares, reason = _most_urgent(position)
    scores = _scores(position)
    move = max(sorted(squares), key=lambda square: scores[square] * chance.uniform(1 - WHIM, 1))
    return Decision(move, reason)


def _most_urgent(position: Position) -> tuple[set[Square], str]:
    """The squares to choose from, and why."""
    player, opponent = position.to_move, other(position.to_move)
    if wins := winning_moves(position, player):
        return wins, wording.won("Medium")
    if blocks := winning_moves(position, opponent):
        return blocks, wording.blocked("Medium", opponent)
    if gaps := {gap for _, gap, _ in _open_runs(position, player)}:
        return gaps, wording.made_an_open_run("Medium")
    if spoils := Counter(square for run in _open_runs(position, opponent) for square in run):
        most = max(spoils.values())
        blocks = {square for square in spoils if spoils[square] == most}
        return blocks, wording.blocked_an_open_run("Medium", opponent)
    if position.squares.strip(EMPTY):
        return _beside_a_mark(position), wording.built_near_the_marks("Medium")
    return _middle(position.size), wording.opened("Medium")


def _open_runs(position: Position, player: Player) -> Iterator[list[Square]]:
    """The end, the gap and the other end of each run like `-XX-X-`, where five in a row win.

    Filling the gap threatens both ends at once, so the other side must take one of the three now.
    """
    length = position.size.win_length
    for squares, marks in _stretches(position, length + 1):
        is_open = marks[0] == marks[-1] == EMPTY and marks.count(EMPTY) == 3
        if is_open and marks.count(player) == length - 2:
            yield [squares[0], squares[marks.index(EMPTY, 1)], squares[-1]]


def _scores(position: Position) -> list[int]:
    """For each square, the value of the best line through it that either side can still make.

    Only the best one counts, so Medium is blind to the squares where two lines cross: the forks.
    """
    opponent = other(position.to_move)
    scores = [1] * position.size.area
    for squares, marks in _stretches(position, position.size.win_length):
        if "X" not in marks or "O" not in marks:
            value = GROWTH ** (len(marks) - marks.count(EMPTY)) * (
                CAUTION if opponent in marks else 1
            )
            for square in squares:
                if value > scores[square]:
                    scores[square] = value
    return scores


def _beside_a_mark(position: Position) -> set[Square]:
    pairs = _stretches(position, 2)
    return {squares[marks.index(EMPTY)] for squares, marks in pairs if marks.count(EMPTY) == 1}


def _middle(size: Size) -> set[Square]:
    def is_central(square: Square) -> bool:
        row, column = size.place_of(square)
        down, across = abs(row - (size.rows + 1) / 2), abs(column - (size.columns + 1) / 2)
        return max(down, across) <= OPENING_REACH

    return set(filter(is_central, range(size.area)))


def _stretches(position: Position, length: int) -> Iterator[tuple[range, str]]:
    """Every `length` squares in a straight line, with their marks."""
    for squares in _places(position.size, length):
        yield squares, position.squares[squares.start : squares.stop : squares.step]


@lru_cache(maxsize=64)
def _places(size: Size, length: int) -> list[range]:
    places = []
    for (down, across), first in product(DIRECTIONS, range(size.area)):
        row, column = size.place_of(first)
        row, column = row + down * (length - 1), column + across * (length - 1)
        if row <= size.rows and 1 <= column <= size.columns:
            step = max(down * size.columns + across, 1)
            places.append(range(first, size.square_at(row, column) + 1, step))
    return places
