"""Chooses the positions that a file is tested on, and works out the right answers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from typing import Literal, get_args

from tictactoe_app.engine import analyse
from tictactoe_app.game import CLASSIC, EMPTY, Player, Position, Size, other
from tictactoe_app.game.geometry import has_line
from tictactoe_app.game.lines import winning_moves

from .verdicts import BadMove, Verdicts, exact_results, judge_by_proof, judge_by_rules

SIDES: tuple[Player, ...] = ("X", "O")
PROOF_NODES = 2000  # for each random position; nodes give the same proofs on any machine
SAMPLE = 200  # random positions, by default
SAMPLE_SQUARES = 5000  # in the whole sample, so a larger and slower board gets fewer positions
LAST_MOVES = 10  # A position comes from the end of a random game, where proofs are easy.
TRIES = 10  # random games to play for one position

Questions = dict[Position, Verdicts]
# A progress bar: it takes the items of a long loop and a description, and yields the items.
Progress = Callable[[Sequence[Position], str], Iterable[Position]]


def no_progress(positions: Sequence[Position], _: str) -> Iterable[Position]:
    return positions


def is_classic(size: Size) -> bool:
    return (size.rows, size.columns, size.win_length) == (3, 3, 3)


@dataclass(frozen=True)
class Exam:
    """The options of one check."""

    size: Size = CLASSIC
    sides: tuple[Player, ...] = SIDES
    against: Literal["perfect", "rules"] = "perfect"
    sample: int | None = None  # how many positions, where there are too many to try them all
    seed: int = 1

    @property
    def is_exhaustive(self) -> bool:
        """Whether the board is small enough to test every position."""
        return self.size.area <= CLASSIC.area

    def asks(self, position: Position) -> bool:
        """Returns whether the player is to be tested on this position."""
        return not position.is_over and position.to_move in self.sides

    def verdicts(self, position: Position) -> Verdicts:
        """Returns the verdict on each legal move."""
        if self.against == "rules":
            return judge_by_rules(position)
        if self.is_exhaustive:
            return judge_by_proof(position, exact_results(position))
        return judge_by_proof(position, analyse(position, nodes=PROOF_NODES))


@cache
def questions_of(exam: Exam, progress: Progress) -> Questions:
    """Returns the positions to test a player on, each with the verdict on every move."""
    if exam.is_exhaustive:
        return {each: exam.verdicts(each) for each in all_positions(exam.size) if exam.asks(each)}

    random = Random(exam.seed)
    questions: Questions = {}
    sample = exam.sample or min(SAMPLE, SAMPLE_SQUARES // exam.size.area)
    for start in progress([Position.empty(exam.size)] * sample, "Solving"):
        questions |= _random_question(exam, start, random, questions)
    # The fullest come first, so a player that is too slow for the others still gets a report.
    return dict(sorted(questions.items(), key=lambda item: len(item[0].empty_squares)))


def _random_question(exam: Exam, start: Position, random: Random, known: Questions) -> Questions:
    """Returns one new position, if possible one where some move is proven to be bad."""
    question = {}
    for _ in range(TRIES):
        game = filter(exam.asks, _random_game(start, random)[-LAST_MOVES:])
        if unseen := [position for position in game if position not in known]:
            position = random.choice(unseen)
            question = {position: exam.verdicts(position)}
            if set(question[position].values()) & set(get_args(BadMove)):
                break
    return question


@cache
def all_positions(size: Size) -> Sequence[Position]:
    """Returns every position that can occur in a game, those with the fewest marks first."""
    positions, latest = [], [Position.empty(size)]
    while latest:
        positions += latest
        following = (
            each.play(move) for each in latest if not each.is_over for move in each.empty_squares
        )
        latest = list(dict.fromkeys(following))
    return positions


@cache
def late_positions(size: Size) -> Sequence[Position]:
    """Returns the last open positions of some random games, the fullest first.

    Most of them have a win in one.
    """
    random = Random(0)
    games = [_random_game(Position.empty(size), random) for _ in range(24)]
    late = dict.fromkeys(game[-2] if game[-1].is_over else game[-1] for game in games)
    return sorted(late, key=lambda position: len(position.empty_squares))


@cache
def winner_positions(size: Size) -> Sequence[Position]:
    """Returns the positions to test a winner function on.

    On a small board that is all of them. On a larger one it is the empty board, some late
    positions, each line for each side, and each false line that wraps around an edge.
    """
    if size.area <= CLASSIC.area:
        return all_positions(size)
    random, length, width = Random(0), size.win_length, size.columns
    positions = [Position.empty(size), *late_positions(size)]
    strides = sorted({1, width - 1, width, width + 1} - {0})
    for first, stride, side in product(range(size.area), strides, SIDES):
        line = range(first, size.area, stride)[:length]
        rest = [square for square in range(size.area) if square not in line]
        if len(line) == length:
            reply_count = length - 1 if side == "X" else length  # X moves first.
            replies = random.sample(rest, min(reply_count, len(rest)))
            marks = dict.fromkeys(line, side) | dict.fromkeys(replies, other(side))
            squares = "".join(marks.get(square, EMPTY) for square in range(size.area))
            if not has_line(squares, other(side), size):
                positions.append(Position(size, squares, other(side)))
    return list(dict.fromkeys(positions))


def _random_game(start: Position, random: Random) -> list[Position]:
    """Plays at random until a side can win in one move, and returns the positions."""
    game = [start]
    for move in random.sample(start.empty_squares, len(start.empty_squares)):
        if winning_moves(game[-1], game[-1].to_move):
            break
        game.append(game[-1].play(move))
    return game
