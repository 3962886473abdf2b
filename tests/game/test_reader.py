import json
import re
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.board_layouts import random_layout, random_rows
from support.board_styles import STYLES, TYPED
from tictactoe_app.game import CLASSIC, Position
from tictactoe_app.game.reader import read_board

DATA = Path(__file__).parents[1] / "data"
# Each has the board that it means, or else null and perhaps the cause that the message must name.
FORMS = [
    form
    for name in ("typed-boards.json", "printed-boards.json")
    for form in json.loads((DATA / name).read_text(encoding="utf-8"))
]
# The positions that a layout writes just as it would another board.
UNCLEAR = {
    "a Markdown table": "[XO]{9}",  # its rule may be an empty row
    "nine characters, with spaces for empty": "[XO]{4}-[XO]{4}",
    "spaced cells, then a line of spaces that may be a row": ".*-.*",
}
SHAPES = [(3, 3)] * 8 + [(2, 2), (2, 3), (3, 2), (3, 4), (4, 3), (4, 4), (3, 5), (6, 7), (15, 15)]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form["form"])
def test_a_pasted_form_is_its_board_or_is_refused(form):
    if form["board"]:
        assert str(Position.parse(form["text"])) == form["board"]
    else:
        with pytest.raises(ValueError, match=form.get("cause", "mark")):
            Position.parse(form["text"])


@cache
def every_three_by_three():
    found, layer = set(), {Position.empty()}
    while layer:
        found |= layer
        layer = {p.play(square) for p in layer if not p.is_over for square in p.empty_squares}
    return sorted(position.rows for position in found)


@pytest.mark.slow
@pytest.mark.parametrize("layout", TYPED)
def test_no_position_of_a_game_is_read_as_another_board(layout):
    assert len(every_three_by_three()) == 5478
    for rows in every_three_by_three():
        text, squares = "\n".join(TYPED[layout](rows)), "".join(rows)
        if layout in UNCLEAR and re.fullmatch(UNCLEAR[layout], squares):
            with pytest.raises(ValueError, match="is unclear" if text.strip() else "is empty"):
                read_board(text)
        else:
            assert read_board(text) == (CLASSIC, squares), text


@pytest.mark.parametrize(
    "text",
    [
        "X|\n" * 1000 + "\n".join(f"{n:010b}".translate({48: "_", 49: " "}) for n in range(1024)),
        "X|\n" * 1000,
        "X/" * 1000,
        "XO," * 1000,
        "[" + "X," * 1000 + "]",
        "[" + "[X]" * 1000 + "]",
        "X|" + "_" * 15_000,
        "\ufdfa" * 1000,  # each stands for 18 letters
        [["X"] * 30] * 30,
    ],
    ids=lambda text: repr(text)[:12],
)
def test_far_more_than_a_board_holds_is_refused_unread(text):
    with pytest.raises(ValueError, match="too long to be a board"):
        read_board(text)


@pytest.mark.parametrize("style", STYLES)
def test_the_largest_board_is_not_too_long_even_in_colour(style):
    rows = ["XO-" * 6 + "X"] * 19
    text = re.sub("[XO|]", "\x1b[1;31m\\g<0>\x1b[0m", "\n".join(STYLES[style](rows)))
    assert Position.parse(text).rows == rows


def random_boards(seed, shapes):
    """Each has an empty square: a full board does not show how its style writes one."""
    random = Random(seed)
    for rows, columns in shapes:
        squares = random.choices(random.choice(["XO-", "XO-----"]), k=rows * columns)
        squares[random.randrange(len(squares))] = "-"
        yield ["".join(squares[n : n + columns]) for n in range(0, len(squares), columns)]


def may_be_unclear(rows):
    """Whether it is not 3×3, and has a blank edge or nothing but full and empty rows."""
    edges = [rows[0], [row[0] for row in rows], [row[-1] for row in rows]]
    is_striped = all(set(row) == {"-"} or "-" not in row for row in rows)
    return (len(rows), len(rows[0])) != (3, 3) and (is_striped or {"-"} in map(set, edges))


@pytest.mark.parametrize("style", STYLES)
def test_every_style_reads_back_also_trimmed_and_among_words(style):
    for rows in random_boards(style, SHAPES * 2):
        text = "\n".join(STYLES[style](rows))
        dressed = f"```\nThe board:\n{text}\n\nYour move (1-9): \n```".replace("\n", "\r\n")
        for each in (text, dressed, re.sub(" +$", "", text, flags=re.MULTILINE)):
            try:
                assert Position.parse(each).rows == rows, each
            except ValueError as error:
                assert "unclear" in str(error) and may_be_unclear(rows), each


@pytest.mark.parametrize("style", ["long rules", "crossings", "a box", "a box with no rules"])
def test_a_frame_or_a_rule_settles_a_blank_edge(style):
    rows = ["-XO-", "--X-", "-O--", "----"]
    assert Position.parse("\n".join(STYLES[style](rows))).rows == rows


@pytest.mark.parametrize("gap", [",", ", ", ";", "|", " | ", "\t"])
@pytest.mark.parametrize("side", [3, 4, 6])
def test_a_blank_line_of_squares_is_never_dropped_for_one_symbol_elsewhere(gap, side):
    for axis, blank in product((0, 1), range(side)):
        places = list(product(range(side), repeat=2))
        cells = {place: " " if place[axis] == blank else "XO"[sum(place) % 2] for place in places}
        cells[max(place for place in places if place[axis] != blank)] = "."
        rows = [gap.join(cells[row, column] for column in range(side)) for row in range(side)]
        with pytest.raises(ValueError, match="unclear whether the blank"):
            read_board("\n".join(rows))


