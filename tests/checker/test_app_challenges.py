"""The verdicts on apps at each stage of the assignment, and with each of the usual mistakes."""

import pytest

from support.apps import (
    MISTAKES,
    ONLY_BY_SWITCH,
    QUICK,
    STYLES,
    answers,
    app_files,
    graded,
    graded_with_causes,
)

pytestmark = [pytest.mark.slow, pytest.mark.thorough]


def tutorial(stage=7, edits=None):
    return app_files("tutorial", stage, QUICK | (edits or {}))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("stage", range(8))
def test_an_app_meets_the_challenges_up_to_its_stage(host, style, stage):
    files = tutorial(stage) if style == "tutorial" else app_files(style, stage)
    # From here on a stage only adds to a perfect player, which takes long to prove.
    is_whole = stage < 5 or (stage, style) == (7, "tutorial")
    challenges = range(1, 8) if is_whole else range(stage, 8)[:2]
    wanted = "".join("+" if number <= stage else "-" for number in challenges)
    assert answers(graded(host, files, *challenges)) == wanted


def test_a_challenge_that_is_not_started_is_told_from_a_broken_one(host):
    assert not any(each.is_started for each in graded(host, tutorial(0)).verdicts.values())
    broken = graded(host, tutorial(2, MISTAKES["reset keeps the move"]), 2).verdicts[2]
    assert (broken.is_met, broken.is_started) == (False, True)


@pytest.mark.parametrize(
    ("mistake", "stage", "challenge", "why", "steps"),
    [
        ("empty is truthy", 1, 1, "row 1, column 1 put no mark there", 2),
        ("join drops nulls", 1, 1, "names no winner when X has 3 in a row", 6),
        ("only the first group", 1, 1, "names no winner when X has 3 in a row", 6),
        ("reset keeps the move", 2, 2, "The page went blank: the app threw TypeError", 5),
        ("moves after a win", 3, 3, "moves although X has just won", 5),
        ("never called", 5, 3, "two people still take turns", 0),
        ("never called", 5, 5, "The computer never moves", 0),
        ("square 0 is no move", 3, 3, "O does not answer", 2),
        ("switch is a click", 4, 4, "Switch makes 2 moves", 2),
        ("own isMaximizing", 5, 5, "throws away a draw", 3),
        ("misses a diagonal on 6×3", 6, 6, "no winner when O has 3 in a row on 6×3", 6),
        ("pads the flat array", 7, 7, "does not keep the marks in their arrangement", 4),
    ],
)
def test_a_mistake_is_shown_in_few_steps(host, mistake, stage, challenge, why, steps):
    verdict = graded(host, tutorial(stage, MISTAKES[mistake]), challenge).verdicts[challenge]
    assert (verdict.is_met, len(verdict.steps)) == (False, steps)
    assert why in verdict.why


@pytest.mark.parametrize(
    ("mistake", "stage", "wanted"),
    [
        ("empty is truthy", 3, "-??-?--"),
        ("reset keeps the move", 4, "+-++---"),
        ("moves after a win", 4, "++-+---"),
        ("switch is a click", 5, "+++-+--"),
        ("never called", 7, "++----+"),
    ],
)
def test_a_mistake_costs_only_its_own_challenge(host, mistake, stage, wanted):
    assert answers(graded(host, tutorial(stage, MISTAKES[mistake]))) == wanted


@pytest.mark.parametrize(
    ("mistake", "challenge", "cause"),
    [
        ("join drops nulls", 1, "join('') drops empty squares"),
        ("only the first group", 1, "finds rows, and misses columns and diagonals"),
        ("own isMaximizing", 5, "minimax is right, so the fault is in"),
        ("misses a diagonal on 6×3", 6, "calculateWinner is wrong on 6×3"),
    ],
)
def test_the_function_to_blame_is_named(host, mistake, challenge, cause):
    files = tutorial(challenge, MISTAKES[mistake])
    assert cause in graded_with_causes(host, files, challenge).verdicts[challenge].cause


