"""What shapes are worth to the look-ahead, as tables for `bytes.translate`.

The numbers were fitted by logistic regression to games that the look-ahead played against itself
on 15×15 with five: the worth to the results, and the urgency to the moves that it chose. Only the
urgencies of an own open four and four-three are set by hand, as such games end too soon to count.
"""

from typing import NamedTuple
from zlib import adler32

from .patterns import FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, THREE


class Weights(NamedTuple):
    """What one empty square counts, if its shapes are the mover's own or the other player's.

    *Worth* scores the position, and *urgency* orders the moves.
    """

    own_worth: int
    other_worth: int
    own_urgency: int
    other_urgency: int


# By the two best shapes that a mark on the square would make. A lead of 100 wins 73% of games.
WEIGHTS = {
    (0, 0): Weights(0, 0, 0, 0),
    (OPEN_TWO, 0): Weights(1, 1, 13, 6),
    (OPEN_TWO, OPEN_TWO): Weights(8, 6, 34, 12),
    (THREE, 0): Weights(4, 4, 18, 9),
    (THREE, OPEN_TWO): Weights(13, 9, 37, 19),
    (THREE, THREE): Weights(13, 15, 42, 22),
    (OPEN_THREE, 0): Weights(17, 12, 41, 33),
    (OPEN_THREE, OPEN_TWO): Weights(32, 25, 58, 42),
    (OPEN_THREE, THREE): Weights(32, 24, 57, 46),
    (OPEN_THREE, OPEN_THREE): Weights(24, 15, 46, 62),
    (FOUR, 0): Weights(26, 26, 38, 34),
    (FOUR, OPEN_TWO): Weights(65, 54, 54, 51),
    (FOUR, THREE): Weights(53, 47, 57, 52),
    (FOUR, OPEN_THREE): Weights(125, 125, 70, 79),
    (OPEN_FOUR, 0): Weights(0, 88, 120, 84),
}
THIRD_SHAPE = Weights(7, 9, 16, 10)
TURN_WORTH = 49  # of being the one to move

# What a square threatens, from the least to the most.
PLAIN_FOUR, STRONG_FOUR, DOUBLE_THREE, FOUR_THREE, WINNING = range(1, 6)


def evaluate(own: bytes, other: bytes) -> int:
    """Scores the shapes for the player to move."""
    # The low half of this checksum is the sum of the bytes, and is much quicker than `sum`.
    own_worth = adler32(own.translate(_OWN_WORTH)) & 0xFFFF
    other_worth = adler32(other.translate(_OTHER_WORTH)) & 0xFFFF
    return TURN_WORTH + own_worth - other_worth


def urgencies(own: bytes, other: bytes) -> bytes:
    """Estimates how likely each square is to be the best move. It is 0 where there is no shape."""
    attack = int.from_bytes(own.translate(_OWN_URGENCY))
    return (attack + int.from_bytes(other.translate(_OTHER_URGENCY))).to_bytes(len(own))


def _best_three_shapes(total: int) -> tuple[int, int, int]:
    """Returns the three best shapes in a square's sum, with 0 for none."""
    if total >= OPEN_FOUR:
        return OPEN_FOUR, 0, 0
    shapes = []
    for shape in (FOUR, OPEN_THREE, THREE, OPEN_TWO):
        count, total = divmod(total, shape)
        shapes += [shape] * count
    first, second, third, *_ = *shapes, 0, 0, 0
    return first, second, third


def _weights(total: int) -> list[int]:
    first, second, third = _best_three_shapes(total)
    return [a + b * bool(third) for a, b in zip(WEIGHTS[first, second], THIRD_SHAPE, strict=True)]


def _threat(total: int) -> int:
    first, second, _ = _best_three_shapes(total)
    if first == FOUR:
        return FOUR_THREE if second == OPEN_THREE else STRONG_FOUR if second else PLAIN_FOUR
    return WINNING if first == OPEN_FOUR else DOUBLE_THREE if second == OPEN_THREE else 0


_OWN_WORTH, _OTHER_WORTH, _OWN_URGENCY, _OTHER_URGENCY = map(
    bytes, zip(*map(_weights, range(256)), strict=True)
)
THREATS = bytes(map(_threat, range(256)))