@pytest.mark.parametrize("seed", range(4))
def test_a_generated_layout_is_its_own_board_or_is_refused(seed):
    random, read = Random(seed), 0
    for _ in range(2000):
        layout, rows = random_layout(random), random_rows(random)
        if layout.hides_the_board(len(rows[0])):
            continue
        text = layout.write(rows)
        try:
            found = Position.parse(text)
        except ValueError:
            continue
        read += found.rows == rows
        # A board of two rows or columns, with a separator at its edge, is also a way to write 3×3.
        same_marks = found.squares.replace("-", "") == "".join(rows).replace("-", "")
        is_also_classic = found.size == CLASSIC and (len(rows), len(rows[0])) != (3, 3)
        assert found.rows == rows or (is_also_classic and same_marks), text
    assert read > 1200


@pytest.mark.parametrize(
    "words", ["Board after X's move:\n{}", "{}\nPlayer X, enter your move (1-9): 5"]
)
def test_words_about_a_move_that_was_made_do_not_give_x_the_turn(words):
    assert Position.parse(words.format("X O -\n- X -\n- - -")).to_move == "O"


@pytest.mark.parametrize("style", ["a box", "box drawing", "Markdown", "Go", "JSON", "Java"])
def test_a_single_row_or_column_reads_back(style):
    for rows in random_boards(style, [(1, 1), (1, 2), (1, 5), (1, 9), (2, 1), (3, 1), (9, 1)] * 4):
        text = "\n".join(STYLES[style](rows))
        assert Position.parse(text).rows == rows, text


def test_spaces_and_bars_between_written_squares_never_matter():
    random = Random(1)
    for rows in random_boards(1, SHAPES * 60):
        empty, gap = random.choice("-._"), random.choice(["", " ", "  ", "\t", "|", " | ", "||"])
        left, right = random.choice([("", ""), "||", ("| ", " |"), ("\t", ""), ("", "|"), "  "])
        ends = ["/", " / ", "\n", "\r\n", "\n\n"]
        end = random.choice(ends + ["", " ", "|"] * (len(rows) == len(rows[0]) == 3))
        text = end.join(left + gap.join(row.replace("-", empty)) + right for row in rows)
        assert Position.parse(text).rows == rows, text


@pytest.mark.parametrize(
    "board",
    [
        ["X", "O", None, None, "X", None, None, None, "O"],
        ("x", "o", "", " ", "x", "-", ".", "_", "o"),
        ["X", "O", 3, 4, "X", 6, 7, 8, "O"],
        [["X", "O", None], (None, "X", None), [None, None, "O"]],
        ["XO-", "-X-", "--O"],
        ["XO ", " X ", "  O"],
        [f" {mark} " for mark in "XO  X   O"],
    ],
)
def test_python_lists(board):
    assert Position.parse(board) == Position.parse("XO-/-X-/--O")


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (None, "not NoneType"),
        (b"XO--X----", "not bytes"),
        ({0: "X"}, "not dict"),
        ([], "nine squares, not 0"),
        ([None] * 16, "nine squares, not 16: give a list for each row"),
        ([["X", "O"], ["X"]], "Ragged rows: row 2"),
        ([["X", "O"], "X"], "mixes rows and squares"),
        ([[["X"]]], "type list"),
        ([True] * 9, "type bool"),
        ([1, -1, 0] * 3, "numbers don't say"),
        (["X"] + [0] * 8, "whether 0 is an O"),
        (["XO", *"--------"], "more than one mark"),
        ([[None] * 20], "Columns must be"),
    ],
)
def test_anything_else_names_its_cause(board, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(board)


@pytest.mark.parametrize(
    "title",
    [
        "O to move",
        "O is to play",
        "O goes next",
        "Next player: O",
        "Next up - O",
        "Current player: O",
        "**Current Turn:** Player O",
        "The current player is O.",
        "current_player = 'O'",
        "currentPlayer: O",
        "Side to move: o",
        "Turn for O. Which square?",
        "It is O's turn",
        "Player 2 (O)'s move",
        "Player O, it's your turn",
        "Your move, O",
        "You are X, next player: O",
        "You are X (next player: O)",
        "O's turn, X played 5",
        "Last turn: X. Now playing: O",
    ],
)
def test_a_title_may_name_the_side_to_move(title):
    for text in (f"{title}\nXO-\n---\n---", f"XO-/---/---\n{title}"):
        assert Position.parse(text) == Position.parse("XO-/---/---", to_move="O")
        assert Position.parse(text, to_move="X").to_move == "X"


@pytest.mark.parametrize(
    "title", ["Last move: O\n", "Previous turn: O\n", "You are O\n", "Turn 2: O played\n", "Next: "]
)
def test_a_title_that_says_something_else_names_no_side(title):
    assert Position.parse(f"{title}O-X/---/---").to_move == "X"


@st.composite
def damaged_forms(draw):
    text = draw(st.sampled_from(FORMS))["text"]
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text("XO-_|+, \n\t[]'1a", max_size=2)) + text[start + 1 :]


@given(st.text() | st.text("XO0-._|+=/,; \n\t[]'12ab") | damaged_forms())
@settings(max_examples=1000)
def test_any_text_is_a_board_or_a_short_error(text):
    try:
        position = Position.parse(text)
    except ValueError as error:
        assert type(error) is ValueError
        assert len(str(error).splitlines()) == 1
        assert len(str(error)) < 130
        assert str(error)[0].isupper()  # one of ours, not Python's
    else:
        assert Position.parse(str(position)).rows == position.rows
