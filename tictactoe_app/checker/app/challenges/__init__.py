"""One module for each challenge. Its `grade` returns the verdict, or raises an EarlyVerdict."""

from . import any_size, minimax, opponent, reset, resize, switch, winner

GRADERS = {
    1: winner.grade,
    2: reset.grade,
    3: opponent.grade,
    4: switch.grade,
    5: minimax.grade,
    6: any_size.grade,
    7: resize.grade,
}
