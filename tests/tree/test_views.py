"""What the Game tree page is given to show."""

import asyncio
import pickle
import re
from itertools import pairwise

import pytest

from support.long_games import nearly_full
from support.states import blank_state, connected, send_background, think_here
from support.trees import SIXTEEN, boards, crowded_19x19, plain, view_of
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game.link import read_link, write_link
from tictactoe_app.game.match import Match
from tictactoe_app.state.session import events
from tictactoe_app.thinking.pool import POOL
from tictactoe_app.tree.shared_views import SharedViews
from tictactoe_app.tree.state import TreeState

CORNER_AND_EDGE = "v1/3x3/a1,b1/at2/X/rules"


def names(row):
    return [plain(board.name) for board in row.boards]


def chosen(view):
    return [next(board for board in row.boards if board.is_chosen) for row in view.rows]


def test_a_score_stays_along_best_play_while_its_meaning_counts_down():
    view = view_of(CORNER_AND_EDGE)
    assert [(board.score, board.meaning) for board in chosen(view)] == [
        *[("995", f"X wins in {moves}") for moves in (5, 4, 3, 2, 1)],
        ("995", "X has won"),
    ]
    assert [board.is_backed_up for board in chosen(view)] == [False] + [True] * 5
    assert [sum(board.is_backed_up for board in row.boards) for row in view.rows] == [0] + [1] * 5
    assert (
        plain(view.rows[-1].notes[0].text)
        == "X has a line at depth 5, which scores 1000 − 5 = 995."
    )


def test_o_is_min_also_at_the_top():
    view = view_of("v2/3x3/XX1OO4/O/-/at0/O/off")
    assert [row.is_maximizing for row in view.rows] == [False, True]
    assert names(view.rows[1])[1] == "Row 2, column 3: score -999, O has won, backed up"
    assert plain(view.rows[0].notes[0].text) == "O moves, and takes the lowest score below: -999."
    assert (
        plain(view.rows[1].notes[0].text)
        == "O has a line at depth 1, which scores 1 − 1000 = -999."
    )


def test_a_cut_by_alpha_names_its_bound_and_what_alpha_beta_backs_up():
    _, cut, below, further, *_ = view_of(CORNER_AND_EDGE, "alpha_beta=on&line=5").rows
    assert [plain(board.score) for board in cut.boards] == ["0", "995"] + ["≤ 995"] * 5
    assert [board.search_label for board in cut.boards] == ["exact"] * 2 + ["bound"] * 5
    assert names(cut)[3] == "Row 2, column 3: score 0, draw, alpha-beta has the bound ≤ 995"
    assert (cut.notes[0].is_cut, plain(cut.notes[0].alpha_and_beta)) == (True, "α = 995, β = +∞")
    assert plain(cut.notes[0].text) == (
        "Cut by α: O gets 995 or less here, but X already has 995 at depth 0. "
        "That prunes 5 moves below."
    )
    assert [board.search_label for board in below.boards[1:]] == ["cut by α"] * 5
    assert [board.is_pruned for board in below.boards] == [False] + [True] * 5
    assert [board.is_backed_up for board in below.boards] == [True] + [False] * 5
    assert {(board.search_label, board.is_backed_up) for board in further.boards} == {
        ("pruned", False)
    }


def test_a_cut_by_beta_names_the_depth_that_found_the_bound():
    row = view_of("", "alpha_beta=on&line=0-5").rows[2]
    assert plain(row.notes[0].alpha_and_beta) == "α = -∞, β = 0"
    assert re.match(
        r"Cut by β: X gets \d+ or more .* O already has 0 at depth 1", plain(row.notes[0].text)
    )


def test_nothing_is_pruned_unless_alpha_beta_is_ticked():
    rows = view_of(CORNER_AND_EDGE, "line=5").rows
    assert {(row.notes[0].is_cut, row.notes[0].alpha_and_beta) for row in rows} == {(False, "")}
    marks = {(b.is_pruned, b.is_bound, b.search_label) for row in rows for b in row.boards}
    assert marks == {(False, False, "")}


def test_playing_on_adds_the_moves_and_gives_the_user_the_side_to_move():
    rows = view_of("v1/3x3/a1,b1,c3,b2/at2/O/rules", "line=4").rows
    assert rows[0].notes[0].game_link == "v1/3x3/a1,b1,c3,b2/at2/O/rules"  # only looking
    assert rows[1].notes[0].game_link == "v1/3x3/a1,b1,b2/at3/O/rules"
    assert read_link(rows[-1].notes[0].game_link).position.winner == "X"


def test_playing_on_pauses_the_computer():
    (top,) = view_of("v1/3x3/a1/at1/X/minimax").rows[0].notes  # the computer owes O's move
    game = read_link(top.game_link)
    assert (game.computer_to_move, game.user_side) == (None, "O")
    for row in view_of("v1/3x3/a1,b1/at2/X/minimax").rows:
        game = read_link(row.notes[0].game_link)
        assert not game.computer_to_move
        assert not game.self_play


