"""The positions that a file is given, and for a player the verdict on every move."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from typing import Literal, get_args

from tictactoe_app.ai.engine import analyse
from tictactoe_app.game import CLASSIC, EMPTY, Player, Position, Size, other
from tictactoe_app.game.lines import winning_moves
from tictactoe_app.game.rules import has_line

from .verdicts import BadMove, Verdicts, by_proof, by_the_rules, solved

SIDES: tuple[Player, ...] = ("X", "O")
PROOF_NODES = 2000  # for one random position; a node budget proves the same on any machine
SAMPLE = 200  # random positions, unless told
SAMPLE_SQUARES = 5000  # in all of them: a larger board gets fewer, since each proof costs more
LAST_MOVES = 10  # of a random game, among which a position is chosen; earlier ones defy proof
TRIES = 10  # random games to play for one position

Questions = dict[Position, Verdicts]
# Wraps a long loop, given its items and what it does, as a progress bar would.
Progress = Callable[[Sequence[Position], str], Iterable[Position]]


def quietly(positions: Sequence[Position], _: str) -> Iterable[Position]:
    return positions


def is_classic(size: Size) -> bool:
    return (size.rows, size.columns, size.win_length) == (3, 3, 3)


@dataclass(frozen=True)
class Exam:
    size: Size = CLASSIC
    sides: tuple[Player, ...] = SIDES
    against: Literal["perfect", "rules"] = "perfect"
    sample: int | None = None  # how many positions, where there are too many to try them all
    seed: int = 1

    @property
    def is_complete(self) -> bool:
        return self.size.area <= CLASSIC.area

    def asks(self, position: Position) -> bool:
        return not position.is_over and position.to_move in self.sides

    def verdicts(self, position: Position) -> Verdicts:
        if self.against == "rules":
            return by_the_rules(position)
        values = solved(position) if self.is_complete else analyse(position, nodes=PROOF_NODES)
        return by_proof(position, values)


@cache
def questions_of(exam: Exam, progress: Progress) -> Questions:
    if exam.is_complete:
        return {each: exam.verdicts(each) for each in all_positions(exam.size) if exam.asks(each)}

    chance = Random(exam.seed)
    questions: Questions = {}
    sample = exam.sample or min(SAMPLE, SAMPLE_SQUARES // exam.size.area)
    for start in progress([Position.empty(exam.size)] * sample, "Solving"):
        questions |= _random_question(exam, start, chance, questions)
    # The fullest first: a player that is too slow for the emptier ones still gets a report.
    return dict(sorted(questions.items(), key=lambda item: len(item[0].empty_squares)))


def _random_question(exam: Exam, start: Position, chance: Random, known: Questions) -> Questions:
    """Returns a position, if possible one in which a bad move can be proven. Most allow none."""
    question = {}
    for _ in range(TRIES):
        game = filter(exam.asks, _random_game(start, chance)[-LAST_MOVES:])
        if fresh := [position for position in game if position not in known]:
            position = chance.choice(fresh)
            question = {position: exam.verdicts(position)}
            if set(question[position].values()) & set(get_args(BadMove)):
                break
    return question


@cache
def all_positions(size: Size) -> Sequence[Position]:
    """Every position that can arise in a game, those with the fewest marks first."""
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
    """The last open positions of some random games, the fullest first. Most have a win in one."""
    chance = Random(0)
    games = [_random_game(Position.empty(size), chance) for _ in range(24)]
    late = dict.fromkeys(game[-1 - game[-1].is_over] for game in games)
    return sorted(late, key=lambda position: len(position.empty_squares))


@cache
def winner_positions(size: Size) -> Sequence[Position]:
    """All of them, or else each line for each side, each that wraps an edge, and late ones."""
    if size.area <= CLASSIC.area:
        return all_positions(size)
    chance, length, width = Random(0), size.win_length, size.columns
    positions = [Position.empty(size), *late_positions(size)]
    strides = sorted({1, width - 1, width, width + 1} - {0})
    for first, stride, side in product(range(size.area), strides, SIDES):
        line = range(first, size.area, stride)[:length]
        rest = [square for square in range(size.area) if square not in line]
        if len(line) == length:
            replies = chance.sample(rest, min(length - (side == "X"), len(rest)))
            marks = dict.fromkeys(line, side) | dict.fromkeys(replies, other(side))
            squares = "".join(marks.get(square, EMPTY) for square in range(size.area))
            if not has_line(squares, other(side), size):
                positions.append(Position(size, squares, other(side)))
    return list(dict.fromkeys(positions))


def _random_game(start: Position, chance: Random) -> list[Position]:
    """Plays at random up to the first win in one, since nearly all later positions have one."""
    game = [start]
    for move in chance.sample(start.empty_squares, len(start.empty_squares)):
        if winning_moves(game[-1], game[-1].to_move):
            break
        game.append(game[-1].play(move))
    return game
