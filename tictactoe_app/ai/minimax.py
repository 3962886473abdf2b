"""Challenge 5: minimax, step by step as the course describes it."""

from math import inf
from random import Random
from typing import Any

from tictactoe_app.game import (
    CLASSIC,
    Player,
    Position,
    Size,
    Square,
    Value,
    calculate_winner,
    other,
)
from tictactoe_app.game.lines import winning_moves

from .claims import explain_minimax_move
from .decision import Decision, pick
from .memory import Remembered
from .rule_based import in_move_order

# A win for X scores WIN - depth, a win for O scores depth - WIN, and a draw scores 0. So each side
# prefers a quick win and a slow loss. WIN is larger than the number of moves in any game.
WIN = 1000

Squares = list[Any]  # "X", "O", and for an empty square "-" or, as in React, None


@Remembered  # a cache, so that no score is worked out twice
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


def empty_squares(board: Squares) -> list[Square]:
    if not isinstance(board, list):
        raise ValueError("The board must be a list, since minimax makes its moves in it.")
    return [square for square, mark in enumerate(board) if mark not in ("X", "O")]


def by_minimax(position: Position, variety: Random | None = None) -> Decision:
    """Scores every move with `minimax`. X plays the highest score, and O the lowest."""
    x_is_next = position.to_move == "X"
    scores = {}
    for square in position.empty_squares:
        board = list(position.play(square).squares)
        scores[square] = minimax(board, 1, not x_is_next, position.size)

    best_score = max(scores.values()) if x_is_next else min(scores.values())
    best_moves = {square for square in scores if scores[square] == best_score}
    move = _break_tie(position, best_moves, best_score, variety)

    outcomes = {square: meaning(score, position.to_move) for square, score in scores.items()}
    explanation = explain_minimax_move(position, move, best_score, outcomes)
    return Decision(move, explanation, is_spoiler=True)


def _break_tie(
    position: Position, moves: set[Square], score: float, variety: Random | None
) -> Square:
    """Chooses among moves that have the same score, by Challenge 3's move order."""
    value, _ = meaning(score, position.to_move)
    blocks = moves & winning_moves(position, other(position.to_move))
    if value == "loss" and blocks:
        moves = blocks  # A block cannot save this game, but any other move looks like a mistake.
    return pick(in_move_order(position.size, moves), variety)


def meaning(score: float, player: Player) -> tuple[Value, int | None]:
    """Turns a score into a win, a draw or a loss for `player`, and the moves until it happens."""
    if score == 0:
        return "draw", None
    winner = "X" if score > 0 else "O"
    depth = WIN - int(min(abs(score), WIN))
    return ("win" if winner == player else "loss"), depth


def alpha_beta(
    board: Squares,
    depth: int,
    is_maximizing: bool,
    size: Size = CLASSIC,
    alpha: float = -inf,
    beta: float = inf,
) -> float:
    """`minimax`, without the moves that cannot change the choice at the top.

    The Game tree page shows it. The opponent does not use it.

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
