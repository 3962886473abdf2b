"""Lets a student's file take a side in `tictactoe selfplay`."""

import os
from pathlib import Path
from typing import Any, Self

import click

from tictactoe_app.checker.functions.code import MAX_FATAL_FAILURES
from tictactoe_app.checker.functions.names import PYTHON
from tictactoe_app.checker.hand_ins.imports import SCRIPTS
from tictactoe_app.checker.player_file import PlayerFile
from tictactoe_app.checker.text import printable
from tictactoe_app.game import Position, Size, Square
from tictactoe_app.game.match import STRATEGIES, Strategy
from tictactoe_app.thinking.fallback import by_rules_instead


class StrategyOrFile(click.ParamType[Strategy | Path]):
    name = "player"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{'|'.join(STRATEGIES)}|FILE]"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> Strategy | Path:
        for strategy in STRATEGIES:
            if value.lower() == strategy:
                return strategy
        if value.lower().endswith(PYTHON + SCRIPTS) or os.path.isfile(value):
            return Path(value)
        self.fail(f"{value!r} is not one of {', '.join(STRATEGIES)}, nor a file.", param, ctx)


class FileContestant:
    """A student's file as a player. If it fails, Rules moves, and each cause is printed once."""

    def __init__(self, path: Path, seed: int | None, size: Size, is_trusted: bool) -> None:
        self._file, self._size = PlayerFile(path, seed=seed, is_trusted=is_trusted), size
        self._told: set[str] = set()
        self.failed_moves = 0

    def __enter__(self) -> Self:
        try:
            self._sides = self._file.player(self._size).sides
        except BaseException:
            self._file.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def __call__(self, position: Position) -> Square:
        name = self._file.path
        if position.to_move not in self._sides:
            self._tell("side", f"{name} plays only {self._sides[0]}, and moves as that side would.")
        if self._file.fatal_failures >= MAX_FATAL_FAILURES:
            given_up = f"timed out or crashed {MAX_FATAL_FAILURES} times, and is asked no more"
            self._tell("given up", f"Rules stands in: {name} {given_up}")
        elif failure := (reply := self._file.move(position)).failure:
            cause = f"{failure.kind} {failure.line}"
            self._tell(cause, f"Rules stands in: {name} on {position} {failure}")
        else:
            return reply.square
        self.failed_moves += 1
        return by_rules_instead(position, "").move

    def _tell(self, cause: str, words: str) -> None:
        if cause not in self._told:
            self._told.add(cause)
            click.echo(printable(words), err=True)
