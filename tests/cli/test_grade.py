"""`tictactoe grade` on one app."""

import json

import pytest
from click.testing import CliRunner

from support.apps import MISTAKES, app_files, write_app
from tictactoe_app.cli import tictactoe

pytestmark = pytest.mark.slow


def grade(*arguments):
    return CliRunner().invoke(tictactoe, ["grade", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("style", "path"),
    [("tutorial", "App.js"), ("tutorial", "."), ("vite", "."), ("vite", "src/App.tsx")],
)
def test_a_file_or_a_project_is_graded_as_it_is(tmp_path, style, path):
    write_app(tmp_path, app_files(style, stage=2) | {"package.json": "{}"})
    result = grade(tmp_path / path, "--challenge", 2)
    assert result.exit_code == 0
    assert "Challenge 2, Reset: met." in result.output and "Challenge 1" not in result.output


def test_a_fault_comes_with_its_steps_and_boards(tmp_path):
    write_app(tmp_path, app_files(stage=7, edits=MISTAKES["pads the flat array"]))
    result = grade(tmp_path / "App.js", "--challenge", 7)
    assert result.exit_code == 1
    assert (
        """
    4. Set "Columns" to 4.
        Before      After       Expected
        X O -       X O - -     X O - -
        - O -       O - - -     - O - -
        - - X       X - - -     - - X -
"""
        in result.output
    )


def test_json_has_a_line_for_each_hand_in_and_a_fault_decides_the_status(tmp_path):
    write_app(tmp_path, app_files(stage=3) | {"mine.py": "print()"})
    result = grade(tmp_path / "App.js", tmp_path / "mine.py", "--json")
    app, python = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert app["error"] is None and app["name"].endswith("App.js")
    assert [each["is_met"] for each in app["challenges"].values()] == [True] * 3 + [False] * 4
    assert app["challenges"]["5"]["steps"][:2] == ["Open the app.", "Click row 1, column 1."]
    assert app["challenges"]["5"]["remarks"] == []
    assert python["error"] and python["challenges"]["7"]["is_met"] is None


def test_an_empty_file_is_told_so(tmp_path):
    assert "App.js is empty." in grade(write_app(tmp_path, {"App.js": "\n"})).output


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"mine.py": "def find_best_move(squares): pass"}, "It is Python"),
        ({"index.html": "<table></table>", "game.js": "let board = []"}, "not a React app"),
    ],
)
def test_other_work_is_pointed_to_check(tmp_path, files, why):
    result = grade(write_app(tmp_path, files) / next(iter(files)))
    assert result.exit_code == 2 and why in result.output and "tictactoe check" in result.output
