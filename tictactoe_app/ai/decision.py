"""The answer of a computer player: a move and the reason for it."""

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
    """Returns the first of some equally good moves, or with `variety` a random one."""
    return variety.choice(equal_moves) if variety else equal_moves[0]
