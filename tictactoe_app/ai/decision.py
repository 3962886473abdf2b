"""What every player needs: `Decision` for its answer, and a way to break a tie."""

from collections.abc import Sequence
from random import Random

from tictactoe_app.game import Square
from tictactoe_app.game.timeline import Decision

__all__ = ["Decision", "pick"]


def pick(equal_moves: Sequence[Square], variety: Random | None) -> Square:
    """Returns the first of some equally good moves, or with `variety` a random one."""
    return variety.choice(equal_moves) if variety else equal_moves[0]
