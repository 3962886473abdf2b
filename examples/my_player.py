"""Minimax that looks a few moves ahead and then guesses. Start from docs/your-player.md."""

from functools import lru_cache

from tictactoe_app import game

DEPTH = 2  # how many moves to look ahead, counting both sides
WIN = 1000


def find_best_move(squares, player, size):
    """`squares` is a list of "X", "O" and "-", row by row. Returns the index to play."""
    scores = scores_of_moves("".join(squares), player, size, 1)
    choose = max if player == "X" else min
    return choose(scores, key=scores.get)


def scores_of_moves(board, player, size, depth):
    opponent = "O" if player == "X" else "X"
    return {
        move: minimax(board[:move] + player + board[move + 1 :], opponent, size, depth)
        for move, mark in enumerate(board)
        if mark == "-"
    }


@lru_cache(maxsize=100_000)  # many orders of moves lead to the same board
def minimax(board, player, size, depth):
    """The score of the board with `player` to move: high is good for X, and low for O."""
    if winner := game.calculate_winner(list(board), size):
        return WIN - depth if winner == "X" else depth - WIN
    if "-" not in board:
        return 0
    if depth == DEPTH:
        return heuristic(board, size)
    scores = scores_of_moves(board, player, size, depth + 1).values()
    return max(scores) if player == "X" else min(scores)


def heuristic(board, size):
    """A guess at the score: a mark is worth more, the nearer it is to the centre."""
    score = 0
    for square, mark in enumerate(board):
        if mark != "-":
            row, column = divmod(square, size.columns)
            distance = abs(row - (size.rows - 1) / 2) + abs(column - (size.columns - 1) / 2)
            score += (1 if mark == "X" else -1) / (1 + distance)
    return score
