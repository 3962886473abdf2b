"""Pairings: a defence that needs no search.

Suppose some empty squares are put in pairs, no square twice, so that each of the attacker's
lines holds a whole pair. Whenever the attacker takes one of a pair the defender takes the other,
and no line is ever completed.
"""

from tictactoe_app.game import Square

from .grid import Grid


def pair_twins(grid: Grid, lines: int, squares: list[Square]) -> tuple[int, int]:
    """Pair off squares that lie on exactly the same lines, which costs the other lines nothing.

    Returns the lines that are still to be stopped, and the squares that were paired.
    """
    through = grid.lines_through
    paired = 0
    while True:
        before = lines
        square_on: dict[int, Square] = {}
        for square in squares:
            if crossing := through[square] & lines:
                if crossing in square_on:
                    lines ^= crossing
                    paired |= 1 << square | 1 << square_on[crossing]
                else:
                    square_on[crossing] = square
        if lines == before:  # otherwise fewer lines are left, and there may be new twins
            return lines, paired


class Pairing:
    """An attempt to give every line a pair, by bipartite matching.

    Overlapping lines can share a pair, so they are first merged into *groups*. A group is the set
    of empty squares common to its lines, and it must be given two of them.
    """

    def __init__(self, grid: Grid, lines: int, empty: int, tolerance: int = 0) -> None:
        """Match squares to groups, but give up once more than `tolerance` are missing."""
        self._groups: list[int] = []
        self._free = 0
        self._owners: dict[int, int] = {}  # the group that each square's bit was given to
        self._crowded = 0  # squares that too many groups are after
        self._tried = 0
        self._merge_into_groups(grid, lines, empty)
        self.missing = 2 * len(self._groups) - self._free.bit_count()
        """How many squares short the pairing is. With 0, it is a complete defence."""
        if self.missing <= tolerance:
            self._match(tolerance)

    def relief(self, square: Square) -> int:
        """By how much, roughly, a defender's mark on the square would lower `missing`."""
        bit = 1 << square
        if not bit & self._crowded:
            return 0
        return 2 * len([g for g in self._groups if g & bit and g & self._crowded == g]) - 1

    def essential_squares(self) -> int:
        """The squares of a complete pairing that it could not do without, even if rearranged."""
        spare, before = self._free, 0
        while spare != before:
            before = spare
            for bit, group in self._owners.items():
                if group & spare:  # the group can swap this square for a spare one
                    spare |= bit
        return sum(self._owners) & ~spare

    def _merge_into_groups(self, grid: Grid, lines: int, empty: int) -> None:
        groups, line_squares = self._groups, grid.line_squares
        common = squares = 0
        while lines:  # neighbours along a row, column or diagonal have neighbouring bits
            line = lines.bit_length() - 1
            lines ^= 1 << line
            needed = line_squares[line] & empty
            squares |= needed
            common &= needed
            if common.bit_count() >= 2:
                groups[-1] = common
            else:
                groups.append(common := needed)
        self._free = squares

    def _match(self, tolerance: int) -> None:
        self.missing = 0
        for group in self._groups * 2:
            self._tried = self._crowded
            if not self._give_square(group):
                self._crowded = self._tried
                self.missing += 1
                if self.missing > tolerance:
                    return

    def _give_square(self, group: int) -> bool:
        """Find the group one more square, if need be from a group that can take another."""
        if free := group & self._free:
            bit = 1 << free.bit_length() - 1
            self._free ^= bit
            self._owners[bit] = group
            return True
        taken = group & ~self._tried
        self._tried |= taken
        while taken:
            bit = taken & -taken
            taken ^= bit
            if self._give_square(self._owners[bit]):
                self._owners[bit] = group
                return True
        return False
