"""A board and whose turn it is."""

from dataclasses import dataclass

from .marks import EMPTY, Player, Square, other
from .rules import calculate_winner


@dataclass(frozen=True)
class Position:
    squares: str = EMPTY * 9
    to_move: Player = "X"

    @property
    def empty_squares(self) -> tuple[Square, ...]:
        return tuple(square for square, mark in enumerate(self.squares) if mark == EMPTY)

    @property
    def winner(self) -> Player | None:
        return calculate_winner(self.squares)

    @property
    def is_over(self) -> bool:
        return self.winner is not None or EMPTY not in self.squares

    def play(self, square: Square) -> "Position":
        if self.is_over:
            raise ValueError("The game is finished.")
        if square not in self.empty_squares:
            raise ValueError(f"Square {square} is taken or not on the board.")
        squares = self.squares[:square] + self.to_move + self.squares[square + 1 :]
        return Position(squares, other(self.to_move))
