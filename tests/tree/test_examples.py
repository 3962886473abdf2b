"""Each example shows what its caption says."""

import pytest

from support.trees import SIXTEEN, boards, plain, view_of
from tictactoe_app.tree.views.examples import EXAMPLES, address_of


def example(name, more=""):
    query, link = address_of(name).removeprefix("?").split("#")
    return view_of(link, query + more)


def scores(row):
    return [board.score for board in row.boards]


def cut_off(view):
    return [line for line, board in boards(view).items() if board.is_cut_off]


def test_each_is_whole_and_leads_to_the_next():
    addresses = [address_of(name) for name in EXAMPLES]
    views = [example(name) for name in EXAMPLES]
    assert all(view.is_whole for view in views)
    assert [view.caption.next_address for view in views] == [*addresses[1:], ""]
    assert not any("alpha_beta" in address for address in addresses[:3])
    assert not any("--" in address for address in addresses)


def test_another_board_does_not_get_the_caption():
    assert view_of(SIXTEEN, "example=win").caption is None


def test_one_move_wins_at_once():
    assert [board.meaning for board in example("win").rows[1].boards] == ["draw", "X has won"]


def test_the_opponent_punishes_every_move_but_the_block():
    assert scores(example("opponent").rows[1]) == ["-998", "0", "-998"]


def test_the_exercise_has_a_quick_and_a_slow_win_and_gives_the_finished_games():
    view = example("depth")
    assert scores(view.rows[1]) == ["-998", "997", "999"]
    finished = [line for line, board in boards(view).items() if "has won" in board.meaning]
    assert sorted(view.caption.given) == sorted(finished)


def test_the_cut_is_at_the_second_move_and_is_no_tie():
    view = example("cut")
    assert (boards(view)["5"].score, boards(view)["6-5"].score) == ("0", "-998")
    assert cut_off(view)[0] == "6-8"


def test_the_other_order_brings_two_cuts():
    assert cut_off(example("order")) == []
    assert len(cut_off(example("order", "&order=centre"))) == 2


def test_a_break_at_the_last_move_says_that_nothing_was_left_to_skip():
    said = [step.sentence for step in example("order").steps if "left to skip" in step.sentence]
    assert plain(said[0]).startswith("Back in call 4, ")
    assert "so the loop breaks, but no move is left to skip, and it returns 0" in said[0]


@pytest.mark.parametrize(
    ("name", "more", "holds"),
    [
        ("opponent", "&limit=1", False),
        ("opponent", "&order=centre&alpha_beta=on", True),
        ("cut", "&order=centre", False),
        ("order", "&order=centre", True),
        ("order", "&limit=1", False),
        ("limit", "&limit=3&order=centre", True),
    ],
)
def test_a_caption_gives_way_to_a_choice_that_could_make_it_untrue(name, more, holds):
    caption = example(name, more).caption
    assert (caption.text == EXAMPLES[name].caption) == holds
    assert caption.restart_address == ("" if holds else address_of(name))


def test_a_deeper_limit_changes_the_guess():
    assert scores(example("limit").rows[0]) != scores(example("limit", "&limit=2").rows[0])
