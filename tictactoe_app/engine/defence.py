"""What can be said about the defence by looking at the attacker's lines, without any search."""

from collections.abc import Iterator

from tictactoe_app.game import Square

from . import tuning
from .grid import Grid
from .pairing import Pairing, pair_twins
from .potential import potential, square_weights, weigh

ANY_MOVE = -1
EVERY_SQUARE = -1


class Defence:
    """The attacker's lines that are left when twins are paired off, weighed square by square.

    *Twins* are two squares that lie on exactly the same lines.
    """

    def __init__(self, grid: Grid, lines: int, squares: list[Square]) -> None:
        self._grid = grid
        self._empty = sum([1 << square for square in squares])
        self._squares = squares
        self.lines, self.twins = pair_twins(grid, grid.live(lines), squares)
        weighted = [(band & self.lines, weight) for band, weight in weigh(grid, lines)]
        self.potential = potential(weighted)
        self.weights = square_weights(weighted, [grid.lines_through[each] for each in squares])

    def holding_move(self) -> Square | None:
        """Returns a move of the defender's that stops the attack for good, if one is found."""
        if not self.lines:
            return ANY_MOVE
        if self.potential < 1:
            return self._squares[self.weights.index(max(self.weights))]
        return next((move for move, _ in self._pairings()), None)

    def attacking_squares(self) -> int:
        """Returns the attacker's moves, without those that are known to fail."""
        if self.potential + max(self.weights, default=0) < 1:
            return 0
        candidates_left = EVERY_SQUARE
        for reply, pairing in self._pairings():
            if reply == ANY_MOVE:
                return 0
            # This reply would complete a pairing, so the attacker has to spoil it now.
            candidates_left &= 1 << reply | self.twins | pairing.essential_squares()
            if not candidates_left:
                break
        return candidates_left

    def _pairings(self) -> Iterator[tuple[Square, Pairing]]:
        """Yields complete pairings, each with the one more mark that the defender needs for it."""
        grid, lines, empty = self._grid, self.lines, self._empty
        lines_a_pair = max(grid.size.win_length - 1, 1)  # at best
        if 2 * lines.bit_count() // lines_a_pair > len(self._squares) + tuning.MAX_PAIRING_GAIN:
            return
        pairing = Pairing(grid, lines, empty, tuning.MAX_PAIRING_GAIN)
        if not pairing.missing:
            yield ANY_MOVE, pairing
        elif pairing.missing <= tuning.MAX_PAIRING_GAIN:
            gains = map(pairing.gain, self._squares)
            ranked = sorted(zip(gains, self.weights, self._squares, strict=True), reverse=True)
            for gain, _, move in ranked[: tuning.MAX_PAIRING_ATTEMPTS]:
                if gain < pairing.missing:
                    break
                attempt = Pairing(grid, lines & ~grid.lines_through[move], empty ^ 1 << move)
                if not attempt.missing:
                    yield move, attempt
