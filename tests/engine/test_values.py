import pytest

from tictactoe_app.ai import Result
from tictactoe_app.engine.values import best_squares, thrown_away

VALUES = {"W": "win", "D": "draw", "L": "loss", "?": None}


def values(text):
    return {
        square: Result(square, VALUES[word[0]], int(word[1:] or 0) or None, 0, 0)
        for square, word in enumerate(text.split())
    }


@pytest.mark.parametrize(
    ("squares", "best"),
    [
        ("W5 W3 D ?", {1}),
        ("W W3 W5", {1}),
        ("W W1 W", {1}),
        ("W D W ?", {0, 2}),
        ("L L2 L", {0, 2}),
        ("L L2 L4 L6", {0, 3}),
        ("L2 L2", {0, 1}),
        ("D L2 D", {0, 2}),
        ("L2 L4", {1}),
        ("D ? L2", set()),
        ("L ? L2", {1}),
    ],
)
def test_the_best_squares(squares, best):
    assert best_squares(values(squares)) == best


@pytest.mark.parametrize(
    ("squares", "lost"),
    [
        ("D W3", "win"),
        ("L2 W3 D", "win"),
        ("L2 D", "draw"),
        ("W5 W3", None),
        ("? W3", None),
        ("L2 ?", None),
    ],
)
def test_only_a_proven_mistake_is_marked(squares, lost):
    assert thrown_away(values(squares), 0) == lost
