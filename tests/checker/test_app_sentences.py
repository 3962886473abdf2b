"""A verdict says only what was tried, and hides no fault behind another."""

import pytest

from support.apps import (
    MISTAKES,
    QUICK,
    WITHOUT_STRICT_MODE,
    answers,
    app_files,
    case_files,
    graded,
    graded_with_causes,
)
from tictactoe_app.checker.reports.app_text import app_text

pytestmark = pytest.mark.slow

BOARD = '<div className="game-board">'
STYLES = 'import "./styles.css";'
# Whose turn it is comes from the count of the marks, and a click waits for O.
COUNTS_MARKS = {
    "function handlePlay(i) {": """function handlePlay(i) {
        const count = (mark) => step.squares.filter((each) => each === mark).length;
        if (count("X") STUCK count("O")) return;"""
}


def verdict_on(host, challenge, stage, edits, **options):
    return graded(host, app_files(stage=stage, edits=edits), challenge, **options).verdicts[
        challenge
    ]


@pytest.mark.parametrize(
    ("case", "challenge", "is_met", "words"),
    [
        ("stale-closure", 3, False, "X's mark on row 1, column 1 has vanished after O's reply"),
        ("click-while-thinking", 3, True, "A click is accepted while O is waiting to move"),
        ("no-slice-history", 2, True, 'Time travel is broken: "Go to game start" leaves marks'),
        ("stuck-after-shrinking", 7, False, "After shrinking, a click on an empty square puts no"),
        ("switch-only-names-a-winner", 4, False, 'Pressing only Switch shows "Winner: X"'),
        ("perfect-without-minimax", 5, False, "no function calls itself"),
        ("draw-hides-board", 1, True, "names the right winner"),
    ],
)
def test_a_case_gets_its_known_result(host, case, challenge, is_met, words):
    report = graded(host, case_files(case), challenge)
    assert report.verdicts[challenge].is_met is is_met and words in app_text(report)


@pytest.mark.parametrize("case", ["sort-button-unknown-label", "unrelated-package"])
def test_what_has_no_part_in_the_game_hides_no_missing_challenge(host, case):
    assert answers(graded(host, case_files(case), *range(2, 8))) == "------"


@pytest.mark.parametrize(("sign", "cut"), [("<", "X"), (">", "O")])
def test_shrinking_is_tried_for_each_side(host, sign, cut):
    edits = QUICK | {old: new.replace("STUCK", sign) for old, new in COUNTS_MARKS.items()}
    verdict = verdict_on(host, 7, 7, edits | {"STAGE >= 4": "false"})
    assert verdict.is_met is False
    assert {row[3] for row in verdict.steps[-3].board} == {cut, "-"}


def test_an_app_that_never_shrinks_is_not_said_to(host):
    edits = {"newRows >= 3 && newColumns >= 3": "newRows >= rows && newColumns >= columns"}
    verdict = verdict_on(host, 7, 7, QUICK | edits)
    assert verdict.is_met and "shrinking" not in verdict.why


def test_a_reset_that_makes_nine_squares_is_a_fault_of_challenge_6(host):
    nine = "setHistory([{ ...emptyStep(3, 3), rows, columns }]);"
    files = app_files(edits=QUICK | {"setHistory([emptyStep(rows, columns)]);": nine})
    report = graded(host, files, 2, 6)
    assert answers(report) == "+-" and report.verdicts[6].why.startswith("After a Reset on 4×4, ")


@pytest.mark.parametrize(
    "files",
    [
        case_files("freeze-hides-wrong-win-rule"),
        app_files(
            edits=QUICK | MISTAKES["no depth limit"] | {"Math.min(rows, c": "Math.max(rows, c"}
        ),
    ],
    ids=["at Switch", "at each reply"],
)
def test_a_wrong_win_rule_comes_before_the_freeze(host, files):
    verdict = graded(host, files, 6, seconds=1).verdicts[6]
    assert verdict.is_met is False and "names no winner" in verdict.why
    assert "it froze on 4×4" in verdict.remarks[0] and "depth limit" in verdict.remarks[0]


