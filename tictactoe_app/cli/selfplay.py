"""`tictactoe selfplay`: a match between two players."""

from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random

import click

from tictactoe_app.ai.decision import counted
from tictactoe_app.ai.self_play import Contestant, play_game
from tictactoe_app.game import Player, Position, Square
from tictactoe_app.game.match import Strategy
from tictactoe_app.game.notation import read_size

from .contestants import FileContestant, StrategyOrFile
from .links import game_link
from .shared import Seconds, in_a_row_option, json_option, print_json, with_progress


@click.command(context_settings={"show_default": True})
@click.argument("size", default="3x3")
@click.option("--games", type=click.IntRange(1), default=10, help="How many games to play.")
@click.option("--x", type=StrategyOrFile(), default="minimax", help="Who plays X, and starts.")
@click.option("--o", type=StrategyOrFile(), default="minimax", help="Who plays O.")
@in_a_row_option
@click.option("--seed", type=int, help="Plays the same games again, unless --seconds is given.")
@click.option("--nodes", type=click.IntRange(1), default=5000, help="Positions searched a move.")
@click.option("--seconds", type=Seconds(), help="Time searched a move, in place of --nodes.")
@click.option("--show", is_flag=True, help="Print each game as it ends, with its link.")
@json_option
def selfplay(
    size: str,
    games: int,
    x: Strategy | Path,
    o: Strategy | Path,
    in_a_row: int | None,
    seed: int | None,
    nodes: int,
    seconds: float | None,
    show: bool,
    as_json: bool,
) -> None:
    """Let the computer play itself, and print the tally.

    SIZE is rows x columns. The games vary among equally good moves. A player is a strategy, or
    a Python file of your own as for `tictactoe check`, which runs with your rights.

    \b
      tictactoe selfplay 4x5 --games 20 --x rules --o minimax --seed 1
      tictactoe selfplay --x mine.py --show
    """
    board = read_size(size).with_win_length(in_a_row)
    seeds = Random(seed)
    wins: Counter[Player | None] = Counter()
    played = []
    with ExitStack() as files:
        players: dict[Player, Contestant] = {
            "X": files.enter_context(FileContestant(x, seed)) if isinstance(x, Path) else x,
            "O": files.enter_context(FileContestant(o, seed)) if isinstance(o, Path) else o,
        }
        numbers = range(1, games + 1)
        # Games that are printed as they end are their own progress bar.
        for number in numbers if show and not as_json else with_progress(numbers, "Playing", games):
            budget = seconds or 1, None if seconds else nodes
            end, moves = play_game(board, players, *budget, seeds.getrandbits(32))
            wins[end.winner] += 1
            if show:
                link = game_link(board, moves, "X", "custom" if isinstance(o, Path) else o)
                played.append(
                    {"moves": moves, "board": str(end), "winner": end.winner, "link": link}
                )
                if not as_json:
                    _print_game(number, end, moves, link)
    failed = {side: p.failed_moves for side, p in players.items() if isinstance(p, FileContestant)}

    if as_json:
        data = {"rows": board.rows, "columns": board.columns, "win_length": board.win_length}
        match = {"x": str(x), "o": str(o), "seed": seed, "games": games}
        tally = {"x_wins": wins["X"], "o_wins": wins["O"], "draws": wins[None]}
        tally |= {f"{side.lower()}_moves_by_rules": count for side, count in failed.items()}
        print_json(data | match | tally | ({"played": played} if show else {}))
        return
    click.echo(f"{board}, {board.win_length} in a row, {counted(games, 'game')}")
    click.echo(f"X ({x}) wins: {wins['X']}\nO ({o}) wins: {wins['O']}\nDraws: {wins[None]}")
    for side, count in failed.items():
        if count:
            click.echo(f"Rules made {counted(count, 'move')} that {side} failed to make.")


def _print_game(number: int, end: Position, moves: list[Square], link: str) -> None:
    click.echo(f"Game {number}: {f'{end.winner} wins' if end.winner else 'draw'}")
    click.echo("Squares played: " + " ".join(map(str, moves)))
    click.echo("\n".join(" ".join(row) for row in end.rows))
    click.echo(link + "\n")
