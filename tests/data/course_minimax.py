"""Minimax to the course's steps: no pruning, no memory, and all wins score alike."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def calculate_winner(squares):
    for a, b, c in LINES:
        if squares[a] != "-" and squares[a] == squares[b] == squares[c]:
            return squares[a]
    return None


def minimax(board, is_maximizing):
    if winner := calculate_winner(board):
        return 1 if winner == "X" else -1
    if "-" not in board:
        return 0
    scores = scores_of_moves(board, is_maximizing).values()
    return max(scores) if is_maximizing else min(scores)


def scores_of_moves(board, is_maximizing):
    scores = {}
    for square in range(9):
        if board[square] == "-":
            board[square] = "X" if is_maximizing else "O"
            scores[square] = minimax(board, not is_maximizing)
            board[square] = "-"
    return scores


def find_best_move(squares, player):
    scores = scores_of_moves(squares, player == "X")
    return (max if player == "X" else min)(scores, key=scores.get)
