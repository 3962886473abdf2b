"""The Game tree page's views, with no server."""

import pickle

from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position, Size
from tictactoe_app.tree.views.page import tree_view

SIXTEEN = "OOX/X--/OX-"  # boards in its tree


def view_of(link, query=""):
    """As it comes back from the pool."""
    return pickle.loads(pickle.dumps(tree_view(link, query, Limit())))


def crowded_19x19(empty):
    """With no line, and only these squares empty."""
    marks = ("XO"[(column // 2 + row) % 2] for row in range(19) for column in range(19))
    squares = "".join("-" if square in empty else mark for square, mark in enumerate(marks))
    return Position(Size(19, 19, 5), squares, "X")


def boards(view):
    return {board.line: board for row in view.rows for board in row.boards}


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")
