"""The verdicts agree with what the app does under its own development server."""

import pytest

from support.apps import WITHOUT_STRICT_MODE, app_files, case_files, graded
from tictactoe_app.checker.hand_ins.project import find_app
from tictactoe_app.checker.reports.app_text import app_text

pytestmark = pytest.mark.slow

BOARD = '<div className="game-board">'


def project(stage, edits=None, **others):
    """The tutorial's app with an entry file, and no StrictMode."""
    return app_files(stage=stage, edits=edits) | WITHOUT_STRICT_MODE | others


@pytest.mark.parametrize(
    ("case", "challenge", "is_met", "words"),
    [
        ("g-regex-at-top", 1, False, "line 3 of src/App.js has the g flag"),
        ("strict-mutating-reducer", 1, False, "goes away without StrictMode"),
        ("strict-timer-in-updater", 3, False, "answers one move with O and O"),
        ("missing-css", 2, True, '"./Gone.css", which is missing, so the app does not start'),
        ("button-value", 1, True, "names the right winner"),
        ("reset-by-form-reset", 2, True, "empties the board"),
        ("form-by-id", 6, True, "games end at the right moment"),
        ("dialog-showmodal", 1, True, "names the right winner"),
        ("lowercase", 1, None, "React warns: The tag <square> is unrecognized"),
    ],
)
def test_a_case_gets_its_known_result(host, case, challenge, is_met, words):
    report = graded(host, case_files(case), challenge)
    assert (report.error, report.verdicts[challenge].is_met) == (None, is_met)
    assert words in app_text(report)


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("forgot-usestate-import", "useState is not defined (src/App.js, line 14)"),
        ("react19-legacy-render", "render is not a function (src/index.js, line 3)"),
        ("wrong-closing-tag", "closing tag for <button> (src/App.js, line 33)"),
        (
            "old-function-left-in",
            "'calculateWinner' has already been declared (src/App.js, line 43)",
        ),
        ("syntax-line-in-arrow", "(src/App.js, line 35)"),
    ],
)
def test_a_case_that_does_not_start_is_told_where(host, case, words):
    assert words in graded(host, case_files(case), 1).error


def test_a_lone_file_is_not_blamed_for_what_only_strict_mode_brings(host):
    lone = {"App.js": case_files("strict-mutating-reducer")["src/App.js"]}
    verdict = graded(host, lone, 1).verdicts[1]
    assert verdict.is_met is None and "only in StrictMode" in verdict.why


def test_a_named_file_runs_from_the_entry_that_imports_it():
    files = case_files("g-regex-at-top")
    assert find_app(files, "src/App.js").entry == "src/index.js"
    assert find_app(files | {"src/Old.js": files["src/App.js"]}, "src/Old.js").entry == "src/Old.js"


@pytest.mark.parametrize(
    ("package", "version"),
    [('"^17.0.2"', 18), ('"~18.2"', 18), ('"^19.0.0"', 19), ('"latest"', 19), ("oops", 18)],
)
def test_the_version_of_react_is_the_projects(package, version):
    about = f'{{"dependencies": {{"react": {package}}}}}'
    assert find_app(case_files("react19-legacy-render") | {"package.json": about}).react == version


def test_an_app_for_react_17_runs_with_no_warning(host):
    files = case_files("react19-legacy-render") | {
        "package.json": '{"dependencies": {"react": "17"}}'
    }
    report = graded(host, files, 2)
    assert (report.error, report.verdicts[2].remarks) == (None, ())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('import "./logic";', 'it imports "./logic", and there is no such file (App.js, line 3)'),
        ('import { win } from "./rules"; win;', '"./rules" does not export win (App.js, line 3)'),
        ('import rules from "./rules"; rules;', '"./rules" has no default export (App.js, line 3)'),
        ('import { lines, unused } from "./rules"; lines;', None),
        ("React.useState;", "React is not defined (App.js, line 3)"),
    ],
)
def test_imports_are_checked_as_a_bundler_does(host, line, words):
    others = {"rules.js": 'export * from "./lines";', "lines.js": "export const lines = 8;"}
    error = graded(host, project(1, {'import "./styles.css";': line}, **others), 2).error
    assert words in error if words else error is None


def test_the_style_sheet_decides_what_is_seen_and_what_takes_a_click(host):
    edits = {
        "if (winner || squares[i])": "if (squares[i])",
        "{status}</div>": '{status}</div><p className={winner ? "cover" : "gone"}>Game over</p>',
        BOARD: f'{BOARD}<button className="gone">Reset</button>',
    }
    styles = ".gone { display: none } .cover { position: fixed; inset: 0; margin: 0 }"
    verdicts = graded(host, project(1, edits, **{"styles.css": styles}), 1, 2).verdicts
    assert verdicts[1].is_met and verdicts[2].why == "There is no Reset button."


def test_a_grids_width_is_read_from_its_layout(host):
    files = app_files("vite", 7, {"gridTemplateColumns:": "title:"})
    files["src/index.css"] = "div:has(> .square) { grid-template-columns: repeat(3, 40px) }"
    why = graded(host, files, 6).verdicts[6].why
    assert "16 squares form no grid" in why
    assert "The board is 4×3 when it is set to 3×4" in graded(host, files, 7).verdicts[7].why


@pytest.mark.parametrize(
    "markup",
    [
        "<form><button>Reset</button></form>",
        "<button onClick={() => (location.href = '/')}>Reset</button>",
        "<a href='#' onClick={reset}>Reset</a>",
    ],
)
def test_a_reset_works_in_each_way_that_it_does_in_a_browser(host, markup):
    assert graded(host, project(1, {"<ol>": f"{markup}<ol>"}), 2).verdicts[2].is_met


def test_storage_outlasts_a_reload_and_not_a_new_opening(host):
    edits = {
        "useState([empty": "useState(JSON.parse(localStorage.game ?? 0) || [empty",
        "useState(0)": "useState(history.length - 1)",
        "  function add(": "localStorage.setItem('game', JSON.stringify(history)); function add(",
        "onClick={reset}": "onClick={() => location.reload()}",
    }
    assert "leaves marks on the board" in graded(host, project(2, edits), 2).verdicts[2].why


@pytest.mark.parametrize(
    "trace",
    [
        "if (window.was) throw 1; window.was = true;",
        "if ([].was) throw 1; Array.prototype.was = true;",
        "document.dispatchEvent(new Event('was')); document.addEventListener('was', () => null.x);",
    ],
)
def test_an_opening_finds_nothing_of_the_one_before(host, trace):
    verdict = graded(host, project(2, {"const STAGE": f"{trace} const STAGE"}), 2).verdicts[2]
    assert (verdict.is_met, verdict.remarks) == (True, ())


def test_a_warning_of_reacts_is_a_remark(host):
    verdict = graded(host, project(2, {"<li key={move}>": "<li>"}), 2).verdicts[2]
    assert verdict.is_met and 'should have a unique "key" prop' in verdict.remarks[0]
