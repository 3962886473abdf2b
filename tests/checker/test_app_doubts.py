"""When the grader can't be sure, it says so, and why."""

import pytest

from support.apps import MISTAKES, answers, app_files, graded

pytestmark = pytest.mark.slow

ABOVE_THE_BOARD = '<div className="game-board">'


def showing(markup):
    return {ABOVE_THE_BOARD: ABOVE_THE_BOARD + markup}


@pytest.mark.parametrize(
    ("stage", "edits", "challenge", "why"),
    [
        (1, showing("<button onClick={reset}>Nuevo juego</button>"), 2, 'what "Nuevo juego" does'),
        (3, showing("<select><option>Easy</option></select>"), 5, "doesn't know what"),
        (
            1,
            {"{value}</button>": "<b className={value} /></button>"},
            1,
            "reads only text and pictures",
        ),
        (1, {"{value}</button>": "{value && <svg />}</button>"}, 1, "shows a picture"),
        (1, {'"Winner: "': '"Vainqueur : "'}, 1, "can't read"),
        (1, {"range(rows).map": "range(0).map"}, 2, "No board"),
        (
            1,
            {
                "if (winner || squares[i])": "if (squares[i])",
                "{status}</div>": '{status}</div>{winner && <div id="game-over" />}',
            },
            1,
            "may cover the board",
        ),
        (
            3,
            {
                'import "./styles.css";': 'import { sample } from "lodash";',
                "free[0]": "sample(free)",
            },
            3,
            'the package "lodash"',
        ),
        (
            1,
            {
                "const STAGE": "setInterval(() => {}, 500); const STAGE",
                **MISTAKES["empty is truthy"],
            },
            1,
            "never stops changing",
        ),
        (
            1,
            {"add(mine);": "{ add(mine); if (isOver(mine)) setTimeout(reset, 2000); }"},
            1,
            "by itself",
        ),
        (1, {'next: "X"': 'next: "O"'}, 1, "may let O begin"),
    ],
)
def test_a_doubt_is_no_fault(host, stage, edits, challenge, why):
    verdict = graded(host, app_files(stage=stage, edits=edits), challenge).verdicts[challenge]
    assert verdict.is_met is None and why in verdict.why


def test_a_grid_whose_width_is_in_a_style_sheet_is_read_only_as_3_by_3(host):
    files = app_files("vite", 6, {"gridTemplateColumns:": "title:"})
    del files["src/index.css"]
    report = graded(host, files, 2, 6)
    assert answers(report) == "+?" and "style sheet" in report.verdicts[6].why


def test_a_fault_that_only_time_travel_brings_is_not_the_computers(host):
    edits = {
        "setCurrentMove(move)}": "{ setCurrentMove(move); window.hasTravelled = true; }}",
        "  const wins =": "  if (window.hasTravelled) return free[0]; const wins =",
    }
    verdict = graded(host, app_files(stage=3, edits=edits), 3).verdicts[3]
    assert verdict.is_met is None and "not when the same game is played again" in verdict.why


@pytest.mark.parametrize(
    "edits",
    [
        showing("<button>Sort descending</button><button>Dark mode</button>"),
        {'import "./styles.css";': 'import types from "prop-types"; types.arrayOf(types.string);'},
        {'import "./styles.css";': 'import { unused } from "lodash";'},
    ],
)
def test_what_has_no_part_in_the_game_raises_no_doubt(host, edits):
    assert answers(graded(host, app_files(stage=1, edits=edits), 2, 4)) == "--"


def test_a_menu_is_passed_on_the_way_to_the_computer(host):
    menu = """const [mode, setMode] = useState(null);
      if (!mode) return ["Two players", "Play vs computer"].map(
        (name) => <button onClick={() => setMode(name)}>{name}</button>);
      function add("""
    edits = {"function add(": menu, "STAGE < 3 ||": 'mode === "Two players" ||'}
    report = graded(host, app_files(stage=3, edits=edits), 3, 5)
    assert answers(report) == "+?"
    assert report.verdicts[5].steps[1].text == 'Press "Play vs computer".'
