"""`tictactoe grade` on repositories, and on a class."""

import codecs
import csv
import json
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import psutil
import pytest
from click.testing import CliRunner

from support.apps import MISTAKES, app_files, write_app
from support.player_files import is_running, wait_until
from support.repositories import commit, git, git_server, repository
from support.servers import TICTACTOE
from tictactoe_app.checker.app.verdict import AppReport, Verdict
from tictactoe_app.checker.reports.app_feedback import feedback_file_names
from tictactoe_app.cli import class_grading, tictactoe

pytestmark = pytest.mark.slow

STAGES = {"main": app_files(stage=0), "Challenge_2": app_files(stage=2)}
FIRST_TWO = ("--challenge", 1, "--challenge", 2)


def grade(*arguments):
    return CliRunner().invoke(tictactoe, ["grade", *map(str, arguments)], catch_exceptions=False)


def rows_of(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.fixture
def played(monkeypatch):
    """Stands in for the playing, and lists the challenges of each call."""
    calls = []

    async def grade_app(project, host, challenges, seconds):
        calls.append(list(challenges))
        if "breaks the grader" in project.files[project.entry]:
            raise KeyError
        return AppReport(dict.fromkeys(challenges, Verdict(True, "Played.")))

    monkeypatch.setattr(class_grading, "grade_app", grade_app)
    monkeypatch.setattr(class_grading, "worker_pool", ThreadPoolExecutor)
    monkeypatch.setattr(class_grading, "BrowserHost", nullcontext)
    return calls


def test_a_class_from_its_links(tmp_path):
    repository(tmp_path / "li/game", STAGES)
    broken = app_files(stage=2, edits=MISTAKES["reset keeps the move"])
    lukasz = repository(tmp_path / "lukasz/game", {"main": {}, "challenge1": app_files(stage=1)})
    commit(lukasz, "challenge-2", broken, time="2026-03-05T12:00:00+00:00")
    (tmp_path / "cy.zip").write_bytes(b"PK, and no more")
    links, sheet, feedback = tmp_path / "links.txt", tmp_path / "grades.csv", tmp_path / "to/send"
    with git_server(tmp_path) as server:
        lines = [
            f"李明 {server.url}/li/game",
            f"{server.url}/private/game",
            f"Łukasz: {lukasz.as_uri()}",
            f"+Copy {server.url}/li/game.git",
        ]
        links.write_text("\r\n".join(lines), encoding="utf-8-sig")
        outputs = ["--csv", sheet, "--feedback", feedback, "--due", "2026-03-03"]
        result = grade(links, tmp_path / "cy.zip", *FIRST_TWO, *outputs)
    assert result.exit_code == 1 and sum("/li/" in path for path in server.paths) == 1

    assert sheet.read_bytes().startswith(codecs.BOM_UTF8)
    header, *rows = rows_of(sheet)
    assert header == ["Name", "1 Winner", "2 Reset", "Met", "Last commit", "Needs a look"]
    assert [row[:4] for row in rows] == [
        ["李明", "met", "met", "2"],
        ["private/game", "can't tell", "can't tell", "0"],
        ["Łukasz", "met", "not met", "1"],
        ["'+Copy", "met", "met", "2"],
        [str(tmp_path / "cy.zip"), "can't tell", "can't tell", "0"],
    ]
    assert [row[4][:8] for row in rows] == ["2026-03-", "", "2026-03-", "2026-03-", ""]
    assert [row[5] for row in rows] == [
        "The same link as +Copy. No branch for 1.",
        "The repository is private, or does not exist.",
        "Late commits on challenge-2.",
        "The same link as 李明. No branch for 1.",
        "The zip is damaged, or is not a zip.",
    ]
    assert result.stdout.split() == " ".join(sum(rows, header)).replace("'+", "+").split()

    texts = {file.stem: file.read_text("utf-8") for file in feedback.iterdir()}
    assert texts.keys() == {"李明", "private-game", "Łukasz", "+Copy", "cy.zip"}
    assert f"challenge-2, commit {git(lukasz, 'rev-parse', 'HEAD')[:7]}" in texts["Łukasz"]
    for words in ("Reset: not met", "\n1. Open the app.\n2. Click", "after the due time"):
        assert words in texts["Łukasz"]
    for name, text in texts.items():
        assert not any(other in text for other in {*texts, tmp_path.name} - {name}), name


def test_a_student_grades_their_own_working_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(repository(tmp_path / "mine", STAGES))
    git(".", "checkout", "Challenge_2")
    write_app(tmp_path / "mine", app_files(stage=1))
    printed = grade(".", "--challenge", 2).stdout
    assert "with uncommitted edits: challenge 2" in printed and "Reset: not met" in printed


def test_the_same_code_is_played_once_for_a_challenge(tmp_path, played):
    ann = repository(tmp_path / "ann", STAGES)
    git(tmp_path, "clone", ann, "fork")
    lines = list(map(json.loads, grade(tmp_path, "--json").stdout.splitlines()))
    assert sorted(played) == [[1, 2], [3, 4, 5, 6, 7]]
    assert [line["name"] for line in lines] == ["ann", "fork"]
    for challenges in (line["challenges"] for line in lines):
        assert [each["branch"] for each in challenges.values()] == [*STAGES][1:] * 2 + ["main"] * 5
        assert [len(each["remarks"]) for each in challenges.values()] == [1, 0, 1, 1, 1, 1, 1]


def test_a_failure_of_the_grader_costs_one_row_and_outputs_are_no_hand_ins(tmp_path, played):
    write_app(tmp_path, {"a.js": "import 'react' // breaks the grader", "b.js": "import 'react'"})
    for _ in range(2):
        result = grade(tmp_path, "--csv", tmp_path / "out.csv", "--feedback", tmp_path / "out")
        _, first, second = rows_of(tmp_path / "out.csv")
        assert (result.exit_code, first[8], second[8]) == (2, "0", "7")
        assert first[-1] == "The grader itself failed, with KeyError."


@pytest.mark.parametrize(
    ("due", "is_late"),
    [("2026-03-01T12:00Z", False), ("2026-03-01 12:59+01:00", True), ("2026-03-02", False)],
)
def test_due(tmp_path, played, due, is_late):
    printed = grade(repository(tmp_path / "ann", STAGES), "--due", due).stdout
    assert ("after the due time" in printed) == is_late


def test_bad_options_are_refused_before_the_work(tmp_path, played):
    write_app(tmp_path, {"a.js": "import 'react'", "links.csv": tmp_path.as_uri()})
    app, links = tmp_path / "a.js", tmp_path / "links.csv"
    assert "2027-03-31" in grade(app, "--due", "1/2/2026").stderr
    assert "would overwrite" in grade(links, "--csv", links).stderr
    assert "would overwrite" in grade("--csv", app, links).stderr
    assert played == []


def test_a_students_words_stay_text_in_the_feedback(tmp_path):
    write_app(tmp_path, {"App.js": "import 'react'; throw Error('<img src=x> ![a](b) *c* d_e')"})
    grade(tmp_path / "App.js", "--feedback", tmp_path / "out")
    assert r"\<img src=x\> !\[a\](b) \*c\* d_e" in (tmp_path / "out/App.js.md").read_text()


def test_each_feedback_file_has_a_name_of_its_own_inside_the_folder():
    names = feedback_file_names(["Ann", "ann", "../../x", "CON", "", "李" * 200])
    expected = ["Ann", "ann (2)", "x", "_CON", "hand-in", "李" * 60]
    assert list(names) == [f"{name}.md" for name in expected]


def test_ctrl_c_keeps_the_finished_rows_and_leaves_nothing_behind(tmp_path):
    write_app(tmp_path / "done", app_files(stage=2))
    write_app(tmp_path / "frozen", {"App.js": "import 'react'; while (true) {}"})
    (scratch := tmp_path / "scratch").mkdir()
    with git_server(tmp_path) as server:
        command = [*TICTACTOE, "grade", "done", "frozen", f"{server.url}/slow/game"]
        options = ["--challenge=2", "--seconds=600", "--csv=out.csv", "--feedback=out"]
        process = psutil.Popen(
            [*command, *options],
            cwd=tmp_path,
            env=os.environ | {"TMPDIR": str(scratch)},
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        try:
            wait_until(
                lambda: server.paths and any(f.stat().st_size for f in tmp_path.glob("out/*"))
            )
            family = process.children(recursive=True)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip().endswith("1 of 3 hand-ins.")
        wait_until(lambda: not any(is_running(each.pid) for each in family))
    assert process.returncode == 130 and list(scratch.iterdir()) == []
    assert [row[:2] for row in rows_of(tmp_path / "out.csv")[1:]] == [["done", "met"]]
