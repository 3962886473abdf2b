"""`tictactoe selfplay`: a match between two strategies."""

from collections import Counter
from random import Random

import click

from tictactoe_app.ai.decision import counted
from tictactoe_app.ai.self_play import play_game
from tictactoe_app.game import Player
from tictactoe_app.game.match import STRATEGIES, Strategy
from tictactoe_app.game.notation import read_size

from .shared import Seconds, in_a_row_option, json_option, print_json, with_progress

STRATEGY = click.Choice(STRATEGIES, case_sensitive=False)


@click.command(context_settings={"show_default": True})
@click.argument("size", default="3x3")
@click.option("--games", type=click.IntRange(1), default=10, help="How many games to play.")
@click.option("--x", type=STRATEGY, default="minimax", help="Who plays X, and starts.")
@click.option("--o", type=STRATEGY, default="minimax", help="Who plays O.")
@in_a_row_option
@click.option("--seed", type=int, help="Plays the same games again, unless --seconds is given.")
@click.option("--nodes", type=click.IntRange(1), default=5000, help="Positions searched a move.")
@click.option("--seconds", type=Seconds(), help="Time searched a move, in place of --nodes.")
@click.option("--show", is_flag=True, help="Print each game's moves and final board.")
@json_option
def selfplay(
    size: str,
    games: int,
    x: Strategy,
    o: Strategy,
    in_a_row: int | None,
    seed: int | None,
    nodes: int,
    seconds: float | None,
    show: bool,
    as_json: bool,
) -> None:
    """Let the computer play itself, and print the tally.

    SIZE is rows x columns. The games vary among equally good moves.

    \b
      tictactoe selfplay 4x5 --games 20 --x rules --o minimax --seed 1
    """
    board = read_size(size).with_win_length(in_a_row)
    players: dict[Player, Strategy] = {"X": x, "O": o}
    seeds = Random(seed)
    played = [
        play_game(board, players, seconds or 1, None if seconds else nodes, seeds.getrandbits(32))
        for _ in with_progress(range(games), "Playing", games)
    ]
    wins = Counter(end.winner for end, _ in played)

    if as_json:
        data = {"rows": board.rows, "columns": board.columns, "win_length": board.win_length}
        tally = {"x_wins": wins["X"], "o_wins": wins["O"], "draws": wins[None]}
        shown = [{"moves": moves, "board": str(end), "winner": end.winner} for end, moves in played]
        match = {"x": x, "o": o, "seed": seed, "games": games}
        print_json(data | match | tally | ({"played": shown} if show else {}))
        return
    for number, (end, moves) in enumerate(played if show else [], start=1):
        click.echo(f"Game {number}: {f'{end.winner} wins' if end.winner else 'draw'}")
        click.echo("Squares played: " + " ".join(map(str, moves)))
        click.echo("\n".join(" ".join(row) for row in end.rows) + "\n")
    click.echo(f"{board}, {board.win_length} in a row, {counted(games, 'game')}")
    click.echo(f"X ({x}) wins: {wins['X']}\nO ({o}) wins: {wins['O']}\nDraws: {wins[None]}")
