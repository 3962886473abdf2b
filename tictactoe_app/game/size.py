"""Challenge 6: the size of a board, and how many in a row win on it."""

from dataclasses import dataclass

from .marks import Square

MAX_SIDE = 19


def is_between(number: object, lowest: int, highest: int) -> bool:
    """Returns whether `number` is an int in the range, ends included. True and 3.0 are not."""
    return type(number) is int and lowest <= number <= highest


@dataclass(frozen=True)
class Size:
    rows: int = 3
    columns: int = 3
    # What the user chose, or None for the shorter side. It is kept even while the board is too
    # small for it, so that it applies again when the board grows. The rules use `win_length`.
    in_a_row: int | None = None

    def __post_init__(self) -> None:
        numbers = {"Rows": self.rows, "Columns": self.columns}
        if self.in_a_row is not None:
            numbers["In a row"] = self.in_a_row
        for name, number in numbers.items():
            if not is_between(number, 1, MAX_SIDE):
                raise ValueError(f"{name} must be a whole number from 1 to {MAX_SIDE}.")

    @property
    def area(self) -> int:
        return self.rows * self.columns

    @property
    def longer_side(self) -> int:
        return max(self.rows, self.columns)

    @property
    def win_length(self) -> int:
        """The number of marks in a row that win on this board."""
        if self.in_a_row is None:
            return min(self.rows, self.columns)
        return min(self.in_a_row, self.longer_side)

    def with_win_length(self, in_a_row: int | None) -> "Size":
        """Returns this size with another `in_a_row`. None stands for the shorter side."""
        if in_a_row is not None and not is_between(in_a_row, 1, self.longer_side):
            raise ValueError(
                f"In a row must be a whole number from 1 to {self.longer_side}, "
                "or empty for the shorter side."
            )
        return Size(self.rows, self.columns, in_a_row)

    def square_at(self, row: int, column: int) -> Square:
        """Returns the number of a square. Rows and columns count from 1, as on the page."""
        if not (is_between(row, 1, self.rows) and is_between(column, 1, self.columns)):
            raise ValueError(f"Row {row}, column {column} is not on a {self} board.")
        return (row - 1) * self.columns + column - 1

    def place_of(self, square: Square) -> tuple[int, int]:
        """Returns the row and the column of a square, counted from 1."""
        return square // self.columns + 1, square % self.columns + 1

    def name_of(self, square: Square) -> str:
        return "row {}, column {}".format(*self.place_of(square))

    def __str__(self) -> str:
        return f"{self.rows}×{self.columns}"


CLASSIC = Size(3, 3)