def test_a_board_is_as_wide_as_its_columns_and_as_high_as_its_rows():
    start = view_of("v1/2x4k3/a1,b2/at2/X/off").start
    assert (start.aspect, start.view_box) == (2, "0 0 4 2")


def test_a_typed_board_is_given_back_as_a_game_link_and_may_end_a_sentence():
    links = {view_of(text).game_link for text in ("XO-/-X-/---", "XO-/-X-/---.", "XO./.X./...")}
    assert links == {"v2/3x3/XO2X4/O/-/at0/O/minimax"}


def test_a_full_history_is_played_on_as_a_new_start():
    steps = ["c2", "3x2k3", "b3", "2x3k3"] * 250  # each resize cuts off the mark before it
    rows = view_of(f"v1/2x3k3/{','.join(steps[:996])}/at996/X/off").rows
    assert len(rows) == 7
    for row in rows:
        game = read_link(row.notes[0].game_link)
        assert len(game.position.empty_squares) == 6 - row.depth
        assert game.is_open != row.notes[0].is_over


def test_a_19x19_tree_draws_the_start_once():
    position = crowded_19x19(range(6))
    view = view_of(write_link(Match().start_from(position)), "alpha_beta=on")
    assert [board.place for board in view.rows[1].boards] == [f"(1, {n})" for n in range(1, 7)]
    assert view.start.x_marks.count("M") + view.start.o_marks.count("M") == 355
    assert len(view.rows) == 7
    assert len(pickle.dumps(view)) < 50_000


@pytest.mark.parametrize(
    ("link", "words"),
    [("v1/2x5/-/at0/X/off", "play 1 more move,"), (nearly_full(), "has 342 empty squares")],
    ids=["2x5", "long"],
)
def test_more_than_nine_empty_squares_get_a_reason_and_a_way_out(link, words):
    view = view_of(link)
    assert (view.rows, view.no_tree.is_error) == ([], False)
    assert words in view.no_tree.text


@pytest.mark.parametrize(
    ("link", "offered"),
    [
        ("v1/3x3/a1,a2,b1,b2,c1/at5/X/off", "v1/3x3/a1,a2,b1,b2,c1/at4/X/off"),
        ("v1/5x5k2/a1,a2,b1/at3/X/off", "v1/3x3/-/at0/X/minimax"),
        ("XXX/OO-/---", "v1/3x3/-/at0/X/minimax"),
    ],
)
def test_a_finished_game_is_one_board_and_offers_a_tree(link, offered):
    view = view_of(link)
    assert [names(row) for row in view.rows] == [["The position: score 1000, X has won"]]
    assert view.no_tree.game_link == offered


def test_a_small_tree_is_whole_with_each_board_over_the_middle_of_its_moves():
    view = view_of(SIXTEEN, "alpha_beta=on")
    columns = [[board.column for board in row.boards] for row in view.rows]
    assert columns == [[2.5], [0.5, 2.5, 4.5], [0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5]]
    assert [row.board_width for row in view.rows] == [6, 2, 1, 1]
    assert boards(view)["8-5"].edge == "M5.0 0L5.5 1"
    pruned = {line: board.search_label for line, board in boards(view).items() if board.is_pruned}
    assert pruned == {"8-5": "cut by α", "8-5-4": "pruned"}


@pytest.mark.parametrize("line", ["8-5", "8-5-4"])
def test_a_pruned_board_gives_the_reason_for_its_cut(line):
    assert plain(view_of(SIXTEEN, f"alpha_beta=on&line={line}").note.text) == (
        "Never tried, because of the cut by α at row 3, column 3, depth 1: "
        "O gets 997 or less there, but X already has 997 at depth 0."
    )


def test_a_large_tree_opens_on_the_first_cut_unless_a_line_is_chosen():
    view = view_of("", "alpha_beta=on")
    assert (view.is_whole, view.note.line, view.note.is_cut) == (False, "0-1-2-3-4-5-7", True)
    assert boards(view)["0-1-2-3-4-5-7-8"].search_label == "cut by α"
    assert chosen(view_of("", "alpha_beta=on&line=4"))[1].line == "4"


def test_an_exercise_does_not_open_on_its_answer():
    assert chosen(view_of("X--/---/---"))[1].line == "4"
    assert chosen(view_of("X--/---/---", "hide_scores=on"))[1].line == "1"


@pytest.mark.parametrize("variant", ["", "order=centre", "limit=4"])
def test_the_badge_is_on_the_score_that_the_words_give(variant):
    for first in "1235678":
        rows = view_of("X--/-O-/---", f"alpha_beta=on&line={first}&{variant}").rows
        for row, below in pairwise(rows):
            above = next(board for board in row.boards if board.is_chosen)
            backed_up = [board for board in below.boards if board.is_backed_up]
            assert len(backed_up) == (not above.is_pruned)
            for board in backed_up:
                assert board.score.split()[-1] == above.score.split()[-1]
                assert above.is_bound or (board.is_bound, board.score) == (False, above.score)


