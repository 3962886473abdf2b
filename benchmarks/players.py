"""Medium against the other players: `python -m benchmarks.players`."""

import argparse
from collections import Counter
from statistics import median
from time import process_time

from tictactoe_app.ai import find_best_move
from tictactoe_app.ai.self_play import play_with_resizes
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Player, Size, other
from tictactoe_app.game.match import Strategy

BOARDS = (Size(7, 7, 4), Size(15, 15, 5))
LARGEST = Size(19, 19, 5)


def match(size: Size, opponent: Strategy, games: int, seconds: float) -> None:
    """Medium has X in half of the games. A draw is half a point."""
    results: Counter[str] = Counter()
    for game in range(games):
        side: Player = "O" if game % 2 else "X"
        players = {side: "medium", other(side): opponent}
        end = play_with_resizes(size, {}, players, Limit(seconds), game)[-1].position
        results["drawn" if not end.winner else "won" if end.winner == side else "lost"] += 1
    score = (results["won"] + results["drawn"] / 2) / games
    tally = ", ".join(f"{result} {results[result]}" for result in ("won", "drawn", "lost"))
    print(f"{size} with {size.win_length} against {opponent}: {score:.1%} ({tally})", flush=True)


def time_for_a_move() -> None:
    """On the positions of Medium's games against itself, beside Rules on the same ones."""
    positions = []
    for seed in range(10):
        history = play_with_resizes(LARGEST, {}, {"X": "medium", "O": "medium"}, Limit(), seed)
        positions += [step.position for step in history[:-1]]
    for strategy in ("medium", "rules"):
        times = []
        for position in positions:
            started = process_time()
            find_best_move(position, strategy)
            times.append(1000 * (process_time() - started))
        spread = f"median {median(times):.1f} ms, at most {max(times):.1f} ms"
        print(f"{strategy} on {len(positions)} positions of {LARGEST}: {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="against Minimax; others get 5 times")
    parser.add_argument("--seconds", type=float, default=1.0, help="for a move of Minimax")
    options = parser.parse_args()
    time_for_a_move()
    for size in BOARDS:
        match(size, "easy", 5 * options.games, options.seconds)
        match(size, "rules", 5 * options.games, options.seconds)
        match(size, "minimax", options.games, options.seconds)


if __name__ == "__main__":
    main()
