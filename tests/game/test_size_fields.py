import pytest

from tictactoe_app.game import Size
from tictactoe_app.game.size_fields import nudge_field, read_field


@pytest.mark.parametrize(
    ("size", "field", "by", "typed", "nudged"),
    [
        (Size(3, 3), "rows", 1, None, Size(4, 3)),
        (Size(3, 3), "rows", 1, "10", Size(11, 3)),
        (Size(3, 3), "columns", -1, "20", Size(3, 19)),
        (Size(5, 6), "in_a_row", 1, None, Size(5, 6, 6)),
        (Size(5, 6, 6), "in_a_row", -1, None, Size(5, 6)),
        (Size(5, 6, 4), "in_a_row", 1, None, Size(5, 6)),
        (Size(5, 6, 6), "in_a_row", 1, None, Size(5, 6)),
        (Size(5, 6, 1), "in_a_row", -1, None, Size(5, 6)),
        (Size(5, 6, 2), "in_a_row", -1, "", Size(5, 6, 4)),
    ],
)
def test_a_nudge(size, field, by, typed, nudged):
    assert nudge_field(size, field, by, typed) == nudged


@pytest.mark.parametrize("typed", ["", "0", "ten", "19"])
def test_a_nudge_from_nonsense_or_off_the_board_is_refused(typed):
    with pytest.raises(ValueError, match="Rows must be"):
        nudge_field(Size(), "rows", 1, typed)


def test_a_capped_length_that_is_entered_becomes_the_chosen_one():
    assert read_field(Size(3, 3, 5), "in_a_row", "3") == Size(3, 3, 3)
    assert read_field(Size(3, 3, 5), "in_a_row", "Auto") == Size(3, 3)