def test_at_the_limit_an_open_board_is_a_guess_and_nothing_is_claimed_from_it():
    view = view_of("XX-/OO-/---", "limit=1&order=centre")
    assert [(board.line, board.score, board.meaning) for board in view.rows[1].boards] == [
        ("2", "999", "X has won"),
        ("6", "1", "guess"),
        ("8", "1", "guess"),
        ("5", "1", "guess"),
        ("7", "0", "guess"),
    ]
    assert (view.counts.plain, view.usual_counts.plain) == ("6", "157")
    top = boards(view_of("", "limit=2"))[""]
    assert (top.score, top.meaning, top.winner) == ("1", "", "")


def test_a_guess_is_not_called_exact():
    view = view_of("XX-/OO-/---", "alpha_beta=on&limit=1")
    assert [board.line for board in view.rows[1].boards if board.search_label == "exact"] == ["2"]
    assert [board.line for board in view.rows[1].boards if "exact" in board.name] == ["2"]


def test_the_calls_come_in_the_order_of_the_search():
    view = view_of(SIXTEEN, "alpha_beta=on")
    lines = [step.line for step in view.steps]
    assert lines[:6] == ["", "4", "4-5", "4-5-8", "4-5", "4-8"]
    assert lines[-6:] == ["8", "8-4", "8-4-5", "8-4", "8", ""]
    assert len(set(lines)) == 14
    assert view.steps[-3].best_so_far == {"": "997", "8": "997"}
    assert plain(view.steps[-2].sentence) == (
        "Back in call 12, for row 3, column 3 at depth 1 (given α = 997, β = +∞): O gets 997 or "
        "less here, but X already has 997 at depth 0, so it cuts 1 move and returns 997; "
        "X's best so far stays 997."
    )
    assert view.known_from["8-5-4"] == view.known_from["8"] == view.steps[-2].number


def test_the_calls_pass_over_what_is_not_open():
    view = view_of("", "line=8")
    assert plain(view.steps[1].sentence).startswith("Calls 2 to 59,706 of 549,946, for row 1")
    assert {step.line for step in view.steps} == boards(view).keys()


def test_a_step_keeps_its_number_when_other_boards_are_opened():
    def numbers(line):
        steps = view_of("XO-/-X-/---", f"alpha_beta=on&line={line}").steps
        assert all(one.number < following.number for one, following in pairwise(steps))
        return {step.line: step.number for step in steps if "-" not in step.line}

    assert numbers(2) == numbers(8)
    assert numbers(2)[""] == 2 * 410  # each call begins and returns


@pytest.mark.parametrize(
    "query",
    [
        *("limit=0", "limit=²", "order=random", "alpha_beta=1", "line=4,0", "line=" + "1-" * 99),
        *("code=yes", "step=-1", "revealed=4,,0", "example=seven"),
    ],
)
def test_a_damaged_view_is_named_and_the_position_is_kept(query):
    no_tree = view_of(SIXTEEN, query).no_tree
    assert f"In the address, {query.partition('=')[0]} should be" in no_tree.text
    assert (no_tree.is_error, no_tree.game_link) == (True, "v2/3x3/OOXX2OX1/X/-/at0/X/minimax")


def test_a_tree_that_a_crowd_stops_is_taken_up_again_until_its_tab_closes(monkeypatch, edit):
    runs = []

    async def crowded(search):
        await asyncio.sleep(0)
        runs.append(search(Limit(stop=lambda: len(runs) < 3 or not connections)))
        return runs[-1]

    edit({})  # so that nothing is recorded yet
    monkeypatch.setattr(POOL, "run", crowded)
    monkeypatch.setattr(events, "CHECK_SECONDS", 0.001)
    monkeypatch.setattr("tictactoe_app.tree.state.SHARED_VIEWS", SharedViews())
    state = blank_state(kind=TreeState)
    with connected() as connections:
        asyncio.run(TreeState.show.fn(state, "XO-/-X-/---", ""))
        assert (runs[:3], state.view.counts.plain) == ([None] * 3, "1,061")

        async def close_the_tab():
            asyncio.get_running_loop().call_soon(connections.clear)
            await TreeState.show.fn(state, "", "")

        asyncio.run(close_the_tab())
    assert (runs[-1], state.view.counts.plain) == (None, "1,061")


def test_visitors_who_need_one_search_share_it_and_get_their_own_views(monkeypatch):
    searches, views = think_here(monkeypatch), SharedViews()
    queries = ["limit=2&order=centre", "order=centre&limit=2&alpha_beta=on&code=on"] * 3
    queries += ["line=0-2&example=win", "limit=x"]

    async def visit_together():
        return await asyncio.gather(*(views.get(SIXTEEN, query) for query in queries))

    assert asyncio.run(visit_together()) == [view_of(SIXTEEN, query) for query in queries]
    assert len(searches) == 3


@pytest.mark.parametrize("arguments", [(None, ""), ("x" * 20_001, ""), ("", [4])], ids=range(3))
def test_arguments_that_the_page_never_sends_are_refused(monkeypatch, arguments):
    searches = think_here(monkeypatch)
    send_background(blank_state(kind=TreeState), TreeState.show, *arguments)
    assert searches == []
