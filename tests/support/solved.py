"""Positions with known values, for the engine's tests and its benchmark."""

from functools import reduce
from pathlib import Path

from tictactoe_app.game import Position, Size

DATA = Path(__file__).parents[1] / "data"
FILES = ("solved-positions", "solved-positions-hard")
VALUES = {"W": "win", "D": "draw", "L": "loss"}


def read_solved(name):
    """Each position of a data file, its value, and the value of playing each empty square."""
    for row in (DATA / f"{name}.tsv").read_text().splitlines()[1:]:
        board, win_length, to_move, value, square_values = row.split("\t")
        letters = enumerate(square_values.replace("/", ""))
        values = {square: VALUES[letter] for square, letter in letters if letter in VALUES}
        yield Position.parse(board, to_move, int(win_length)), VALUES[value], values


def read_gomoku_wins():
    """Each position that Rapfi reports won, and the plies that the win takes at most."""
    for row in (DATA / "gomoku-wins.tsv").read_text().splitlines()[1:]:
        board, to_move, win_length, _, plies, _ = row.split("\t")
        yield Position.parse(board, to_move, int(win_length)), int(plies)


def read_gomoku_openings():
    """Even positions on 15×15 with five in a row."""
    for row in (DATA / "gomoku-openings.txt").read_text().splitlines():
        yield reduce(Position.play, map(int, row.split()), Position.empty(Size(15, 15, 5)))
