import pytest

from tictactoe_app.ai.self_play import play_with_resizes
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import CLASSIC, Size

MINIMAX = {"X": "minimax", "O": "minimax"}


# From an independent solver: who wins if the resize comes after 0 to 9 moves. = is a draw.
@pytest.mark.parametrize(
    ("size", "winners"),
    [
        (Size(3, 2), "XXXOXXXX=="),
        (Size(3, 4), "XXXXXXX==O"),
        (Size(4, 3), "XXXXXXX=XX"),
        (Size(4, 4), "=========="),
    ],
    ids=str,
)
def test_self_play_ends_as_perfect_play_does_after_a_resize(size, winners):
    games = [play_with_resizes(CLASSIC, {n: size}, MINIMAX, Limit(nodes=5000)) for n in range(10)]
    assert "".join(game[-1].position.winner or "=" for game in games) == winners
    assert [step.move for step in games[9][1:11]] == [4, 0, 2, 6, 3, 5, 8, 1, 7, None]
