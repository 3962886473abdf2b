"""The Easy opponent, which is meant to be beaten."""

from random import Random

from tictactoe_app.game import Position, other
from tictactoe_app.game.lines import winning_moves

from . import wording
from .decision import Decision

CHANCE_TO_BLOCK = 0.75


def by_chance(position: Position, chance: Random | None = None) -> Decision:
    """Takes a win, usually blocks a line, and otherwise plays a random square."""
    chance = chance or Random()
    opponent = other(position.to_move)
    if wins := sorted(winning_moves(position, position.to_move)):
        return Decision(chance.choice(wins), wording.won("Easy"))
    blocks = sorted(winning_moves(position, opponent))
    if blocks and chance.random() < CHANCE_TO_BLOCK:
        return Decision(chance.choice(blocks), wording.blocked("Easy", opponent))
    return Decision(chance.choice(position.empty_squares), "Easy picked a square at random.")
