"""`tictactoe grade` on repositories, and on a class."""

import codecs
import csv
import json
import os
import pickle
import signal
import subprocess
import sys

import psutil
import pytest
from click.testing import CliRunner

from support.apps import MISTAKES, app_files, write_app
from support.hand_ins import (
    Student,
    app,
    made_up_class,
    pretend_to_play,
    sakai,
    source,
    write_files,
    zipped,
)
from support.player_files import is_running, wait_until
from support.repositories import commit, git, git_server, repository
from support.servers import TICTACTOE
from tictactoe_app.checker.reports.app_feedback import feedback_file_names
from tictactoe_app.cli import class_grading, classes, tictactoe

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

    def play(project, files, seconds, owner):
        calls.append(list(files))
        for file in files.values():
            file.write_bytes(pickle.dumps(pretend_to_play(project, files)))

    monkeypatch.setattr(class_grading, "_play", play)
    monkeypatch.setattr(classes, "prepare_sandbox", lambda *_, **__: None)
    return calls


@pytest.mark.sandboxed
def test_a_class_from_its_links(tmp_path):
    repository(tmp_path / "li/game", STAGES)
    broken = app_files(stage=2, edits=MISTAKES["reset keeps the move"])
    lukasz = repository(tmp_path / "lukasz/game", {"main": {}, "challenge1": app_files(stage=1)})
    commit(lukasz, "challenge-2", broken)
    commit(lukasz, "challenge-2", app_files(stage=2), time="2026-03-05T12:00:00+00:00")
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
    assert header == [
        "Name",
        "1 Winner",
        "2 Reset",
        "Met",
        "Last commit",
        "Needs a look",
        "ID",
        "Link",
    ]
    assert [row[:4] for row in rows] == [
        ["李明", "met", "met", "2"],
        ["private/game", "can't tell", "can't tell", "0"],
        ["Łukasz", "met", "not met", "1"],
        ["'+Copy", "met", "met", "2"],
        [str(tmp_path / "cy.zip"), "can't tell", "can't tell", "0"],
    ]
    assert [row[4][:8] for row in rows] == ["2026-03-", "", "2026-03-", "2026-03-", ""]
    assert [row[5].partition(" with the late commit")[0] for row in rows] == [
        "The same link as +Copy.",
        "The repository is private, or does not exist.",
        'The link is local: it leads to this computer. Challenge 2 would be "met"',
        "The same link as 李明.",
        "The zip is damaged, or is not a zip.",
    ]
    assert result.stdout.split() == " ".join(sum(rows, header)).replace("'+", "+").split()

    texts = {file.stem: file.read_text("utf-8") for file in feedback.iterdir()}
    assert texts.keys() == {"李明", "private-game", "Łukasz", "+Copy", "cy.zip"}
    assert f"challenge-2, commit {git(lukasz, 'rev-parse', 'HEAD~')[:7]}" in texts["Łukasz"]
    for words in ("Reset: not met", "\n1. Open the app.\n2. Click", "after the deadline"):
        assert words in texts["Łukasz"]
    for name, text in texts.items():
        assert not any(other in text for other in {*texts, tmp_path.name} - {name}), name


def test_a_student_grades_their_own_working_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(repository(tmp_path / "mine", STAGES))
    git(".", "checkout", "Challenge_2")
    write_app(tmp_path / "mine", app_files(stage=1))
    printed = grade(".", "--challenge", 2).stdout
    assert "with uncommitted edits: challenge 2" in printed and "Reset: not met" in printed


def test_a_download_gives_a_sheet_that_asks_only_for_what_needs_doing(tmp_path, played):
    repository(tmp_path / "ann/game", {"main": app(met="12")})
    with git_server(tmp_path) as server:
        students = [
            Student("Ann", "Lee", "3", f"{server.url}/ann/game", {}, False),
            Student("Ann", "Lee", "5", "", {"game.zip": zipped(app(met="1"))}, True),
            Student("Bo", "Ng", "6", "", {}, False),
            Student("Cy", "Orr", "9", (tmp_path / "ann/game").as_uri(), {}, False),
        ]
        (tmp_path / "all.zip").write_bytes(zipped(sakai(students)))
        outputs = ("--csv", tmp_path / "out/grades.csv", "--feedback", tmp_path / "out")
        result = grade(tmp_path / "all.zip", *outputs, "--due", "2027-03-31 5:00 PM +02:00")
    assert result.stderr.splitlines() == [
        "Found a download from Sakai: 4 students, of whom 2 handed in nothing.",
        "Deadline: Wednesday 2027-03-31 17:00:00 UTC+02:00.",
    ]
    nothing, unknown = (
        "No link or file was handed in.",
        "It has no history, so its time is unknown.",
    )
    assert [(row[0], row[8], *row[10:]) for row in rows_of(tmp_path / "out/grades.csv")[1:]] == [
        ("Lee, Ann", "2", "", "3", students[0].link),
        ("Lee, Ann", "1", f"The platform marks it as late. {unknown}", "5", ""),
        ("Ng, Bo", "0", nothing, "6", ""),
        ("Orr, Cy", "0", f"A link to a local file was not followed. {nothing}", "9", ""),
    ]
    names = {file.stem for file in tmp_path.glob("out/*.md")}
    assert names == {"Lee, Ann (3)", "Lee, Ann (5)", "Ng, Bo", "Orr, Cy"}


