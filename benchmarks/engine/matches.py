"""Whole games: the engine against its own defence, and against OpenSpiel's tree search."""

from collections import Counter

from support.solved import read_solved
from tictactoe_app.game import Player, Position, Size

from .players import engine, mcts

BOARDS = (Size(4, 9), Size(6, 6, 4), Size(9, 9, 5), Size(15, 15, 5))
GAMES = 20
SECONDS = 0.25


def playouts() -> None:
    proven = won = 0
    for start, _, _ in read_solved("solved-positions"):
        if engine(start, 1.0).value == "win":
            position = start
            while not position.is_over:
                position = position.play(engine(position, SECONDS).move)
            proven += 1
            won += position.winner == start.to_move
    print(f"Of {proven} positions proven won, {won} were played out to a win.")


def against_mcts() -> None:
    for size in BOARDS:
        results: dict[Player, Counter[str]] = {"X": Counter(), "O": Counter()}
        for game in range(GAMES):
            side: Player = "O" if game % 2 else "X"
            winner = _play(size, side, seed=game)
            results[side]["drawn" if not winner else "won" if winner == side else "lost"] += 1
        points = sum(tally["won"] + tally["drawn"] / 2 for tally in results.values())
        sides = "; ".join(
            f"as {side} won {tally['won']}, drawn {tally['drawn']}, lost {tally['lost']}"
            for side, tally in results.items()
        )
        print(f"{size} with {size.win_length}: {points / GAMES:.1%} ({sides})", flush=True)


def _play(size: Size, engine_side: Player, seed: int) -> Player | None:
    position = Position.empty(size)
    while not position.is_over:
        player = engine if position.to_move == engine_side else mcts
        position = position.play(player(position, SECONDS, seed).move)
    return position.winner
