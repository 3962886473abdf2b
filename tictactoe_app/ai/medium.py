"""The Medium opponent. It sees the threats on the board, but not a fork that is coming."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from tictactoe_app.game import EMPTY, Player, Position, Size, Square, other
from tictactoe_app.game.geometry import from_centre, segments
from tictactoe_app.game.lines import winning_moves

from . import wording
from .decision import Decision

MARK_FACTOR = 3  # Each further mark makes a line this many times as valuable.
DEFENCE_FACTOR = 2  # The opponent's lines count this many times as much as Medium's own.
OPENING_RADIUS = 2  # The first move is this near the centre. The centre itself often wins outright.
RANDOMNESS = 0.3  # A square loses up to this share of its score at random, which varies the play.


def by_patterns(position: Position, chance: Random | None = None) -> Decision:
    """Finds the most urgent squares, and plays the one that lies on the best line."""
    chance = chance or Random()
    squares, reason = _most_urgent(position)
    scores = _scores(position)
    move = max(
        sorted(squares), key=lambda square: scores[square] * chance.uniform(1 - RANDOMNESS, 1)
    )
    return Decision(move, reason)


def _most_urgent(position: Position) -> tuple[set[Square], str]:
    """Returns the squares to choose from, and the reason."""
    player, opponent = position.to_move, other(position.to_move)
    if wins := winning_moves(position, player):
        return wins, wording.won("Medium")
    if blocks := winning_moves(position, opponent):
        return blocks, wording.blocked("Medium", opponent)
    if gaps := {gap for _, gap, _ in _open_runs(position, player)}:
        return gaps, wording.made_an_open_run("Medium")
    if blocked_runs := Counter(square for run in _open_runs(position, opponent) for square in run):
        most = max(blocked_runs.values())
        blocks = {square for square in blocked_runs if blocked_runs[square] == most}
        return blocks, wording.blocked_an_open_run("Medium", opponent)
    if position.has_marks:
        return _beside_a_mark(position), wording.built_near_the_marks("Medium")
    return _opening_squares(position.size), wording.opened("Medium")


def _open_runs(position: Position, player: Player) -> Iterator[list[Square]]:
    """Yields the three empty squares of each run like `-XX-X-`, which is one for five in a row.

    Filling the gap threatens both ends at once, so the other side must take one of the three now.
    """
    length = position.size.win_length
    for squares, marks in _segments(position, length + 1):
        is_open = marks[0] == marks[-1] == EMPTY and marks.count(EMPTY) == 3
        if is_open and marks.count(player) == length - 2:
            yield [squares[0], squares[marks.index(EMPTY, 1)], squares[-1]]


def _scores(position: Position) -> list[int]:
    """Returns, for each square, the value of the best line through it that can still be made.

    Only the best line counts, so Medium misses forks, which are squares where two lines cross.
    """
    opponent = other(position.to_move)
    scores = [1] * position.size.area
    for squares, marks in _segments(position, position.size.win_length):
        if "X" not in marks or "O" not in marks:
            value = MARK_FACTOR ** (len(marks) - marks.count(EMPTY)) * (
                DEFENCE_FACTOR if opponent in marks else 1
            )
            for square in squares:
                if value > scores[square]:
                    scores[square] = value
    return scores


def _beside_a_mark(position: Position) -> set[Square]:
    pairs = _segments(position, 2)
    return {squares[marks.index(EMPTY)] for squares, marks in pairs if marks.count(EMPTY) == 1}


def _opening_squares(size: Size) -> set[Square]:
    squares = range(size.area)
    return {square for square in squares if max(from_centre(size, square)) <= OPENING_RADIUS}


def _segments(position: Position, length: int) -> Iterator[tuple[range, str]]:
    """Yields every `length` squares that lie in a straight line, with their marks."""
    for squares in segments(position.size, length):
        yield squares, position.squares[squares.start : squares.stop : squares.step]