def test_a_fork_is_played_once_and_pointed_out_if_it_shares_a_met_challenge(tmp_path, played):
    ann = repository(tmp_path / "ann", {"main": app(), "Challenge_2": app(met="2")})
    git(tmp_path, "clone", ann, "fork")
    git(tmp_path, "clone", "--single-branch", ann, "starter")
    git(tmp_path / "fork", "checkout", "Challenge_2")
    commit(tmp_path / "fork", "Challenge_2", {"README.md": "Mine"})
    lines = list(map(json.loads, grade(tmp_path, "--json", "--challenge=2").stdout.splitlines()))
    assert played == [[2], [2]]
    assert [(line["name"], line["needs_a_look"]) for line in lines] == [
        ("ann", ["Shares the commit of challenge 2 with fork."]),
        ("fork", ["Shares the commit of challenge 2 with ann."]),
        ("starter", []),
    ]
    assert [line["challenges"]["2"]["branch"] for line in lines] == ["Challenge_2"] * 2 + ["main"]


def test_one_hand_in_is_told_of_a_part_that_was_not_read(tmp_path, played):
    write_files(tmp_path, app() | {"final.zip": "PK"})
    assert grade(tmp_path).stdout.endswith("final.zip: The zip is damaged, or is not a zip.\n")


def test_a_failure_of_the_grader_costs_one_row(tmp_path, monkeypatch):
    async def grade_app(project, host, challenges, seconds):
        return pretend_to_play(project, challenges) if project.entry == "b.js" else {}[0]

    monkeypatch.setattr(class_grading, "grade_app", grade_app)
    monkeypatch.setattr(classes, "prepare_sandbox", lambda *_, **__: None)
    write_app(tmp_path, {"a.js": source(), "b.js": source(met="1234567")})
    result = grade(tmp_path, "--csv", tmp_path / "out.csv")
    _, first, second = rows_of(tmp_path / "out.csv")
    assert (result.exit_code, first[8], second[8]) == (2, "0", "7")
    assert first[10] == "The grader itself failed, with KeyError."


def test_an_edited_output_is_kept_and_no_output_is_a_hand_in(tmp_path, played):
    write_app(tmp_path, {"a.js": source(), "b.js": source()})
    sheet, feedback = tmp_path / "out.csv", tmp_path / "out/a.js.md"
    outputs = ("--csv", sheet, "--feedback", feedback.parent)
    grade(tmp_path, *outputs)
    first = sheet.read_bytes()
    assert "is kept as" not in grade(tmp_path, *outputs).stderr
    for number in (1, 2):
        sheet.write_bytes(edited := first.replace(b'"', b"") + f"Note {number}".encode())
        feedback.write_text(f"Well done {number}")
        kept = tmp_path / f"out.old{number}.csv"
        assert f"is kept as {kept}." in grade(tmp_path, *outputs).stderr
        assert (kept.read_bytes(), sheet.read_bytes()) == (edited, first)
        assert (tmp_path / f"out/a.js.old{number}.md").read_text() == f"Well done {number}"


def test_a_sheet_that_cannot_be_written_leaves_the_old_one(tmp_path, played, monkeypatch):
    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    write_app(tmp_path, {"a.js": source(), "out.csv": "Old"})
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    arguments = ["grade", str(tmp_path / "a.js"), f"--csv={tmp_path}/out.csv"]
    result = CliRunner().invoke(tictactoe, arguments)
    assert result.exception.filename == f"{tmp_path}/out.csv" and "not met" in result.stdout
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {
        "a.js": source(),
        "out.csv": "Old",
    }


