"""Hypothesis strategies for the game's nouns."""

from hypothesis import strategies as st

from tictactoe_app.game import Position, Size


@st.composite
def sizes(draw, max_side):
    rows, columns = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    return Size(rows, columns, draw(st.none() | st.integers(1, max(rows, columns))))


@st.composite
def positions(draw, max_side):
    """Any marks at all, since resizing can leave them."""
    size = draw(sizes(max_side))
    marks = st.sampled_from(draw(st.sampled_from(["XO-", "XO----", "XXX-O", "XOOO-"])))
    squares = draw(st.lists(marks, min_size=size.area, max_size=size.area))
    return Position(size, "".join(squares), draw(st.sampled_from("XO")))