@pytest.mark.parametrize("style", ["vite", "classes"])
def test_no_cause_is_named_if_the_player_cannot_be_called(host, style):
    verdict = graded_with_causes(host, app_files(style, 4), 5).verdicts[5]
    assert (verdict.is_met, verdict.cause) == (False, "")


def test_a_function_that_is_wrong_only_elsewhere_is_not_blamed(host):
    edits = MISTAKES["misses a diagonal on 6×3"] | {'"Winner: " + winner': '"Winner: " + next'}
    verdict = graded_with_causes(host, tutorial(6, edits), 1).verdicts[1]
    assert (verdict.is_met, verdict.cause) == (False, "")


def test_an_error_comes_with_its_file_and_line(host):
    files = tutorial(2, MISTAKES["reset keeps the move"])
    verdict = graded(host, files, 2).verdicts[2]
    assert verdict.file == "App.js"
    assert files["App.js"].splitlines()[verdict.line - 1].endswith("{ rows, columns } = step;")


def test_a_freeze_names_the_size_and_the_cure_and_the_rest_is_still_graded(host):
    report = graded(host, tutorial(7, MISTAKES["no depth limit"]), 2, 6, 7, seconds=2)
    assert answers(report) == "+-+"
    assert report.verdicts[6].why.startswith("It froze on 4×4 at step 4 (click row ")
    assert "depth limit" in report.verdicts[6].remarks[0]


def test_a_freeze_hides_challenge_7_and_is_a_remark_on_larger_boards(host):
    def freezing_from(area):
        return tutorial(7, {"  const depth =": f"while (squares.length >= {area}); const depth ="})

    verdict = graded(host, freezing_from(12), 7, seconds=0.5).verdicts[7]
    assert verdict.is_met is None and verdict.why.startswith("A freeze hides")
    verdict = graded(host, freezing_from(25), 6, seconds=3).verdicts[6]
    assert verdict.is_met and verdict.remarks == (
        "On 5×5, the app took more than 0.6 s for one step.",
    )


def test_a_computer_that_moves_only_by_switch_is_judged_by_those_moves(host):
    assert answers(graded(host, tutorial(7, ONLY_BY_SWITCH))) == "++-++++"
    assert answers(graded(host, tutorial(4, ONLY_BY_SWITCH), 5)) == "-"


def test_a_switch_that_plays_by_the_rules_fails_minimax(host):
    edits = {
        "add(play(step, chooseMove(step)))": "add(play(step, byTheRules(step.squares, step.next)))"
    }
    verdict = graded(host, tutorial(5, edits), 5).verdicts[5]
    assert verdict.is_met is False and verdict.steps[-1].text.startswith('Press "Switch')


def test_a_reply_that_is_made_during_rendering_counts(host):
    in_render = "if (step.next === 'O' && !isOver(step)) add(play(step, chooseMove(step)));"
    edits = ONLY_BY_SWITCH | {"  function reset()": f"{in_render} function reset()"}
    assert answers(graded(host, tutorial(3, edits), 1, 2, 3)) == "+++"


@pytest.mark.parametrize(
    ("stage", "edits", "challenge", "remark"),
    [
        (3, {"[4, 0, 2, 6, 8, 1, 3, 5, 7]": "[0, 1, 2, 3, 4, 5, 6, 7, 8]"}, 3, "suggested order"),
        (1, {'status = "Draw"': ""}, 1, "never says that a game is a draw"),
        (4, {"STAGE < 3 ||": 'step.next === "O" ||'}, 4, "no longer answers"),
        (2, {"setCurrentMove(0);\n  }": "setCurrentMove(0); null.x }"}, 2, "threw TypeError"),
    ],
)
def test_what_the_assignment_does_not_ask_for_is_a_remark(host, stage, edits, challenge, remark):
    verdict = graded(host, tutorial(stage, edits), challenge).verdicts[challenge]
    assert verdict.is_met and remark in " ".join(verdict.remarks)