def test_a_feedback_file_that_cannot_be_written_costs_only_itself(tmp_path, played):
    write_files(tmp_path, {"in/a.js": source(met="1"), "in/b.js": source(met="1"), "a.js.md/": ""})
    result = grade(tmp_path / "in", "--feedback", tmp_path, "--challenge=1")
    assert result.exit_code == 2 and "a.js.md could not be written" in result.stdout
    assert "Winner: met" in (tmp_path / "b.js.md").read_text()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("class/a.js --due 1/2/2026", "could be 2026-01-02 or 2026-02-01"),
        ("links.csv --csv links.csv", "would overwrite the input"),
        ("links.csv --csv alias.csv", "would overwrite the input"),
        ("class --csv class/more.csv", "would overwrite the input"),
        ("Tic-tac-toe --csv Tic-tac-toe/grades.csv", "would overwrite the input"),
        ("--csv class/a.js links.csv", "would overwrite class/a.js"),
        ("class --csv gradebook.xlsx", "ends in .csv"),
        ("class --csv class/bob/grades.csv", "into the hand-in class/bob"),
        ("class --feedback class/bob", "into the hand-in class/bob"),
        ("class/bob --feedback class/bob/src/new", "into the hand-in class/bob"),
        ("Ann.md --feedback .", "would overwrite the input"),
    ],
)
def test_bad_options_are_refused_before_the_work(tmp_path, played, monkeypatch, command, cause):
    line = f"Ann,{tmp_path.as_uri()}/game"
    lists = dict.fromkeys(["links.csv", "class/more.csv", "Ann.md"], line)
    write_files(tmp_path, {"class/a.js": source()} | app("", "class/bob/") | lists)
    monkeypatch.chdir(write_files(tmp_path, sakai(made_up_class(1))))
    (tmp_path / "alias.csv").symlink_to("links.csv")
    before = sorted(tmp_path.rglob("*"))
    result = grade(*command.split())
    assert (result.exit_code, played, sorted(tmp_path.rglob("*"))) == (2, [], before)
    assert cause in result.stderr


def test_a_students_words_stay_text_in_the_feedback(tmp_path):
    write_app(tmp_path, {"App.js": "import 'react'; throw Error('<img src=x> ![a](b) *c* d_e')"})
    grade(tmp_path / "App.js", "--feedback", tmp_path / "out")
    assert r"\<img src=x\> !\[a\](b) \*c\* d_e" in (tmp_path / "out/App.js.md").read_text()


def test_each_feedback_file_has_a_name_of_its_own_inside_the_folder():
    names = feedback_file_names(["Ann", "ann", "../../x", "CON", "", "李" * 200])
    expected = ["Ann", "ann (2)", "x", "_CON", "hand-in", "李" * 60]
    assert list(names) == [f"{name}.md" for name in expected]


@pytest.mark.parametrize(
    ("stop", "earlier", "sheet"),
    [(signal.SIGINT, {}, "out.csv"), (signal.SIGTERM, {"out.csv": "All"}, "out.partial.csv")],
)
def test_a_stop_keeps_the_finished_rows_and_leaves_nothing_behind(tmp_path, stop, earlier, sheet):
    write_app(tmp_path, earlier)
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
            wait_until(lambda: server.paths and any(tmp_path.glob("out/*.md")))
            family = process.children(recursive=True)
        finally:
            os.killpg(process.pid, stop)
        assert process.communicate(timeout=60)[1].strip().splitlines()[-2:] == [
            f"The finished rows are in {sheet}.",
            "Stopped after 1 of 3 hand-ins.",
        ]
        wait_until(lambda: not any(is_running(each.pid) for each in family))
    assert process.returncode == 128 + stop and list(scratch.iterdir()) == []
    assert [row[:2] for row in rows_of(tmp_path / sheet)[1:]] == [["done", "met"]]
    assert {name: (tmp_path / name).read_text() for name in earlier} == earlier


@pytest.mark.parametrize(("cores", "jobs"), [(1, [[1, 2]]), (2, [[1], [2]])])
def test_one_worker_plays_all_branches_unless_a_core_is_spare(
    tmp_path, played, monkeypatch, cores, jobs
):
    batches, play_all = [], class_grading._play_all

    def note_batch(tasks, *rest):
        batches.append([number for task in tasks for number in task.files])
        play_all(tasks, *rest)

    monkeypatch.setattr(class_grading, "_play_all", note_batch)
    monkeypatch.setattr(sys.modules["tictactoe_app.cli.grade"], "usable_cores", lambda: cores)
    ann = repository(tmp_path / "ann", {"challenge-1": app(met="1"), "challenge-2": app(met="12")})
    assert grade(ann, *FIRST_TWO).exit_code == 0 and sorted(batches) == jobs


@pytest.mark.sandboxed
def test_a_spare_core_takes_the_larger_boards_and_no_remark_is_repeated(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["tictactoe_app.cli.grade"], "usable_cores", lambda: 2)
    write_app(tmp_path, {"App.js": app_files(stage=2)["App.js"]})
    printed = grade(tmp_path, "--challenge=2", "--challenge=6").stdout
    assert "Reset: met" in printed and "Any size: not met" in printed
    assert printed.count('imports "./styles.css"') == 1


def test_a_spare_core_drops_no_remark_that_belongs_to_a_challenge(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["tictactoe_app.cli.grade"], "usable_cores", lambda: 2)
    edits = {
        "const step = history[currentMove];": "const step = history[currentMove]; Math.random();",
        "function reset() {": "function reset() { return;",
        "if (STAGE < 7) {": "if (true) {",
    }
    write_app(tmp_path, app_files(edits=edits))
    printed = grade(tmp_path, "--challenge=2", "--challenge=7").stdout
    assert "2 not met" in printed and printed.count("The app uses randomness") == 2