@pytest.mark.parametrize(
    ("old", "new", "is_met"),
    [
        (
            "function reply(s) {",
            "const upTo = (n) => (n ? [...upTo(n - 1), n] : []);"
            "const copy = (v) => (Array.isArray(v) ? v.map(copy) : v);"
            "function reply(s) { for (const n of upTo(9)) copy([...s]);",
            None,
        ),
        (
            "function reply(s) {",
            """const known = {};
            const forO = (s) => (known[s] ??= victor(s) ? -1 : Math.max(free(s).length ? -1 : 0,
              ...free(s).map((i) => -forX(put(s, i, "O")))));
            const forX = (s) => victor(s) ? -1 : Math.max(free(s).length ? -1 : 0,
              ...free(s).map((i) => -forO(put(s, i, "X"))));
            forX("---------");
            function reply(s) {
              return free(s).find((i) => -forX(put(s, i, "O")) === forO(s));""",
            True,
        ),
    ],
    ids=["helpers", "a table by mutual recursion"],
)
def test_only_a_search_counts_as_recursion(host, old, new, is_met):
    files = case_files("perfect-without-minimax")
    files["src/App.js"] = files["src/App.js"].replace(old, new)
    assert graded(host, files, 5).verdicts[5].is_met is is_met


def test_a_reply_on_a_taken_square_is_a_fault(host):
    edits = {"?? free[0];": "?? (squares[0] && squares[8] ? 0 : free[0]);"}
    assert "has vanished after O's reply" in verdict_on(host, 3, 3, edits).why


def test_praise_for_the_computers_win_is_a_remark(host):
    edits = {"{status}</div>": "{status}</div>{winner && <p>You win!</p>}"}
    assert '"You win!" when the computer has won' in " ".join(verdict_on(host, 2, 3, edits).remarks)


@pytest.mark.parametrize(
    ("stage", "button", "challenge"),
    [
        (1, "onClick={() => setCurrentMove(0)}", 2),
        (1, "onClick={switchSides}", 4),
        (1, "onClick={() => resize(4, 4)}", 6),
        (1, "onClick={(e) => (e.target.isSure ? reset() : (e.target.isSure = true))}", 2),
        (1, "onClick={(e) => e.target.after(document.createElement('input'))}", 6),
        (1, "disabled", 2),
        (3, "onClick={() => {}}", 5),
    ],
)
def test_an_unknown_button_that_may_matter_is_a_doubt(host, stage, button, challenge):
    verdict = verdict_on(host, challenge, stage, {BOARD: f"{BOARD}<button {button}>Ábra</button>"})
    assert verdict.is_met is None and 'what "Ábra" does' in verdict.why


@pytest.mark.parametrize(
    ("use", "is_met"),
    [
        ({STYLES: "import track from 'p'; track('start'); fetch('/visit').then(() => {});"}, False),
        ({STYLES: "import Menu from 'p';", BOARD: f"{BOARD}<Menu />"}, None),
        ({STYLES: "import t from 'p';", BOARD: f"{BOARD}<p>{{t('reset')}}</p>"}, None),
        ({STYLES: "import tell from 'p';", "onPlay(i);": "onPlay(i); tell(i);"}, None),
        ({STYLES: "import p from 'p'; const v = p();", "onPlay(i);": "onPlay(i); null.x;"}, None),
    ],
    ids=["at the start", "drawn", "its text", "in a move", "an error"],
)
def test_a_stand_in_excuses_only_what_it_may_have_caused(host, use, is_met):
    assert verdict_on(host, 2, 1, use).is_met is is_met


def test_the_g_flag_is_named_without_strict_mode_too(host):
    source = app_files(stage=1)["App.js"]
    expression = source[source.index("/^(?:") : source.index(".exec(text)")]
    edits = {
        expression: "WINS",
        "const STAGE": f"const WINS = {expression}g; const STAGE",
        "if (winner || squares[i])": "if (calculateWinner(squares) || squares[i])",
    }
    verdict = graded_with_causes(host, app_files(stage=1, edits=edits) | WITHOUT_STRICT_MODE, 1)
    assert "g flag" in verdict.verdicts[1].cause


