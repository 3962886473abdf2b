"""A copy of minimax.py's two searches for the tests to edit, so that the real file can change."""

from math import inf
from typing import Any

from tictactoe_app.ai.memory import Remembered
from tictactoe_app.game import CLASSIC, Size, Square, calculate_winner

WIN = 1000

Squares = list[Any]


@Remembered
def minimax(board: Squares, depth: int, is_maximizing: bool, size: Size = CLASSIC) -> float:
    """The score of `board` under best play; X is to move if `is_maximizing`."""
    # 1. The end cases.
    winner = calculate_winner(board, size)
    if winner == "X":
        return WIN - depth
    if winner == "O":
        return depth - WIN
    if not empty_squares(board):
        return 0

    # 2. Start from the worst score there is.
    best_score = -inf if is_maximizing else inf

    # 3. For each empty square: make the move, recurse, update the best score, undo the move.
    for square in empty_squares(board):
        empty = board[square]
        board[square] = "X" if is_maximizing else "O"
        score = minimax(board, depth + 1, not is_maximizing, size)
        best_score = max(best_score, score) if is_maximizing else min(best_score, score)
        board[square] = empty
    return best_score


def alpha_beta(
    board: Squares,
    depth: int,
    is_maximizing: bool,
    size: Size = CLASSIC,
    alpha: float = -inf,
    beta: float = inf,
) -> float:
    """`minimax`, without the moves that cannot change the choice at the top.

    Higher up, X can already get `alpha` and O can get `beta`. A result between the two is exact.
    Any other is a bound: the true score lies there, or further out.
    """
    winner = calculate_winner(board, size)
    if winner == "X":
        return WIN - depth
    if winner == "O":
        return depth - WIN
    if not empty_squares(board):
        return 0

    best_score = -inf if is_maximizing else inf
    for square in empty_squares(board):
        empty = board[square]
        board[square] = "X" if is_maximizing else "O"
        score = alpha_beta(board, depth + 1, not is_maximizing, size, alpha, beta)
        best_score = max(best_score, score) if is_maximizing else min(best_score, score)
        board[square] = empty

        # The cut: the other side can do as well higher up, so it never lets the game come here.
        alpha, beta = (max(alpha, score), beta) if is_maximizing else (alpha, min(beta, score))
        if alpha >= beta:
            break
    return best_score


def empty_squares(board: Squares) -> list[Square]:
    if not isinstance(board, list):
        raise ValueError("The board must be a list, since minimax makes its moves in it.")
    return [square for square, mark in enumerate(board) if mark not in ("X", "O")]
