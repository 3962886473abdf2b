"""`tictactoe selfplay`: a match between two players."""

import re
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Any

import click

from tictactoe_app.ai.self_play import Contestant, play_with_resizes
from tictactoe_app.ai.wording import counted
from tictactoe_app.checker.hand_ins.imports import is_script
from tictactoe_app.checker.text import printable
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Player, Size
from tictactoe_app.game.match import Match, Opponent, Strategy
from tictactoe_app.game.notation import read_size
from tictactoe_app.game.pasted import address_of
from tictactoe_app.game.timeline import History

from .contestants import FileContestant, StrategyOrFile
from .shared import (
    Seconds,
    check_trust,
    in_a_row_option,
    json_option,
    print_json,
    trust_option,
    with_progress,
)


class Resize(click.ParamType[tuple[int, Size]]):
    name = "move:size"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, Size]:
        if not (parts := re.fullmatch(r"\s*([0-9]{1,3})\s*:(.*)", value)):
            self.fail(f"{value!r} is not a number of moves and a size, as 4:3x4.", param, ctx)
        return int(parts[1]), read_size(parts[2])


@click.command(context_settings={"show_default": True})
@click.argument("size", default="3x3")
@click.option("--games", type=click.IntRange(1), default=10, help="How many games to play.")
@click.option("--x", type=StrategyOrFile(), default="minimax", help="Who plays X, and starts.")
@click.option("--o", type=StrategyOrFile(), default="minimax", help="Who plays O.")
@in_a_row_option
@click.option("--resize", type=Resize(), multiple=True, help="Resizes after that move; repeatable.")
@click.option("--seed", type=int, help="Plays the same games again, unless --seconds is given.")
@click.option("--nodes", type=click.IntRange(1), default=5000, help="Positions searched a move.")
@click.option("--seconds", type=Seconds(), help="Time searched a move, in place of --nodes.")
@click.option("--show", is_flag=True, help="Print each game as it ends, with its link.")
@trust_option
@json_option
def selfplay(
    size: str,
    games: int,
    x: Strategy | Path,
    o: Strategy | Path,
    in_a_row: int | None,
    resize: tuple[tuple[int, Size], ...],
    seed: int | None,
    nodes: int,
    seconds: float | None,
    show: bool,
    is_trusted: bool,
    as_json: bool,
) -> None:
    """Let the computer play itself, and print the tally.

    SIZE is rows x columns. The games vary among equally good moves. A player is a strategy, or
    a file of your own as for `tictactoe check`.

    \b
      tictactoe selfplay 4x5 --games 20 --x rules --o minimax --seed 1
      tictactoe selfplay 3x3 --resize 4:3x4
      tictactoe selfplay --x mine.py --show
    """
    if is_trusted:  # JavaScript on the other side stays in the sandbox.
        check_trust(
            [each for each in (x, o) if isinstance(each, Path) and not is_script(each.name)]
        )
    board = read_size(size).with_win_length(in_a_row)
    # As on the page, In a row stays as it was chosen, and a resize replaces one just before it.
    resizes = {
        after: Size(to.rows, to.columns, in_a_row) for after, to in sorted(dict(resize).items())
    }
    limit, seeds = Limit(seconds) if seconds else Limit(nodes=nodes), Random(seed)
    wins: Counter[Player | None] = Counter()
    missed: Counter[int] = Counter()  # games that ended before each resize
    played = []
    with ExitStack() as files:
        chosen: dict[Player, Strategy | Path] = {"X": x, "O": o}
        players: dict[Player, Contestant] = {
            side: files.enter_context(FileContestant(p, seed, board, is_trusted))
            if isinstance(p, Path)
            else p
            for side, p in chosen.items()
        }
        numbers = range(1, games + 1)
        # Games that are printed as they end are their own progress bar.
        for number in numbers if show and not as_json else with_progress(numbers, "Playing", games):
            history = play_with_resizes(board, resizes, players, limit, seeds.getrandbits(32))
            end, moves = history[-1].position, [s.move for s in history if s.move is not None]
            wins[end.winner] += 1
            missed.update(after for after in resizes if after > len(moves))
            if show:
                opponent: Opponent = "custom" if isinstance(o, Path) else o
                link = address_of(Match(history, len(history) - 1, opponent=opponent))
                played.append(
                    {"moves": moves, "board": str(end), "winner": end.winner, "link": link}
                )
                if not as_json:
                    _print_game(number, history, link)
    failed = {side: p.failed_moves for side, p in players.items() if isinstance(p, FileContestant)}

    if as_json:
        data = {"rows": board.rows, "columns": board.columns, "win_length": board.win_length}
        match = {"x": str(x), "o": str(o), "seed": seed, "games": games}
        tally = {"x_wins": wins["X"], "o_wins": wins["O"], "draws": wins[None]}
        tally |= {f"{side.lower()}_moves_by_rules": count for side, count in failed.items()}
        resized = [
            {"after": after, "rows": to.rows, "columns": to.columns, "games": games - missed[after]}
            for after, to in resizes.items()
        ]
        extras = ({"resizes": resized} if resizes else {}) | ({"played": played} if show else {})
        print_json(data | match | tally | extras)
        return
    click.echo(f"{board}, {board.win_length} in a row, {counted(games, 'game')}")
    for after, to in resizes.items():
        early_ends = f" ({counted(missed[after], 'game')} ended before)" if missed[after] else ""
        click.echo(f"After move {after}: {to}, {to.win_length} in a row{early_ends}")
    for side, player in chosen.items():
        click.echo(f"{side} ({printable(player)}) wins: {wins[side]}")
    click.echo(f"Draws: {wins[None]}")
    for side, count in failed.items():
        if count:
            click.echo(f"Rules made {counted(count, 'move')} that {side} failed to make.")


def _print_game(number: int, history: History, link: str) -> None:
    end = history[-1].position
    steps = (f"({s.position.size})" if s.move is None else str(s.move) for s in history[1:])
    click.echo(f"Game {number}: {f'{end.winner} wins' if end.winner else 'draw'}")
    click.echo("Squares played: " + " ".join(steps))
    click.echo("\n".join(" ".join(row) for row in end.rows))
    click.echo(link + "\n")
