"""`tictactoe solve`: the value of every square, and the best move."""

import re
import sys
from collections.abc import Iterator
from typing import Literal

import click
from rich.table import Table
from rich.text import Text

from tictactoe_app.advice.wording import in_brief
from tictactoe_app.ai import Result
from tictactoe_app.ai.line import line_from
from tictactoe_app.ai.study import Study, values_and_best
from tictactoe_app.ai.wording import outcome
from tictactoe_app.checker.hand_ins.files import decode
from tictactoe_app.checker.reports.links import position_link
from tictactoe_app.engine.budget import Limit
from tictactoe_app.engine.values import best_squares
from tictactoe_app.game import Position, Square
from tictactoe_app.game.match import Match
from tictactoe_app.game.pasted import read_game

from .shared import Seconds, console, in_a_row_option, json_option, print_json, with_progress

LONGEST_INPUT = 100_000  # bytes; far more than any board
GOMOKU_LENGTH = 5
COLOURS = {"win": "green", "draw": "", "loss": "red", None: "dim"}


class BoardCommand(click.Command):
    """Lets a board start with a dash, where click would take it for an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        def is_board(word: str) -> bool:
            is_option = re.fullmatch(r"--?|--?[a-z][a-z-]*(=.*)?", word)
            return not is_option or bool(re.fullmatch(r"[xo-]{3,}", word))

        spaced = [f" {word}" if word.startswith("-") and is_board(word) else word for word in args]
        return super().parse_args(ctx, spaced)


@click.command(cls=BoardCommand)
@click.argument("board", default="-")
@click.option(
    "--to-move",
    type=click.Choice(["X", "O"], case_sensitive=False),
    help="Whose turn it is.  [default: O only if X has more marks]",
)
@in_a_row_option
@click.option("--seconds", type=Seconds(), default=2, show_default=True, help="Time to think.")
@click.option("--nodes", type=click.IntRange(1), help="Positions to visit, in place of --seconds.")
@json_option
def solve(
    board: str,
    to_move: Literal["X", "O"] | None,
    in_a_row: int | None,
    seconds: float,
    nodes: int | None,
    as_json: bool,
) -> None:
    """Print each square's value, and the best play.

    BOARD is rows of X, O and - with / between them, a grid or a list as a program prints it, or a
    game's link. Without BOARD, standard input is read.

    \b
      tictactoe solve "XO-/-X-/---"
      cat board.txt | tictactoe solve --in-a-row 4 --json
    """
    match = read_game(_read_input() if board == "-" else board, to_move, in_a_row)
    position = match.position
    position.require_open()
    for note in _notes(match):
        click.echo(f"Note: {note}", err=True)
    found, line = _search(position, Limit(seconds, nodes))
    if as_json:
        print_json(_as_data(position, found, line))
    else:
        _print(position, found, line)


def _notes(match: Match) -> Iterator[str]:
    """Yields a warning about each thing that the user may not have meant."""
    size = match.position.size
    x_count, o_count = map(match.position.squares.count, "XO")
    if abs(x_count - o_count) > 1 and match.step_number == 0:  # a resize may cut marks off
        yield f"{x_count} X and {o_count} O could not have come from a game: the sides take turns."
    if size.in_a_row is None and size.win_length > GOMOKU_LENGTH:
        yield (
            f"assuming {size.win_length} in a row, the shorter side. "
            f"For Gomoku, add --in-a-row {GOMOKU_LENGTH}."
        )


def _read_input() -> str:
    if sys.stdin is None or sys.stdin.isatty():
        raise ValueError('Give a board, as in: tictactoe solve "XO-/-X-/---"')
    data = sys.stdin.buffer.read(LONGEST_INPUT + 1)
    if len(data) > LONGEST_INPUT:
        raise ValueError("The input is too long to be a board.")
    try:
        return decode(data)
    except UnicodeDecodeError:
        raise ValueError("The input is not text in UTF-8 or UTF-16.") from None


def _search(position: Position, limit: Limit) -> tuple[Study, list[Square]]:
    """Finds the values, then the best line. The line gets an extra half of the budget."""
    for stage in with_progress(("values", "line"), "Searching", total=2):
        if stage == "values":
            found = values_and_best(position, limit)
        else:
            half = Limit(limit.seconds / 2, limit.nodes and max(1, limit.nodes // 2))
            line = line_from(position, half, first=found.best)
    return found, line


def _as_data(position: Position, found: Study, line: list[Square]) -> dict[str, object]:
    values, best = found

    def entry(square: int, result: Result) -> dict[str, object]:
        row, column = position.size.place_of(square)
        place = {"square": square, "row": row, "column": column}
        return {**place, "value": result.value, "plies": result.plies}

    return {
        "board": str(position),
        "to_move": position.to_move,
        "win_length": position.size.win_length,
        "value": best.value,
        "best_move": entry(best.move, values[best.move]),
        "squares": [entry(square, values[square]) for square in sorted(values)],
        "line": line,
        "link": position_link(position),
    }


def _print(position: Position, found: Study, line: list[Square]) -> None:
    values, best = found
    size, stars = position.size, best_squares(values)

    def cell(square: int) -> Text:
        if square not in values:
            return Text(position.squares[square], "bold")
        result = values[square]
        return Text(in_brief(result) + ("*" if square in stars else ""), COLOURS[result.value])

    columns = range(1, size.columns + 1)
    table = Table("", *map(str, columns), box=None, header_style="dim")
    for row in range(1, size.rows + 1):
        table.add_row(Text(str(row), "dim"), *(cell(size.square_at(row, n)) for n in columns))
    verdict = "at least a draw" if values[best.move].value == "draw" else "not proven"
    if best.value:
        verdict = outcome(position.to_move, best.value, best.plies)
    console().print(
        f"{size}, {size.win_length} in a row, {position.to_move} to move",
        table,
        f"Best move: {size.name_of(best.move)} (square {best.move}): {verdict}",
        Text("W win, D draw, L loss, in so many moves by both sides; ? unknown; * best", "dim"),
        sep="\n",
    )
    if line:
        click.echo(f"Best play (row, column): {_line_in_words(position, line)}")
    click.echo(f"Link: {position_link(position)}")


def _line_in_words(position: Position, line: list[Square]) -> str:
    moves = []
    for square in line:
        moves.append(f"{position.to_move} {position.size.place_of(square)}")
        position = position.play(square)
    return ", ".join(moves) + ("" if position.is_over else ", and no further in the time given")
