"""Pairings: a defence that needs no search.

Suppose some empty squares are put in pairs, no square twice, so that each of the attacker's
lines holds a whole pair. Whenever the attacker takes one of a pair the defender takes the other,
and no line is ever completed.
"""

from functools import reduce
from operator import or_

from tictactoe_app.game import Square

from .grid import Grid


def pair_twins(grid: Grid, lines: int, squares: list[Square]) -> tuple[int, int]:
    """Pairs off squares that lie on exactly the same lines, which costs the other lines nothing.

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


def merge_into_groups(grid: Grid, lines: int, empty: int) -> list[int]:
    """Returns *groups*: the empty squares common to overlapping lines, which can share a pair."""
    groups: list[int] = []
    line_squares = grid.line_squares
    common = 0
    while lines:  # neighbours along a row, column or diagonal have neighbouring bits
        line = lines.bit_length() - 1
        lines ^= 1 << line
        common &= line_squares[line]
        if common & (common - 1):  # at least two squares
            groups[-1] = common
        else:
            groups.append(common := line_squares[line] & empty)
    return groups


class Pairing:
    """An attempt to give every group of lines two of its squares, by bipartite matching."""

    def __init__(self, grid: Grid, lines: int, empty: int, tolerance: int = 0) -> None:
        """Matches squares to groups, but gives up once more than `tolerance` are missing."""
        self._groups = merge_into_groups(grid, lines, empty)
        self._free = reduce(or_, self._groups, 0)
        self._owners: dict[int, int] = {}  # the group that each square's bit was given to
        self._crowded = 0  # squares that too many groups are after
        self._tried = 0
        self.missing = 2 * len(self._groups) - self._free.bit_count()
        """How many squares short the pairing is. With 0, it is a complete defence."""
        if self.missing <= tolerance:
            self._match(tolerance)

    def gain(self, square: Square) -> int:
        """Estimates by how much a defender's mark on the square would lower `missing`."""
        bit = 1 << square
        if not bit & self._crowded:
            return 0
        return 2 * len([g for g in self._groups if g & bit and g & self._crowded == g]) - 1

    def essential_squares(self) -> int:
        """Returns the squares that a complete pairing needs, however it is rearranged."""
        spare, before = self._free, 0
        while spare != before:
            before = spare
            for bit, group in self._owners.items():
                if group & spare:  # the group can swap this square for a spare one
                    spare |= bit
        return sum(self._owners) & ~spare

    def _match(self, tolerance: int) -> None:
        owners, free, waiting = self._owners, self._free, []
        # Most groups find squares that nobody has yet, above all if the smallest choose first.
        for group in sorted(self._groups * 2, key=int.bit_count):
            if choice := group & free:
                owners[bit := choice & -choice] = group
                free ^= bit
            else:
                waiting.append(group)
        self._free = free

        self.missing = 0
        for group in waiting:
            self._tried = self._crowded
            if not self._give_square(group):
                self._crowded = self._tried
                self.missing += 1
                if self.missing > tolerance:
                    return

    def _give_square(self, group: int) -> bool:
        """Finds the group one more square, perhaps from a group that can take another."""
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
