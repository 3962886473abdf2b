"""`tictactoe sizes`: which empty boards are won, and which are drawn."""

import json
import os
from functools import partial
from pathlib import Path

import click
from rich.table import Table
from rich.text import Text

from tictactoe_app.ai.experiment import Experiment, Finding, as_grid, investigate, sizes_up_to
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game.size import MAX_SIDE

from .shared import Seconds, console, json_option, print_json, with_progress
from .workers import in_parallel


@click.command(context_settings={"show_default": True})
@click.option("--max", "side", type=click.IntRange(1, MAX_SIDE), default=12, help="Longest side.")
@click.option("--seconds", type=Seconds(), default=10, help="Time to prove each size.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also write the results to this JSON file, as the Board sizes page reads them.",
)
@json_option
def sizes(side: int, seconds: float, output: Path | None, as_json: bool) -> None:
    """Find which board sizes end in a tie, on all cores.

    A line as long as the shorter side wins. Where nothing is proven in time, one game of self-play
    is reported instead.

    \b
      tictactoe sizes --max 12 --seconds 10
    """
    if output and not os.access(output.parent, os.W_OK):
        raise ValueError(f"Cannot write {output}: its folder is missing or read-only.")
    boards = sizes_up_to(side)
    with in_parallel(partial(investigate, limit=Limit(seconds)), boards) as found:
        findings = list(with_progress(found, "Solving", len(boards)))
    findings.sort(key=lambda finding: (finding["rows"], finding["columns"]))
    experiment = Experiment(max=side, seconds=seconds, sizes=findings)

    if output:
        output.write_text(json.dumps(experiment, indent=1) + "\n", encoding="utf-8")
    if as_json:
        print_json(experiment)
        return
    table = Table("", *map(str, range(1, side + 1)), box=None, header_style="dim")
    for rows, row in enumerate(as_grid(experiment), start=1):
        table.add_row(Text(str(rows), "dim"), *map(_cell, row))
    console().print(
        table,
        "Rows down, columns across. X: X wins. =: a draw.",
        "?: not proven, followed by how one self-play game ended.",
        sep="\n",
    )


def _cell(finding: Finding) -> Text:
    ending = str(finding["proven"] or finding["self_play"]).replace("draw", "=")
    if not finding["proven"]:
        return Text(f"?{ending}", "yellow")
    return Text(ending, "" if ending == "=" else "bold blue")
