"""The computer's move together with what it says about it."""

from tictactoe_app.ai import find_best_move


def decide(board, strategy="minimax", nodes=None):
    decisions = []
    find_best_move(board, strategy, nodes=nodes, on_decision=decisions.append)
    return decisions.pop()


def replied(match, nodes=None):
    """The match after Minimax's move."""
    decision = decide(match.position, nodes=nodes)
    return match.move(decision.move, decision)
