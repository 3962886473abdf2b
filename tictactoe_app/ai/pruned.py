"""Challenge 6: alpha-beta search, one move deeper at a time until the budget is spent."""

import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from tictactoe_app.game import Position, Square

from .rule_based import ranked_moves


def search(
    position: Position, seconds: float, nodes: int | None, stop: Callable[[], bool] | None
) -> Square:
    deadline = time.monotonic() + seconds
    visited = 0

    def score(position: Position, depth: int, alpha: float, beta: float) -> float:
        nonlocal visited
        visited += 1
        is_spent = time.monotonic() > deadline if nodes is None else visited > nodes
        if is_spent or (stop and stop()):
            raise TimeoutError
        if position.winner:
            return -1 - depth
        if position.is_over or depth == 0:
            return 0
        for move in ranked_moves(position):
            alpha = max(alpha, -score(position.play(move), depth - 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    moves = ranked_moves(position)
    best = moves[0]
    with suppress(TimeoutError):
        for depth in range(len(moves)):
            scores = {move: score(position.play(move), depth, -inf, inf) for move in moves}
            best = min(moves, key=scores.__getitem__)
    return best
