"""Finding hand-ins and reading their apps, from real repositories. Nothing is played here."""

import os
import shutil
import threading
import zipfile
from pathlib import Path
from tempfile import mkdtemp

import pytest

from support.apps import write_app
from support.repositories import commit, git, git_server, repository
from tictactoe_app.checker.hand_ins import files
from tictactoe_app.checker.hand_ins import git as git_module
from tictactoe_app.checker.hand_ins.collecting import collect
from tictactoe_app.checker.hand_ins.versions import Opener

pytestmark = pytest.mark.slow


def app(word, folder=""):
    return {f"{folder}src/App.js": f"import 'react'; // {word}"}


BRANCHES = {name: app(name) for name in ("main", "Challenge_1", "challenge3")}
BY_BRANCH = ["Challenge_1", "challenge3", "challenge3", "main"]


@pytest.fixture
def read(tmp_path_factory):
    """Returns, for challenges 1 to 4, the word in the app or else why there is no app."""

    def read(argument, seconds=60):
        [hand_in] = collect([str(argument)]).hand_ins
        scratch = Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))
        opened = Opener(range(1, 5), seconds, threading.Event()).open(hand_in, scratch)
        apps = [(each.app, "+" * each.has_edits) for each in opened.versions.values()]
        return [a if isinstance(a, str) else a.files[a.entry].split()[-1] + e for a, e in apps]

    return read


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def test_every_form_of_a_repository_gives_the_same_branches(tmp_path, read):
    ann = repository(tmp_path / "ann/my game", BRANCHES)
    git(tmp_path, "clone", ann, "remote-only")
    git(tmp_path, "clone", "--bare", ann, "bare.git")
    zipped = shutil.make_archive(tmp_path / "ann", "zip", tmp_path / "ann")
    forms = [ann, ann.parent, ann / "src", ann.as_uri(), zipped]
    for form in [*forms, tmp_path / "remote-only", tmp_path / "bare.git"]:
        assert read(form) == BY_BRANCH, form
    repository(tmp_path / "bob/game", BRANCHES)
    with git_server(tmp_path) as server:
        assert read(f"{server.url}/bob/game/tree/challenge3/src") == BY_BRANCH


def test_the_default_branch_is_the_repositorys_own(tmp_path, read):
    repository(tmp_path / "ann/game", {"final": app("final"), "main": app("main")})
    git(tmp_path, "clone", "ann/game", "cloned")
    commit(tmp_path / "cloned", "notes", app("notes"))
    with git_server(tmp_path) as server:
        assert read(f"{server.url}/ann/game") == read(tmp_path / "cloned") == ["final"] * 4


def test_a_project_in_a_sub_folder_is_found_past_its_copies(tmp_path, read):
    decoys = {"game/src/App copy.js": "import 'react'; // copy", "build/index.js": "import 'react'"}
    repository(tmp_path / "ann", {"main": app("right", "game/") | decoys})
    assert read((tmp_path / "ann").as_uri()) == ["right"] * 4


def test_only_the_checked_out_branch_has_its_edits_and_nothing_is_changed_or_run(tmp_path, read):
    ann = repository(tmp_path / "ann", BRANCHES)
    git(ann, "checkout", "challenge3")
    write_app(ann, app("edited") | {".gitattributes": "* filter=mine diff=mine"})
    script = ann / ".git/hooks/post-checkout"
    script.write_text(f"#!/bin/sh\ntouch {ann}/ran\n")
    script.chmod(0o755)
    for setting in ("core.fsmonitor", "core.pager", "filter.mine.clean", "diff.mine.textconv"):
        git(ann, "config", setting, script)
    before = snapshot(ann)
    assert read(ann) == ["Challenge_1", "edited+", "edited+", "main"]
    assert read(ann.as_uri()) == BY_BRANCH
    assert snapshot(ann) == before


def test_a_repository_with_no_commit_is_read_from_its_folder(tmp_path, read):
    ann = write_app(repository(tmp_path / "ann", {}), app("new"))
    assert read(ann) == ["new+"] * 4
    assert "is empty" in read(ann.as_uri())[0]


