"""What a computer player answers."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tictactoe_app.game import Square

from .wording import counted as counted
from .wording import outcome as outcome


class Decision(NamedTuple):
    move: Square
    explanation: str


def pick(equal_moves: Sequence[Square], variety: Random | None) -> Square:
    """The first of some equally good moves, or with `variety` any of them."""
    return variety.choice(equal_moves) if variety else equal_moves[0]
