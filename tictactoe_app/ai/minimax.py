"""Challenge 5: minimax, step by step as the course describes it."""

from math import inf

from tictactoe_app.game import CLASSIC, EMPTY, Size, calculate_winner

from .memory import Remembered

# X's win scores WIN - depth, O's win the negative of that, and a draw 0. So each side prefers a
# quick win and a slow loss. No game is long enough to turn the sign.
WIN = 1000


@Remembered
def minimax(board: list[str], depth: int, is_maximizing: bool, size: Size = CLASSIC) -> float:
    """The score of `board` under best play; X is to move if `is_maximizing`."""
    # 1. The end cases.
    winner = calculate_winner(board, size)
    if winner == "X":
        return WIN - depth
    if winner == "O":
        return depth - WIN
    if EMPTY not in board:
        return 0

    # 2. Start from the worst score there is.
    best_score = -inf if is_maximizing else inf

    # 3. For each empty square: make the move, recurse, update the best score, undo the move.
    for square, mark in enumerate(board):
        if mark == EMPTY:
            board[square] = "X" if is_maximizing else "O"
            score = minimax(board, depth + 1, not is_maximizing, size)
            best_score = max(best_score, score) if is_maximizing else min(best_score, score)
            board[square] = EMPTY
    return best_score