@pytest.mark.parametrize(
    ("stage", "edits", "challenge", "why"),
    [
        (1, {'"Winner: " + winner': '"Winner: " + next'}, 1, 'says "Winner: O" when X has'),
        (1, {"if (winner || squares[i])": "if (squares[i])"}, 1, "goes on after a line"),
        (1, {"if (winner) status": "else if (winner) status"}, 1, "names no winner"),
        (
            2,
            {"setHistory([emptyStep(rows, columns)]);\n    setCurrentMove(0);": ""},
            2,
            "leaves marks",
        ),
        (3, {"wins(player) ?? ": ""}, 3, "does not take a win"),
        (3, {"wins(other(player)) ?? ": ""}, 3, "does not block"),
        (3, {"if (winner || squares[i])": "if (winner)"}, 3, "a square that is taken"),
        (
            4,
            {"play(step, chooseMove(step))": "{...play(step, chooseMove(step)), next: 'X'}"},
            4,
            "put X on the board when it was O's turn",
        ),
        (
            6,
            {"const length = Math.min(rows, columns)": "const length = 3"},
            6,
            "nobody has 4 in a row",
        ),
        (6, {"if (lastColumn < 0 || lastColumn >= columns) continue;": ""}, 6, "when nobody has"),
        (
            6,
            {"emptyStep(newRows, newColumns)": "emptyStep(newRows, newRows + 1)"},
            6,
            "when it is set to 4×4",
        ),
        (
            7,
            {"{move ? ": "{step.columns < history.at(-1).columns && step.a.b}{move ? "},
            7,
            "went blank",
        ),
    ],
)
def test_each_demand_of_a_challenge_is_checked(host, stage, edits, challenge, why):
    verdict = graded(host, tutorial(stage, edits), challenge).verdicts[challenge]
    assert verdict.is_met is False and why in verdict.why


@pytest.mark.parametrize(
    ("stage", "winner", "is_met"),
    [
        (2, '/^ $/.test(squares.join("")) || loop', False),
        (2, 'squares.join("").replace(/X/g, "") && loop', False),
        (6, "loop", None),
    ],
)
def test_an_expression_counts_only_if_it_finds_the_line(host, stage, winner, is_met):
    edits = {
        "if (STAGE >= 1 && rows": "if (false && rows",
        "  const winner = calculateWinner(squares, rows, columns);\n  function": (
            f"const loop = calculateWinner(squares, rows, columns), winner = {winner};function"
        ),
    }
    assert graded(host, tutorial(stage, edits | ONLY_BY_SWITCH), 1).verdicts[1].is_met is is_met


def test_a_computer_that_throws_before_it_moves_is_not_taken_for_none(host):
    edits = {"() => add(play(board, chooseMove(board)))": "() => null.x"}
    verdict = graded(host, app_files("vite", 3, edits), 3).verdicts[3]
    assert "threw TypeError" in verdict.why and (verdict.file, verdict.line) == ("src/App.tsx", 27)


def test_a_game_that_was_won_on_the_larger_board_may_stay_won(host):
    edits = {
        "add({ ...resized,": "add({ ...resized, isClosed: newColumns < columns && isOver(step),",
        "if (winner || squares[i])": "if (winner || squares[i] || step.isClosed)",
        # O's line is one that shrinking cuts off.
        "else add(mine, play(mine, chooseMove(mine)));": (
            "else if (columns === 4 && rows === 3) add({ ...mine, next: 'X', squares: "
            "mine.squares.with(1, 'O').with(2, 'O').with(3, 'O') });"
            "else add(mine, play(mine, chooseMove(mine)));"
        ),
    }
    assert graded(host, tutorial(7, edits), 7).verdicts[7].is_met


def test_randomness_is_seeded_and_pointed_out(host):
    files = tutorial(3, {"?? free[0]": "?? free[Math.floor(Math.random() * free.length)]"})
    first, second = (graded(host, files, 3, 5).verdicts for _ in range(2))
    assert first == second and first[3].is_met
    assert "uses randomness" in first[5].remarks[0]
