"""Challenge 6's question: which board sizes still end in a tie?"""

import json
from pathlib import Path
from typing import Literal, TypedDict

from tictactoe_app.engine import solve
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position, Size, Value

PUBLISHED = Path(__file__).with_name("sizes.json")  # `make sizes` writes it; the page reads it
SELF_PLAY_SECONDS = 0.5

Ending = Literal["X", "O", "draw"]


class Finding(TypedDict):
    rows: int
    columns: int
    proven: Ending | None  # under perfect play
    self_play: Ending | None  # how one game ended, where nothing is proven


class Experiment(TypedDict):
    max: int
    seconds: float
    sizes: list[Finding]  # with rows <= columns: turning a board changes nothing


def sizes_up_to(side: int) -> list[Size]:
    return [Size(rows, columns) for rows in range(1, side + 1) for columns in range(rows, side + 1)]


def investigate(size: Size, limit: Limit) -> Finding:
    """Tries to prove the result of an empty board, without the opening book."""
    return finding_for(size, solve(Position.empty(size), **limit._asdict()).value, limit)


def finding_for(size: Size, value: Value | None, limit: Limit) -> Finding:
    """Turns the value that was proven for X into a finding. With no value, it plays one game."""
    finding = Finding(rows=size.rows, columns=size.columns, proven=None, self_play=None)
    if value:
        finding["proven"] = "X" if value == "win" else "O" if value == "loss" else "draw"
    else:
        position = Position.empty(size)
        while not position.is_over:
            position = position.play(solve(position, min(limit.seconds, SELF_PLAY_SECONDS)).move)
        finding["self_play"] = position.winner or "draw"
    return finding


def as_grid(experiment: Experiment) -> list[list[Finding]]:
    """Returns the findings as a table, with one for every number of rows and of columns."""
    by_sides = {(found["rows"], found["columns"]): found for found in experiment["sizes"]}
    sides = range(1, experiment["max"] + 1)
    return [
        [by_sides[min(rows, columns), max(rows, columns)] for columns in sides] for rows in sides
    ]


def published() -> Experiment:
    """Returns the results that the Board sizes page shows."""
    experiment: Experiment = json.loads(PUBLISHED.read_text(encoding="utf-8"))
    return experiment
