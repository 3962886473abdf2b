"""Which file `tictactoe check` reads in a project or a zip."""

import csv
import json
import shutil

import pytest

from support.hand_ins import Student, sakai, zipped
from support.player_files import FIRST_EMPTY, run_check, write
from support.repositories import git_server, repository
from support.scripts import ANY_SIZE, BY_RULES, WINNER
from tictactoe_app.checker.functions.choice import choose_file

pytestmark = pytest.mark.slow

PLAYER = WINNER + BY_RULES
REACT = {
    "src/index.js": "import React from 'react';\nimport App from './App';",
    "src/App.js": ANY_SIZE,
}


@pytest.mark.parametrize(
    ("files", "chosen"),
    [
        (REACT | {"src/App copy.js": PLAYER}, "src/App.js"),
        (REACT | {"Aaa.js": PLAYER}, "src/App.js"),
        ({"starter.js": PLAYER, "work/tictactoe.js": PLAYER}, "work/tictactoe.js"),
        ({"draft.py": FIRST_EMPTY, "game.py": FIRST_EMPTY}, "game.py"),
        ({"jquery-3.7.1.js": PLAYER, "js/script.js": ANY_SIZE}, "js/script.js"),
        ({"a.js": PLAYER, "b.js": PLAYER, "index.html": "<script src='b.js'>"}, "b.js"),
    ],
)
def test_the_real_file_is_chosen(files, chosen):
    assert choose_file(files) == (chosen, "")


def test_a_large_bundle_is_passed_over(tmp_path):
    write(tmp_path, PLAYER + "//" + "x" * 5_000_000, "Zoe/a.js")
    write(tmp_path, ANY_SIZE, "Zoe/game.js")
    write(tmp_path, "", "adam.js")
    assert "checked game.js" in run_check(tmp_path).stdout


def test_two_files_that_are_equally_likely_are_both_named(tmp_path):
    for name in ("Zoe/a.js", "Zoe/b.js", "adam.js"):
        write(tmp_path, ANY_SIZE, name)
    assert "checked a.js; b.js is just as likely" in run_check(tmp_path).stdout


def test_one_students_sources_are_one_hand_in(tmp_path):
    for name, source in (REACT | {"src/App.css": "", "src/logo.svg": ""}).items():
        write(tmp_path, source, name)
    for path in (tmp_path, tmp_path / "src"):
        result = run_check(path, "--json")
        assert (result.exit_code, json.loads(result.stdout)["file"]) == (
            0,
            str(tmp_path / "src/App.js"),
        )


@pytest.mark.parametrize(
    "files",
    [REACT, {"game.py": "from helper import *\n" + FIRST_EMPTY, "helper.py": ""}],
    ids=["JavaScript", "Python"],
)
def test_a_zip_is_checked_alone_and_in_a_class(tmp_path, files):
    for name, source in files.items():
        write(tmp_path / "work", source, name)
    archive = shutil.make_archive(tmp_path / "class/Zoe", "zip", tmp_path / "work")
    assert run_check(archive, "--size", "2x2").exit_code == 0
    assert run_check(tmp_path / "class", "--size", "2x2").exit_code == 0


@pytest.mark.parametrize(
    ("ending", "player", "borrower"),
    [
        ("js", f"{PLAYER}\nexport {{ findBestMove }};", "export { findBestMove } from './bob';"),
        ("py", FIRST_EMPTY, "from bob import find_best_move"),
    ],
    ids=["JavaScript", "Python"],
)
@pytest.mark.sandboxed
def test_a_file_gets_its_imports_unless_it_is_one_of_several(tmp_path, ending, player, borrower):
    ann, bob = write(tmp_path, borrower, f"ann.{ending}"), write(tmp_path, player, f"bob.{ending}")
    for paths, is_usable in {
        (ann,): [True],
        (ann, bob): [False, True],
        (tmp_path,): [False, True],
    }.items():
        lines = run_check(*paths, "--positions=5", "--side=O", "--json").stdout.splitlines()
        assert [json.loads(line)["error"] is None for line in lines] == is_usable


def test_a_download_gives_a_row_for_each_student(tmp_path):
    repository(tmp_path / "ann/game", {"main": {"a.txt": ""}, "done": {"a.py": FIRST_EMPTY}})
    with git_server(tmp_path) as server:
        students = [
            Student("Ann", "Lee", "3", f"{server.url}/ann/game", {}, False),
            Student("Ann", "Lee", "2", "", {"mine.zip": zipped({"b.py": FIRST_EMPTY})}, False),
            Student("Cy", "Doe", "1", "", {}, False),
        ]
        (tmp_path / "all.zip").write_bytes(zipped(sakai(students)))
        result = run_check(tmp_path / "all.zip", "--size", "2x2", "--csv")
    assert [(row[0], row[-1]) for row in csv.reader(result.stdout.splitlines()[1:])] == [
        ("Doe, Cy", "could not be opened: No link or file was handed in"),
        ("Lee, Ann (2)", "checked mine.zip/b.py"),
        ("Lee, Ann (3)", "checked done/a.py"),
    ]
