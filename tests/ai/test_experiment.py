"""The data behind the Board sizes page."""

import pytest

from tictactoe_app.ai import solve
from tictactoe_app.ai.experiment import published, sizes_up_to
from tictactoe_app.game import Position

FINDINGS = {(found["rows"], found["columns"]): found for found in published()["sizes"]}

# 4×8 and longer are from Uiterwijk, Solving Strong and Weak 4-in-a-Row (2019), second-hand.
KNOWN = {(rows, columns): "X" for rows in (1, 2, 3) for columns in range(rows, 13)}
KNOWN |= {(4, columns): "draw" if columns <= 8 else "X" for columns in range(4, 13)}
KNOWN |= {(3, 3): "draw", (5, 5): "draw"}


def test_every_size_has_a_proof_or_a_game_but_not_both():
    assert list(FINDINGS) == [(size.rows, size.columns) for size in sizes_up_to(12)]
    assert all(bool(found["proven"]) != bool(found["self_play"]) for found in FINDINGS.values())


@pytest.mark.parametrize("sides", KNOWN)
def test_every_known_result_is_proven(sides):
    assert FINDINGS[sides]["proven"] == KNOWN[sides]


def test_the_quick_sizes_come_out_the_same_again():
    values = {size: solve(Position.empty(size), nodes=300).value for size in sizes_up_to(12)}
    proven = {size: value for size, value in values.items() if value}
    assert len(proven) >= 55
    for size, value in proven.items():
        assert FINDINGS[size.rows, size.columns]["proven"] == {"win": "X", "draw": "draw"}[value]
