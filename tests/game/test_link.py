import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.long_games import nearly_full
from support.servers import ROOT
from tictactoe_app.game import Size
from tictactoe_app.game.link import MAX_LENGTH, read_link, write_link
from tictactoe_app.game.match import Match

# Users hold links like these. Add to the file; never change what is in it.
VERSION_1 = json.loads((ROOT / "tests/data/links-v1.json").read_text())


@pytest.mark.parametrize("kept", VERSION_1, ids=lambda kept: kept["link"])
def test_links_of_version_1_open(kept):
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


def test_a_link_to_self_play_opens_paused():
    match = read_link(write_link(Match().start_self_play().move(4)))
    assert (match.step_number, match.self_play, match.owed_by) == (1, False, None)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("v2/3x3/-/at0/X/off", "version"),
        ("v1/3x3/a1,b2/at2/X", "cut short"),
        ("v1/3x3/a1,a1/at2/X/off", "Step 2 .* taken"),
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
    assert full.click(5, 5) == full.switch() == full
    with pytest.raises(ValueError, match="history is full"):
        full.resize(Size(5, 5))
    assert full.jump_to(3).click(5, 5).step_number == 4
    assert len(write_link(full)) + len("k19") * 500 < MAX_LENGTH
    assert read_link(write_link(full)) == full


@st.composite
def damaged_links(draw):
    link = draw(st.sampled_from(VERSION_1))["link"]
    start = draw(st.integers(0, len(link)))
    patch = draw(st.text(max_size=3) | st.text("0123456789abkx,/-", max_size=3))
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
