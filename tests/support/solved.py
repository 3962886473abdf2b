"""Positions that were solved exactly, for the engine's tests and its benchmark."""

from pathlib import Path

from tictactoe_app.game import Position

FILES = ("solved-positions", "solved-positions-hard")
VALUES = {"W": "win", "D": "draw", "L": "loss"}


def read_solved(name):
    """Each position of a data file, its value, and the value of playing each empty square."""
    path = Path(__file__).parents[1] / "data" / f"{name}.tsv"
    for row in path.read_text().splitlines()[1:]:
        board, win_length, to_move, value, square_values = row.split("\t")
        letters = enumerate(square_values.replace("/", ""))
        values = {square: VALUES[letter] for square, letter in letters if letter in VALUES}
        yield Position.parse(board, to_move, int(win_length)), VALUES[value], values