def test_links_and_submodules_are_not_followed(tmp_path, read):
    ann = repository(tmp_path / "ann", {})
    repository(ann / "game", {"main": app("inner")})
    (ann / "App.js").symlink_to(write_app(tmp_path, app("teacher")) / "src/App.js")
    commit(ann, "main", {})
    assert "The folder game is a repository of its own" in read(ann.as_uri())[0]


def test_what_cannot_be_fetched_says_why_and_asks_nothing(tmp_path, read, monkeypatch):
    asker = tmp_path / "ask"
    asker.write_text(f"#!/bin/sh\ntouch {tmp_path}/asked\n")
    asker.chmod(0o755)
    for name in ("GIT_ASKPASS", "SSH_ASKPASS"):
        monkeypatch.setenv(name, str(asker))
    with git_server(tmp_path) as server:
        assert "is private" in read(f"{server.url}/private/game")[0]
        assert "no repository" in read(f"{server.url}/missing/game")[0]
        assert "too slow" in read(f"{server.url}/slow/game", seconds=2)[0]
        assert not any("slow" in path for path in server.paths) or server.hung_up.wait(30)
    assert "no repository" in read((tmp_path / "missing").as_uri())[0]
    assert not (tmp_path / "asked").exists()


def test_a_repository_past_a_limit_is_refused(tmp_path, read, monkeypatch):
    ann = repository(tmp_path / "ann/game", {"main": app("a") | {"a": os.urandom(10**6).hex()}})
    monkeypatch.setattr(files, "MAX_MEGABYTES", 0.5)
    with git_server(tmp_path) as server:
        for form in (ann, f"{server.url}/ann/game"):
            assert read(form)[0] == "The repository is larger than 0.5 MB."
    monkeypatch.undo()
    monkeypatch.setattr(git_module, "MAX_OUTPUT_BYTES", 500)
    commit(ann, "main", {f"{number}.txt": "" for number in range(20)})
    assert "too many files" in read(ann.as_uri())[0]


def names_in(folder):
    found = collect([str(folder)])
    return [each.name for each in found.hand_ins] if found.is_a_class else "one project"


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("App.js Board.js parts/Square.js", "one project"),
        ("package.json a.js b.js", "one project"),
        ("README.md docs/notes.txt game/src/App.js", "one project"),
        ("ann.js Bob/App.js cy.zip di.rar README.md .DS_Store", "ann.js Bob cy.zip di.rar"),
        ("App.js bob/src/App.js", "App.js bob"),
        ("ann.zip", "ann.zip"),
    ],
)
def test_a_folder_is_a_project_or_a_class(tmp_path, paths, names):
    found = names_in(write_app(tmp_path, dict.fromkeys(paths.split(), "")))
    assert found == (names if names == "one project" else names.split())


def test_a_list_that_cannot_be_read_names_the_cause(tmp_path):
    for name, data, cause in [
        ("a.csv", "Łukasz,github.com/a/b".encode("cp1250"), "not saved as UTF-8"),
        ("b.txt", b"Dear all", "has no links"),
        ("c.xlsx", b"PK", "Save it as CSV"),
    ]:
        (tmp_path / name).write_bytes(data)
        with pytest.raises(ValueError, match=cause):
            collect([str(tmp_path / name)])


def test_titles_have_no_path_and_tell_namesakes_apart(tmp_path):
    links = "Li github.com/a/x\nLi github.com/b/x\nBo github.com/c/x\nBo github.com/c/x"
    paths = {"links": links, "ann/src/App.js": "", "bob/App.js": "", "cy/mine.js": ""}
    found = collect(str(write_app(tmp_path, paths) / path) for path in paths)
    titles = ["Li (a/x)", "Li (b/x)", "Bo", "Bo", "ann/App.js", "bob/App.js", "mine.js"]
    assert [each.title for each in found.hand_ins] == titles


def test_no_name_in_a_zip_leads_out_of_the_scratch_folder(tmp_path, read):
    zipped = shutil.make_archive(tmp_path / "ann", "zip", repository(tmp_path / "ann", BRANCHES))
    with zipfile.ZipFile(zipped, "a") as archive:
        for name in (tmp_path / "out", f".git/refs/{'../' * 20}{tmp_path}/out"):
            archive.writestr(str(name), "")
    assert read(zipped) == BY_BRANCH and not (tmp_path / "out").exists()
