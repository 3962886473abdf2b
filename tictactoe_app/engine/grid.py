"""A position as three integers, so that a move updates every line at once.

A *line* is a run of squares just long enough to win. It is *live* for a player until the other
player marks one of its squares, and it *needs* its squares that are still empty.

A set of squares has one bit a square, and a set of lines one bit a line. A player's live lines
are kept in one integer made of *bands*: one set of lines for each number of marks still needed.

    squares      lines                      X's lines        needs 3    needs 2    needs 1
                                                             hgfedcba   hgfedcba   hgfedcba
    0 1 2        a b c   the rows           at the start     11111111   00000000   00000000
    3 4 5        d e f   the columns        after X takes 4  00101101   11010010   00000000
    6 7 8        g h     the diagonals      after O takes 0  00100100   10010010   00000000
                                            after X takes 1  00100100   10000010   00010000

A mark shifts its owner's lines through that square one band down, and wipes the other player's.
"""

from functools import lru_cache
from typing import NamedTuple

from tictactoe_app.game import EMPTY, Position, Size, Square
from tictactoe_app.game.geometry import runs


class State(NamedTuple):
    """A position, seen by the player to move."""

    empty: int
    mine: int
    theirs: int

    def passed(self) -> "State":
        """Returns the state after a pass. That is not legal, but it shows what is threatened."""
        return State(self.empty, self.theirs, self.mine)


class Grid:
    """The lines of one board size, and the arithmetic on them."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.line_squares: list[int] = []
        self.lines_through = [0] * size.area
        # The lines that start or end on a square, if the next line along is on the board too.
        starting, ending = [0] * size.area, [0] * size.area
        for run in runs(size):
            count = len(run) - size.win_length + 1
            for offset in range(count):
                squares = run[offset : offset + size.win_length]
                line = 1 << len(self.line_squares)
                self.line_squares.append(sum(1 << square for square in squares))
                for square in squares:
                    self.lines_through[square] |= line
                starting[squares[0]] |= line if offset < count - 1 else 0
                ending[squares[-1]] |= line if offset > 0 else 0

        self.width = len(self.line_squares)  # of a band, in bits
        self.band = (1 << self.width) - 1
        self._every_band = every_band = sum(1 << self.width * n for n in range(size.win_length))
        self._through = [lines * every_band for lines in self.lines_through]
        self._avoiding = [~lines for lines in self._through]
        self._starting = [lines * every_band for lines in starting]
        self._ending = [lines * every_band for lines in ending]

    def state_of(self, position: Position) -> State:
        empty = 0
        mine = theirs = self.band << self.width * (self.size.win_length - 1)
        for square, mark in enumerate(position.squares):
            if mark == EMPTY:
                empty |= 1 << square
            elif mark == position.to_move:
                mine, theirs = self.advance(mine, square), self.block(theirs, square)
            else:
                mine, theirs = self.block(mine, square), self.advance(theirs, square)
        return State(empty, mine, theirs)

    def play(self, state: State, square: Square) -> State:
        """Returns the state after a move that does not complete a line."""
        empty, mine, theirs = state
        return State(
            empty ^ 1 << square, theirs & self._avoiding[square], self.advance(mine, square)
        )

    def advance(self, lines: int, square: Square) -> int:
        """Returns a player's lines after that player marks the square."""
        touched = lines & self._through[square]
        # If a line starts on this square, the next line along now needs all that it needs, and
        # perhaps more. That one can never be completed first, so forget it. Likewise at the end.
        needless = (touched & self._starting[square]) << 1 | (touched & self._ending[square]) >> 1
        return (lines ^ touched) & ~(needless | needless >> self.width) | touched >> self.width

    def block(self, lines: int, square: Square) -> int:
        """Returns a player's lines after the other player marks the square."""
        return lines & self._avoiding[square]

    def needing(self, lines: int, marks: int) -> int:
        """Returns the set of lines that need exactly so many marks."""
        return lines >> self.width * (marks - 1) & self.band

    def within(self, lines: int, marks: int) -> int:
        """Returns a player's lines, without those that need more than so many marks."""
        return lines & (1 << self.width * marks) - 1 if marks < self.size.win_length else lines

    def only(self, lines: int, line_set: int) -> int:
        """Returns those of a player's lines that are in the set."""
        return lines & line_set * self._every_band

    def live(self, lines: int) -> int:
        """Returns the set of a player's lines, whatever they need."""
        merged = 0
        while lines:
            merged |= lines
            lines >>= self.width
        return merged & self.band

    def squares_on(self, line_set: int) -> int:
        """Returns all the squares, marked or not, of a set of lines."""
        squares = 0
        while line_set:
            line = line_set.bit_length() - 1
            line_set ^= 1 << line
            squares |= self.line_squares[line]
        return squares

    def winning_squares(self, lines: int, empty: int) -> int:
        """Returns the squares on which a player would complete a line."""
        return self.squares_on(lines & self.band) & empty

    def is_dominated(self, square: Square, line_set: int, rivals: int) -> bool:
        """Returns whether one of the `rivals` lies on every line of the set through `square`."""
        lines = self.lines_through[square] & line_set
        while lines and rivals:
            line = lines.bit_length() - 1
            lines ^= 1 << line
            rivals &= self.line_squares[line]
        return rivals != 0


@lru_cache(maxsize=16)
def grid_of(size: Size) -> Grid:
    return Grid(size)


def set_bits(bits: int) -> list[int]:
    """Returns the numbers of the bits that are set, lowest first."""
    numbers = []
    while bits:
        numbers.append(number := bits.bit_length() - 1)
        bits ^= 1 << number
    return numbers[::-1]


def highest_bit(bits: int) -> int:
    """Returns the number of the highest bit that is set."""
    return bits.bit_length() - 1
