"""Whether the engine keeps to its time and its memory."""

from collections.abc import Iterator
from random import Random
from statistics import median

from tictactoe_app.ai import analyse, solve
from tictactoe_app.game import Position, Size, other
from tictactoe_app.game.lines import winning_moves

from .measure import in_new_process, timed
from .players import PLAYERS

BOARDS = [Size(4, 9), Size(5, 12), Size(9, 9, 5), Size(15, 15, 5)]
BOARDS += [Size(19, 19, length) for length in (4, 5, 6, 7, 9, 12, 19)]
MEMORY_SECONDS = 300


def clock() -> None:
    cases = [position for size in BOARDS for position in _random_game(size)]
    searches = {**PLAYERS, "analyse": analyse}
    print(f"{len(cases)} positions of random games, on boards up to 19×19")
    for seconds, names in ((0.1, list(searches)), (1.0, ["engine", "analyse"])):
        for name in names:
            longest = max(timed(searches[name], each, seconds)[1] for each in cases)
            print(f"{name}, budget {seconds} s: at most {longest * 1000:.0f} ms", flush=True)

    times: dict[str, list[float]] = {"forced": [], "proven": []}
    for position in cases:
        result, seconds = timed(solve, position, 1.0)
        if winning_moves(position, other(position.to_move)):
            times["forced"].append(seconds * 1000)
        elif result.value:
            times["proven"].append(seconds * 1000)
    for kind, found in times.items():
        spread = f"median {median(found):.0f} ms, at most {max(found):.0f} ms"
        print(f"{len(found)} {kind} moves, budget 1.0 s: {spread}")


def memory() -> None:
    _, _, baseline = in_new_process(solve, Position.empty(), 1)
    print(f"Baseline, a process that solves 3×3: {baseline:.0f} MB")
    for search, size in ((solve, Size(19, 19, 5)), (analyse, Size(9, 9, 5))):
        _, seconds, megabytes = in_new_process(search, Position.empty(size), MEMORY_SECONDS)
        print(f"{search.__name__}, {size} with 5: {megabytes:.0f} MB, {seconds:.2f} s", flush=True)


def _random_game(size: Size) -> Iterator[Position]:
    """Ever sparser samples of one game, in which each side blocks but otherwise plays at random."""
    chance, position = Random(str(size) + str(size.win_length)), Position.empty(size)
    for number in range(size.area):
        if position.is_over:
            return
        blocks = sorted(winning_moves(position, other(position.to_move)))
        if number in (0, 1, 4, 9, 16, 36, 64, 121, 225) or (blocks and number % 4 == 0):
            yield position
        position = position.play(chance.choice(blocks or position.empty_squares))