def test_a_render_that_never_ends_marks_no_line_that_may_be_right(host):
    edits = {"function add(": "setCurrentMove(currentMove); function add("}
    verdict = verdict_on(host, 2, 2, edits)
    assert "Too many re-renders" in verdict.why and verdict.line is None


@pytest.mark.parametrize(("label", "is_met"), [("Confirm", True), ("Ábra", None)])
def test_a_button_that_applies_the_size_is_never_taken_for_an_idle_one(host, label, is_met):
    edits = {
        "  const step =": "const [draft, setDraft] = useState([3, 3]); const step =",
        "value={rows}": "value={draft[0]}",
        "value={columns}": "value={draft[1]}",
        "resize(Number(e.target.value), columns)": "setDraft([+e.target.value, draft[1]])",
        "resize(rows, Number(e.target.value))": "setDraft([draft[0], +e.target.value])",
        BOARD: f"{BOARD}<button onClick={{() => draft + '' === [rows, columns] + '' "
        f"|| resize(...draft)}}>{label}</button>",
    }
    assert verdict_on(host, 7, 7, QUICK | edits).is_met is is_met


def test_a_control_that_shows_after_a_wrong_move_is_not_called_missing(host):
    edits = {'next: "X"': 'next: "O"', "STAGE >= 2 &&": "currentMove > 0 &&"}
    assert "no Reset button" not in verdict_on(host, 2, 2, edits).why


@pytest.mark.parametrize(
    "edits",
    [
        {
            "{range(rows).map((row) => (": "<div>{squares.map((mark, i) => <div key={i} "
            "onClick={() => handleClick(i)}>{mark}</div>)}<div /></div>{[].map((row) => ("
        },
        {
            "  const step =": "const [side, setSide] = useState(); if (!side) return "
            "[...'XO'].map((each) => <button key={each} onClick={() => setSide(each)}>"
            "Play as {each}</button>); const step ="
        },
    ],
    ids=["a line through the win", "a choice of sides"],
)
def test_the_board_is_found(host, edits):
    assert verdict_on(host, 2, 2, edits).is_met


def test_right_prop_types_get_no_warning(host):
    types = "import T from 'prop-types'; Square.propTypes = { value: T.oneOf(['X']).isRequired };"
    files = app_files(stage=2, edits={STYLES: types})
    files["package.json"] = '{"dependencies": {"react": "17.0.2"}}'
    assert graded(host, files, 2).verdicts[2].remarks == ()


@pytest.mark.parametrize(
    ("challenge", "old", "new", "words"),
    [
        (7, "row < rows && column < columns", "row < rows", "adds marks that were not there"),
        (6, "every(Boolean) || calculateWinner", "every(Boolean) && calculateWinner", "just won"),
        (6, "(e.target.value), columns)", "(e.target.value), rows)", "rows of 3×4 to 4 gives 4×3"),
    ],
)
def test_a_small_slip_in_a_whole_solution_is_seen(host, challenge, old, new, words):
    verdict = verdict_on(host, challenge, 7, QUICK | {old: new})
    assert verdict.is_met is False and words in verdict.why


def test_a_draw_at_the_first_move_is_a_remark(host):
    verdict = verdict_on(host, 2, 2, {"every(Boolean)) status": "some(Boolean)) status"})
    assert 'The page says "Draw" after the first move.' in verdict.remarks


def test_a_size_form_that_clears_itself_is_no_fault(host):
    form = """<form onSubmit={(e) => {
        e.preventDefault();
        resize(+e.target.r.value, +e.target.c.value);
        e.target.reset();
    }}>
        <label>Rows <input name="r" defaultValue={3} /></label>
        <label>Columns <input name="c" defaultValue={3} /></label>
        <button>Apply</button>
    </form>"""
    edits = {"{STAGE >= 6 && (": f"{form}{{false && ("}
    assert verdict_on(host, 6, 6, QUICK | edits).is_met
