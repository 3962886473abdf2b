"""Playing strength where little can be proven: against the first release, and a Gomoku program."""

from collections import Counter
from pathlib import Path
from random import Random

from support.solved import read_gomoku_openings, read_gomoku_wins
from tictactoe_app.ai import solve
from tictactoe_app.game import Position, Size

from .measure import timed
from .opponents import Opponent, gomocup, released

SHORT_WIN = 17  # plies
QUICK_SECONDS = 0.25


def threats() -> None:
    cases = [(*timed(solve, position, 1.0), plies) for position, plies in read_gomoku_wins()]
    for name, chosen in (
        ("won positions", cases),
        (f"won in up to {SHORT_WIN} plies", [case for case in cases if case[2] <= SHORT_WIN]),
    ):
        values = Counter(result.value for result, _, _ in chosen)
        wrong = values["draw"] + values["loss"]
        print(f"{len(chosen)} {name}, 1 s each: proven {values['win']}, wrong claims {wrong}")
    nodes = sum(result.nodes for result, _, _ in cases)
    print(f"{nodes / sum(seconds for _, seconds, _ in cases):,.0f} nodes a second")


def against_release(games: int) -> None:
    boards = [list(read_gomoku_openings())]
    boards += [_first_moves(size, games) for size in (Size(7, 7, 4), Size(4, 15))]
    with released(QUICK_SECONDS) as opponent:
        for openings in boards:
            size, score = openings[0].size, _match(openings, games, QUICK_SECONDS, opponent)
            print(f"{size} with {size.win_length}, {QUICK_SECONDS} s each: {score}", flush=True)


def against_gomocup(program: Path | None, games: int) -> None:
    if program is None:
        print("Left out: name a program with --gomocup PATH.")
        return
    for nodes in (1_000, 10_000):
        with gomocup(program.resolve(), nodes) as opponent:
            score = _match(list(read_gomoku_openings()), games, 1.0, opponent)
        print(f"1 s against {program.name} at {nodes:,} nodes: {score}", flush=True)


def _first_moves(size: Size, count: int) -> list[Position]:
    """One random move by each side, since X wins these boards too easily from the centre."""
    chance = Random(str(size))
    pairs = [chance.sample(range(size.area), 2) for _ in range(count)]
    return [Position.empty(size).play(first).play(second) for first, second in pairs]


def _match(openings: list[Position], games: int, seconds: float, opponent: Opponent) -> str:
    """Each opening is played once from each side."""
    tally: Counter[str] = Counter()
    for game in range(games):
        position, side = openings[game // 2 % len(openings)], "XO"[game % 2]
        while not position.is_over:
            if position.to_move == side:
                position = position.play(solve(position, seconds, seed=game).move)
            else:
                position = position.play(opponent(position))
        tally["drawn" if not position.winner else "won" if position.winner == side else "lost"] += 1
    points = (tally["won"] + tally["drawn"] / 2) / games
    return f"{points:.1%} (won {tally['won']}, drawn {tally['drawn']}, lost {tally['lost']})"
