"""How long a decided game lasts: allow the winner one move, then two, until that is enough."""

from collections.abc import Iterator
from itertools import count

from tictactoe_app.game import Square

from .grid import State
from .proof_numbers import ProofNumberSearch


def fastest_win(prover: ProofNumberSearch, state: State) -> tuple[Square, int]:
    """Returns the best move in a won position, and the plies that the game then lasts."""
    moves = 1
    while (move := prover.winning_move(state, moves)) is None:
        moves += 1
    return move, 2 * moves - 1


def longer_defences(prover: ProofNumberSearch, state: State) -> Iterator[tuple[Square, int]]:
    """Yields ever better moves in a lost position, each with the plies that it is sure to last.

    The last is the best, and its number exact. There are none if every move loses at once.
    """
    for moves in count(1):
        move = prover.saving_move(state, moves)
        if move is None:
            return
        yield move, 2 * (moves + 1)


def plies_until_lost(prover: ProofNumberSearch, state: State) -> int:
    return max((plies for _, plies in longer_defences(prover, state)), default=2)
