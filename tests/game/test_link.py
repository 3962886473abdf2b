import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.generators import positions
from support.long_games import nearly_full
from tictactoe_app.game import Position, Size
from tictactoe_app.game.link import MAX_LENGTH, read_link, write_link
from tictactoe_app.game.match import OPPONENTS, Match

# Users hold links like these. Add to the files; never change what is in them.
DATA = Path(__file__).parents[1] / "data"
KEPT = [kept for n in (1, 2) for kept in json.loads((DATA / f"links-v{n}.json").read_text())]
LINKS = [kept["link"] for kept in KEPT]


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["link"])
def test_links_of_every_version_open(kept):
    match = read_link(kept["link"])
    assert kept == {
        "link": write_link(match),
        "steps": len(match.history),
        "board": str(match.position),
        "to_move": match.position.to_move,
        "win_length": match.position.size.win_length,
        "user_side": match.user_side,
        "opponent": match.opponent,
    }


def test_escaped_punctuation_is_read():
    assert read_link("v1%2F3x3%2fa1%2Cb2/at2/X/off") == read_link("v1/3x3/a1,b2/at2/X/off")


@pytest.mark.parametrize("end", [".", ")", "/", "%20", ").", ">", "_", "?utm=a/b", " is fun!\n"])
def test_what_follows_a_link_is_ignored(end):
    assert [read_link(link + end) for link in LINKS] == [read_link(link) for link in LINKS]


@pytest.mark.parametrize(
    "change",
    [str.lower, lambda link: link.replace(",", "%252C"), lambda link: link.replace(",", ",\r\n ")],
)
def test_what_mail_does_to_a_link_is_undone(change):
    assert [read_link(change(link)) for link in LINKS] == [read_link(link) for link in LINKS]


@pytest.mark.parametrize("link", LINKS)
def test_a_link_cut_anywhere_says_so(link):
    for length in range(2, len(link)):
        for end in ("", "…"):
            with pytest.raises(ValueError, match="cut short"):
                read_link(link[:length] + end)


@given(positions(max_side=19), st.sampled_from(OPPONENTS))
def test_any_start_reads_back_and_version_1_is_written_where_it_can_be(position, opponent):
    match = Match(opponent=opponent).start_from(position)
    is_plain = position.to_move == "X" and set(position.squares) == {"-"}
    assert write_link(match).startswith("v1/" if is_plain else "v2/")
    assert read_link(write_link(match)) == match


def test_the_longest_link_fits():
    # A nearly full start, and then the longest steps that there are.
    rows = [("XXOO" * 6)[row % 2 * 2 :][:19] for row in range(19)]
    rows[17] = rows[17][:18] + "-"
    match = Match().start_from(Position.parse("/".join(rows), win_length=19))
    for turn in range(499):
        match = match.resize(Size(*[(18, 19), (19, 18)][turn % 2], 19))
        match = match.move(match.position.empty_squares[-1])
    assert len(match.history) > 990
    assert 6500 < len(write_link(match)) < MAX_LENGTH
    assert read_link(write_link(match).replace(",", "%2C")).history == match.history


def test_a_link_to_self_play_opens_paused():
    match = read_link(write_link(Match().start_self_play().move(4)))
    assert (match.step_number, match.self_play, match.computer_to_move) == (1, False, None)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("v3/3x3/-/at0/X/off", "version"),
        ("3x3/-/at0/X/off", "should start with v1/"),
        ("v2/3x3/-/at0/X/off", "a part is missing"),
        ("v1/3x3/a1,b…c3/at9/X/off", "cut short"),
        ("v2/3x3/XO2X3/O/-/at0/X/off", "do not fit a 3×3 board"),
        ("v2/3x3/XO2Z4/O/-/at0/X/off", "do not fit"),
        ("v2/3x3/XO2X4/Z/-/at0/X/off", "X or O"),
        ("v2/3x3/XO2X4/O/b1/at0/X/off", "Row 1, column 2 is already taken by O"),
        ("v2/3x3/9/O/4x4/at0/X/off", "must follow a move"),
        ("v1/3by3/-/at0/X/off", "size"),
        ("v1/3x3/a1,?/at0/X/off", "Step 2 .* neither a move"),
        ("v1/3x3/a1,b2/at2/X", "cut short"),
        ("v1/3x3/a1,a1/at2/X/off", "Step 2 .* Row 1, column 1 is already taken"),
        ("v1/3x3/d1/at1/X/off", "not on a 3×3 board"),
        ("v1/1x1/a1,a1/at1/X/off", "finished"),
        ("v1/20x3/-/at0/X/off", "Rows must be"),
        ("v1/3x3k0/-/at0/X/off", "In a row must be"),
        ("v1/3x3/a1,4x4,5x5/at1/X/off", "must follow a move"),
        ("v1/3x3/a1/at2/X/off", "current step"),
        ("v1/3x3/-/at0/X/oracle", "opponent"),
        ("v1/3x3/" + "a1," * 3000, "too long"),
        (nearly_full().replace("/at", ",r19,18x19/at"), "history is full"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(ValueError, match=cause):
        read_link(link)


def test_the_longest_history_fits_a_link_and_stops_the_game():
    full = read_link(nearly_full()).against("rules").start_self_play().move(0)
    assert (len(full.history), full.is_open, full.self_play) == (1000, False, False)
    assert full.click(full.position.size.square_at(5, 5)) == full.switch() == full
    with pytest.raises(ValueError, match="history is full"):
        full.resize(Size(5, 5))
    assert full.jump_to(3).click(full.position.size.square_at(5, 5)).step_number == 4
    assert len(write_link(full)) + len("k19") * 500 < MAX_LENGTH
    assert read_link(write_link(full)) == full


@st.composite
def damaged_links(draw):
    link = draw(st.sampled_from(LINKS))
    start = draw(st.integers(0, len(link)))
    patch = draw(st.text(max_size=3) | st.text("0123456789abkxXO,/-", max_size=3))
    return link[:start] + patch + link[start + draw(st.integers(0, 3)) :]


@given(st.text() | damaged_links())
@settings(max_examples=1500)
def test_any_text_is_a_game_that_can_be_shared_again_or_a_short_error(text):
    try:
        match = read_link(text)
    except ValueError as error:
        assert 0 < len(str(error)) < 120
    else:
        assert read_link(write_link(match)) == match
