"""Minimax that looks a few moves ahead and then guesses. Start from docs/your-player.md."""

from tictactoe_app.game import calculate_winner as winner_of

DEPTH = 2  # how many moves to look ahead, counting both sides
WIN = 1000


def find_best_move(squares, player, size):
    """`squares` is a list of "X", "O" and "-", row by row. Returns the index to play."""
    choose = max if player == "X" else min
    scores = scores_of_moves(squares, player, size, 1)
    return choose(scores, key=scores.get)


def scores_of_moves(squares, player, size, depth):
    scores = {}
    for move, mark in enumerate(squares):
        if mark == "-":
            squares[move] = player
            scores[move] = minimax(squares, "O" if player == "X" else "X", size, depth)
            squares[move] = "-"
    return scores


def minimax(squares, player, size, depth):
    """The score of the board with `player` to move: high is good for X, and low for O."""
    if winner := winner_of(squares, size):
        return WIN - depth if winner == "X" else depth - WIN
    if "-" not in squares:
        return 0
    if depth == DEPTH:
        return heuristic(squares, size)
    scores = scores_of_moves(squares, player, size, depth + 1).values()
    return max(scores) if player == "X" else min(scores)


def heuristic(squares, size):
    """A guess at the score: a mark is worth more, the nearer it is to the centre."""
    score = 0
    for square, mark in enumerate(squares):
        if mark != "-":
            row, column = divmod(square, size.columns)
            distance = abs(row - (size.rows - 1) / 2) + abs(column - (size.columns - 1) / 2)
            score += (1 if mark == "X" else -1) / (1 + distance)
    return score
