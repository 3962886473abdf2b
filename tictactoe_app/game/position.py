"""A position: the board at one moment, and whose turn it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from .geometry import has_line
from .marks import EMPTY, Player, Square, as_text, other
from .reader import WrittenBoard, read_board, side_named
from .size import CLASSIC, Size, is_between


@dataclass(frozen=True)
class Position:
    """A position never changes. `play` and `resize` return a new one."""

    size: Size
    squares: str  # one character for each square, row by row, such as "XO--X----"
    to_move: Player  # It cannot be counted from the marks, because a resize may remove some.

    def __post_init__(self) -> None:
        if join_squares(self.squares, self.size) != self.squares:
            raise ValueError("A position's squares are one string: Position.parse reads a list.")
        if self.to_move not in ("X", "O"):
            raise ValueError(f"Unknown player {self.to_move!r}: the side to move is X or O.")

    @classmethod
    def empty(cls, size: Size = CLASSIC) -> "Position":
        return cls(size, EMPTY * size.area, "X")

    @classmethod
    def parse(
        cls, text: WrittenBoard, to_move: Player | None = None, win_length: int | None = None
    ) -> "Position":
        """Reads a list, or text such as `XO-/-X-/---`: docs/boards.md has the forms.

        Unless `to_move` or a title says otherwise, O moves only if X has more marks.
        """
        size, squares = read_board(text)
        if to_move is None and isinstance(text, str):
            to_move = side_named(text)
        if to_move is None:
            to_move = "O" if squares.count("X") > squares.count("O") else "X"
        return cls(size.with_win_length(win_length), squares, to_move)

    @property
    def rows(self) -> list[str]:
        width = self.size.columns
        return [self.squares[start : start + width] for start in range(0, self.size.area, width)]

    @property
    def empty_squares(self) -> tuple[Square, ...]:
        return tuple(square for square, mark in enumerate(self.squares) if mark == EMPTY)

    @property
    def has_marks(self) -> bool:
        return any(mark != EMPTY for mark in self.squares)

    @cached_property
    def players_with_a_line(self) -> tuple[Player, ...]:
        """It can be both, after a resize. No edit of `calculate_winner` changes this."""
        players: tuple[Player, ...] = ("X", "O")
        return tuple(each for each in players if has_line(self.squares, each, self.size))

    @property
    def winner(self) -> Player | None:
        players = self.players_with_a_line
        return players[0] if len(players) == 1 else None

    @property
    def is_over(self) -> bool:
        return bool(self.players_with_a_line) or EMPTY not in self.squares

    def require_open(self) -> None:
        """Raises a ValueError if the game is over."""
        if self.is_over:
            result = f"{self.winner} has won" if self.winner else "it is a draw"
            raise ValueError(f"The game is finished: {result}.")

    def play(self, square: Square) -> "Position":
        """Returns the position after the side to move has marked `square`."""
        self.require_open()
        if not is_between(square, 0, self.size.area - 1):
            raise ValueError(
                f"Square {square!r} is off the board: squares are 0 to {self.size.area - 1}."
            )
        if self.squares[square] != EMPTY:
            raise ValueError(f"Square {square} is already taken by {self.squares[square]}.")
        squares = self.squares[:square] + self.to_move + self.squares[square + 1 :]
        return Position(self.size, squares, other(self.to_move))

    def resize(self, rows: int, columns: int) -> "Position":
        """Returns this position with other numbers of rows and columns. In a row stays."""
        return self.with_size(Size(rows, columns, self.size.in_a_row))

    def with_size(self, size: Size) -> "Position":
        """Challenge 7: returns this position on a board of another size.

        Each mark keeps its row and column. Marks outside the new board are cut off, new squares are
        empty, and the same side is to move.
        """
        squares = ""
        for row in self.rows[: size.rows]:
            squares += row[: size.columns].ljust(size.columns, EMPTY)  # cut or pad the row
        squares = squares.ljust(size.area, EMPTY)  # add the new rows, if there are any
        return Position(size, squares, self.to_move)

    def __str__(self) -> str:
        return "/".join(self.rows) + ("/" if self.size.rows == 1 else "")


AnyBoard = Position | WrittenBoard


def as_position(board: AnyBoard) -> Position:
    """Returns `board` if it is a position, and otherwise reads it with `Position.parse`."""
    return board if isinstance(board, Position) else Position.parse(board)


def join_squares(squares: Sequence[str | None], size: Size) -> str:
    """Returns the squares as one string. Raises a ValueError if they do not fit the size."""
    if len(squares) != size.area:
        raise ValueError(f"A {size} board has {size.area} squares of one mark each.")
    return as_text(squares)
