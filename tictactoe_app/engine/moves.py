"""Decides a position without a search, or else lists the few moves that are worth one.

The question is always whether one player, the *attacker*, can force a line. The other player,
the *defender*, is content with a draw, but may use threats to get it.
"""

from typing import NamedTuple

from tictactoe_app.game import Square

from .defence import EVERY_SQUARE, Defence
from .forcing import UNLIMITED, ForcingSearch
from .grid import Grid, State
from .potential import square_weights, weigh


class Candidate(NamedTuple):
    move: Square
    priority: float
    """An estimate of how good the move is. Positive."""
    attack_strength: float
    """An estimate of how strong the attack is after it. Positive."""


def examine(
    grid: Grid,
    forcing: ForcingSearch,
    state: State,
    squares: list[Square],
    attacking: bool,
    horizon: int,
) -> Square | list[Candidate]:
    """Returns a move that is sure to succeed, or else the candidates, best first: none if all fail.

    Neither player may have a win in one. `squares` are the empty squares on live lines, and
    `horizon` is the number of moves that the attacker has left.
    """
    if win := forcing.find_win(state, horizon if attacking else UNLIMITED):
        return win.move

    attacker, defender = (state.mine, state.theirs) if attacking else (state.theirs, state.mine)
    defence = Defence(grid, attacker, squares)
    zone = EVERY_SQUARE
    if attacking:
        zone = defence.attacking_squares()
        if not zone:
            return []
    elif (move := defence.holding_move()) is not None:
        return move

    # If passing would lose to forcing moves, so does every move that leaves it intact.
    if win := forcing.find_win(state.passed(), UNLIMITED if attacking else horizon):
        zone &= win.zone

    allowed = [each for each in zip(squares, defence.weights, strict=True) if zone >> each[0] & 1]
    crossings = [grid.lines_through[square] for square, _ in allowed]
    # Lines that twins have stopped count for less, but still offer the attacker forcing moves.
    attack_weights = square_weights(weigh(grid, attacker), crossings)
    counter_weights = square_weights(weigh(grid, defender), crossings)
    counter_worth = 1.0 if attacking else 1.5
    ranked = sorted(
        [
            (weight + attack + counter_worth * counter, square, weight)
            for (square, weight), attack, counter in zip(
                allowed, attack_weights, counter_weights, strict=True
            )
        ],
        reverse=True,
    )

    live = grid.live(attacker | defender)
    candidates = []
    kept = 0
    for priority, square, weight in ranked:
        if not grid.is_dominated(square, live, kept):
            kept |= 1 << square
            attack_strength = defence.potential + (weight if attacking else 0.5 - weight)
            candidates.append(Candidate(square, priority, attack_strength))
    return candidates
