import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.generators import positions
from tictactoe_app.game import Position, Size
from tictactoe_app.game.notation import read_size
from tictactoe_app.game.size_fields import read_field


@pytest.mark.parametrize(
    "text",
    [
        "XO-/-X-/---",
        "xo./.x./...",
        "XO__X____",
        "XO--X----\n",
        "X O -  - X -  - - -",
        "XO-/-X-/---/",
        "\ufeffXO-\r\n-X-\r\n---\r\n",
        "\n| X | O | _ |\n\n| _ | X | _ |\n \n|\t_ | _ |\u00a0_ |\n",
    ],
)
def test_boards_are_read_as_people_type_them(text):
    assert Position.parse(text) == Position(Size(3, 3), "XO--X----", "O")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("XO-/-X/---", "Ragged rows: row 2"),
        ("XO-/-0-/---", "Unknown mark '0'"),
        (" \n", "empty"),
        ("XO--", "nine squares, not 4"),
        ("-" * 20 + "/", "Columns must be"),
        ("-/" * 20, "Rows must be"),
    ],
)
def test_a_bad_board_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text)


def test_the_side_to_move_and_the_win_length_can_be_given():
    assert Position.parse("OO-/---/X--").to_move == "X"
    position = Position.parse("----/----", to_move="O", win_length=4)
    assert (position.to_move, position.size.win_length) == ("O", 4)
    with pytest.raises(ValueError, match="from 1 to 4"):
        Position.parse("----/----", win_length=5)
    with pytest.raises(ValueError, match="Unknown player"):
        Position.parse("----/----", to_move="Z")


@given(positions(max_side=9))
def test_a_written_board_reads_back(position):
    assert Position.parse(str(position), position.to_move, position.size.in_a_row) == position


@given(st.text() | st.text("xXoO-._/| \r\n"))
def test_any_text_is_a_board_with_the_same_marks_or_a_one_line_error(text):
    try:
        position = Position.parse(text)
    except ValueError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert position.squares.count("X") == text.count("x") + text.count("X")


@pytest.mark.parametrize("text", ["4x5", "4X5", "4×5", " 4 x 5 "])
def test_sizes(text):
    assert read_size(text) == Size(4, 5)


@pytest.mark.parametrize("field", ["rows", "columns", "in_a_row"])
@pytest.mark.parametrize("text", ["0", "20", "-1", "3.5", "1e9", "1_0", "²", "9" * 5000])
def test_a_bad_number_says_what_is_allowed(field, text):
    with pytest.raises(ValueError, match="must be a whole number from 1 to"):
        read_field(Size(), field, text)


def test_in_a_row_is_capped_by_a_shrunk_board_and_comes_back():
    shrunk = read_field(Size(3, 6, 5), "columns", "4")
    assert shrunk.win_length == 4
    assert read_field(shrunk, "columns", "6").win_length == 5
    assert read_field(shrunk, "in_a_row", " ").win_length == 3
