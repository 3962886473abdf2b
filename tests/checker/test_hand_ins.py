"""Opening hand-ins and reading their apps, from real repositories. Nothing is played here."""

import os
import shutil
import zipfile

import pytest

from support.apps import write_app
from support.hand_ins import Student, app, canvas, source, write_files, zipped
from support.repositories import commit, git, git_server, repository
from tictactoe_app.checker.hand_ins import files
from tictactoe_app.checker.hand_ins import git as git_module

pytestmark = pytest.mark.slow

BRANCHES = {name: app(name) for name in ("main", "Challenge_1", "challenge3")}
BY_BRANCH = {"main": "main", "Challenge_1": "Challenge_1", "challenge3": "challenge3"}


@pytest.fixture
def read(reader):
    """Returns the word in the app of each branch, or else why there is no app."""

    def read(argument, seconds=60):
        [hand_in] = reader.collect(argument).hand_ins
        found = reader.versions(hand_in, seconds=seconds)
        return " ".join(found.problems) or {
            each.reference and each.reference.name: word_in(each) for each in found.latest
        }

    return read


def word_in(version):
    if isinstance(version.app, str):
        return version.app
    return version.app.files[version.app.entry].split()[-1] + "+" * version.has_edits


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def test_every_form_of_a_repository_gives_the_same_branches(tmp_path, read):
    ann = repository(tmp_path / "ann/my game", BRANCHES)
    git(tmp_path, "clone", ann, "remote-only")
    git(tmp_path, "clone", "--bare", ann, "bare.git")
    archive = shutil.make_archive(tmp_path / "ann", "zip", tmp_path / "ann")
    forms = [ann, ann.parent, ann / "src", ann.as_uri(), archive]
    for form in [*forms, tmp_path / "remote-only", tmp_path / "bare.git"]:
        assert read(form) == BY_BRANCH, form
    repository(tmp_path / "bob/game", BRANCHES)
    with git_server(tmp_path) as server:
        assert read(f"{server.url}/bob/game/tree/challenge3/src") == BY_BRANCH


def test_the_default_branch_is_the_repositorys_own(tmp_path, reader):
    repository(tmp_path / "ann/game", {"final": app("final"), "main": app("main")})
    git(tmp_path, "clone", "ann/game", "cloned")
    commit(tmp_path / "cloned", "notes", app("notes"))
    with git_server(tmp_path) as server:
        for hand_in in reader.collect(f"{server.url}/ann/game", tmp_path / "cloned").hand_ins:
            references = [each.reference for each in reader.versions(hand_in).latest]
            assert [each.name for each in references if each.is_default] == ["final"]


def test_the_newer_of_a_local_branch_and_origins_is_read_and_no_other_remote(tmp_path, read):
    ann = repository(tmp_path / "ann", BRANCHES)
    git(tmp_path, "clone", ann, clone := tmp_path / "clone")
    git(clone, "branch", "challenge3", "origin/Challenge_1")
    git(clone, "update-ref", "refs/remotes/upstream/challenge-4", "origin/challenge3")
    git(clone, "branch", "dependabot/npm_and_yarn/chalk-4.1.2")
    git(clone, "checkout", "Challenge_1")
    commit(clone, "Challenge_1", app("newer"))
    git(clone, "checkout", "main")
    assert read(clone) == BY_BRANCH | {"Challenge_1": "newer"}


def test_a_project_in_a_sub_folder_is_found_past_its_copies_and_parts(tmp_path, reader):
    decoys = {f"{path}.js": source("no") for path in ("game/src/App copy", "build/index")}
    decoys |= {"game/src/Old/index.js": source("no"), "todo/src/App.js": "import 'react' // no"}
    repository(tmp_path / "ann", {"main": app("right", "game/") | decoys})
    assert reader.words(*reader.collect((tmp_path / "ann").as_uri()).hand_ins) == {"right"}


def test_the_page_of_a_next_js_project_is_its_app(tmp_path, reader):
    project = {"app/page.jsx": source("page"), "app/app.jsx": source("other"), "package.json": ""}
    assert reader.words(*reader.collect(write_files(tmp_path, project)).hand_ins) == {"page"}


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("tree/feature/x/react/game", {"mine"}),
        ("blob/main/react/game/src/App.js", {"mine"}),
        ("tree/main/steps/challenge-2", {"one", "two"}),
        ("blob/main/README.md", {"mine", "other", "one", "two"}),
    ],
)
def test_a_link_to_a_folder_leaves_out_other_homework(tmp_path, reader, page, words):
    steps = app("one", "steps/challenge-1/") | app("two", "steps/challenge-2/")
    work = app("other", "hw/") | app("mine", "react/game/") | steps | {"README.md": ""}
    repository(tmp_path / "ann/all", {"main": work, "feature/x": {}})
    with git_server(tmp_path) as server:
        assert reader.words(*reader.collect(f"{server.url}/ann/all/{page}").hand_ins) == words


def test_only_the_checked_out_branch_has_its_edits_and_nothing_is_changed_or_run(tmp_path, read):
    ann = repository(tmp_path / "ann", BRANCHES)
    git(ann, "checkout", "challenge3")
    write_app(ann, app("edited") | {".gitattributes": "* filter=mine diff=mine"})
    script = ann / ".git/hooks/post-checkout"
    script.write_text(f"#!/bin/sh\ntouch {ann}/ran\n")
    script.chmod(0o755)
    settings = """core.fsmonitor core.pager filter.mine.clean diff.mine.textconv pager.rev-list
        gpg.program core.alternateRefsCommand core.sshCommand alias.rev-list"""
    for setting in settings.split():
        git(ann, "config", setting, script)
    before = snapshot(ann)
    assert read(ann) == BY_BRANCH | {"challenge3": "edited+"}
    assert read(ann.as_uri()) == BY_BRANCH
    assert snapshot(ann) == before


def test_a_repository_with_no_commit_is_read_from_its_folder(tmp_path, read):
    ann = write_app(repository(tmp_path / "ann", {}), app("new"))
    assert read(ann) == {None: "new"}
    assert "is empty" in read(ann.as_uri())


def test_links_and_submodules_are_not_followed(tmp_path, read):
    ann = repository(tmp_path / "ann", {})
    repository(ann / "game", {"main": app("inner")})
    (ann / "App.js").symlink_to(write_app(tmp_path, app("teacher")) / "src/App.js")
    commit(ann, "main", {})
    assert "The folder game is a repository of its own" in read(ann.as_uri())["main"]


def test_what_cannot_be_fetched_says_why_and_asks_nothing(tmp_path, read, monkeypatch):
    asker = tmp_path / "ask"
    asker.write_text(f"#!/bin/sh\ntouch {tmp_path}/asked\n")
    asker.chmod(0o755)
    for name in ("GIT_ASKPASS", "SSH_ASKPASS"):
        monkeypatch.setenv(name, str(asker))
    with git_server(tmp_path) as server:
        assert "is private" in read(f"{server.url}/private/game")
        assert "no repository" in read(f"{server.url}/missing/game")
        assert "too slow" in read(f"{server.url}/slow/game", seconds=2)
        assert not any("slow" in path for path in server.paths) or server.hung_up.wait(30)
    assert "no repository" in read((tmp_path / "missing").as_uri())
    assert not (tmp_path / "asked").exists()


def test_a_repository_past_a_limit_is_refused(tmp_path, read, monkeypatch):
    ann = repository(tmp_path / "ann/game", {"main": app("a") | {"a": os.urandom(10**6).hex()}})
    monkeypatch.setattr(files, "MAX_MEGABYTES", 0.5)
    with git_server(tmp_path) as server:
        for form in (ann, f"{server.url}/ann/game"):
            assert read(form) == "The repository is larger than 0.5 MB."
    monkeypatch.undo()
    monkeypatch.setattr(git_module, "MAX_OUTPUT_BYTES", 500)
    commit(ann, "main", {f"{number}.txt": "" for number in range(20)})
    assert "too many files" in read(ann.as_uri())["main"]


def test_a_repository_that_lacks_a_file_runs_nothing_to_fetch_it(tmp_path, read):
    ann = repository(tmp_path / "ann", {"main": app("a")})
    blob = git(ann, "rev-parse", "HEAD:src/App.js")
    (ann / ".git/objects" / blob[:2] / blob[2:]).unlink()
    git(ann, "config", "remote.origin.url", f"ext::sh -c touch% {tmp_path}/ran")
    git(ann, "config", "remote.origin.promisor", "true")
    git(ann, "config", "protocol.ext.allow", "always")
    assert "damaged" in str(read(ann.as_uri())) and not (tmp_path / "ran").exists()


@pytest.mark.parametrize("entry", [".", "", "bin"])
def test_git_is_never_taken_from_the_current_folder(tmp_path, read, monkeypatch, entry):
    ann = repository(tmp_path / "ann", BRANCHES)
    for name in ("git", "git.bat", "bin/git"):
        write_files(ann, {name: f"#!/bin/sh\n: > {tmp_path}/ran"})
        (ann / name).chmod(0o755)
    monkeypatch.chdir(ann)
    monkeypatch.setenv("PATH", os.pathsep.join([entry, os.environ["PATH"]]))
    assert read(".") == BY_BRANCH and not (tmp_path / "ran").exists()


def test_a_hand_in_cannot_borrow_a_classmates_work(tmp_path, reader):
    bob = repository(tmp_path / "bob", {"main": app("bob") | {"App.js": source("bob")}})
    git(tmp_path, "clone", "--shared", "--no-checkout", bob, "alternates")
    git(tmp_path, "clone", "--no-checkout", bob, "objects")
    shutil.rmtree(tmp_path / "objects/.git/objects")
    importer = f"import '../bob/App'; import './bob/App'; import './link'; {source('own')}"
    write_files(tmp_path, {"pointer/.git": "gitdir: ../bob/.git", "git/": "", "file.js": importer})
    write_files(tmp_path, {"up/App.js": importer, "up.zip": zipped({"App.js": importer})})
    links = {"folder": "", "link.js": "App.js", "git/.git": ".git", "up/link.js": "App.js"}
    for link, target in (links | {"objects/.git/objects": ".git/objects"}).items():
        (tmp_path / link).symlink_to(bob / target)
    for arguments in ([tmp_path], sorted(tmp_path.iterdir())):
        hand_ins = reader.collect(*arguments).hand_ins
        assert len(hand_ins) == 10
        assert [each.title for each in hand_ins if "bob" in reader.words(each)] == ["bob"]


def test_a_named_file_gets_its_imports_but_never_from_another_hand_in(tmp_path, reader):
    ann = f"import './logic'; import '../shared/rules'; import './bob'; {source('ann')}"
    others = {"a/logic.js": "// logic", "shared/rules.js": "import './more' // rules"}
    others |= {"shared/more.js": "// more", "a/bob.jsx": source("bob"), "c/cy.js": source("cy")}
    write_files(tmp_path, {"a/ann.jsx": ann} | others)

    def words_with(*paths):
        named = [tmp_path / path for path in ("a/ann.jsx", *paths)]
        return reader.words(reader.collect(*named).hand_ins[0])

    assert words_with() == {"ann", "logic", "rules", "more", "bob"}
    assert words_with("c/cy.js") == {"ann", "logic", "bob"}
    assert words_with("a/bob.jsx") == {"ann"}


def test_an_essay_does_not_hide_why_the_work_cannot_be_read(tmp_path, reader):
    students = [Student("Ann", "Lee", "1", "", {"game.rar": "", "essay.pdf": ""}, False)]
    found = reader.versions(*reader.collect(write_files(tmp_path, canvas(students))).hand_ins)
    assert found.latest == []
    assert found.problems == ["game.rar cannot be opened, since it is not a zip."]


def test_an_odd_name_and_a_history_that_goes_round_are_read(tmp_path, read):
    ann = repository(tmp_path / "ann", {"main": app("a"), "Challenge\u00a02": app("b")})
    first, second = git(ann, "rev-parse", "main", "Challenge\u00a02").split()
    write_files(ann, {".git/info/grafts": f"{first} {second}\n"})
    assert read(ann) == {"main": "a", "Challenge\u00a02": "b"}


def test_zips_inside_zips_are_opened_up_to_a_limit(tmp_path, reader):
    data = zipped(app("deepest"))
    for depth in range(25):
        data = zipped({"App.js": source(depth), "more.zip": data})
    write_files(tmp_path, {"ann.zip": data, "bob.js": ""})
    found = reader.versions(reader.collect(tmp_path).hand_ins[0])
    assert found.problems == ["Only 20 of its links, zips and folders were opened."]
    assert len(found.latest) == 20


def test_no_name_in_a_zip_leads_out_of_the_scratch_folder(tmp_path, read):
    file = shutil.make_archive(tmp_path / "ann", "zip", repository(tmp_path / "ann", BRANCHES))
    with zipfile.ZipFile(file, "a") as archive:
        for name in (tmp_path / "out", f".git/refs/{'../' * 20}{tmp_path}/out"):
            archive.writestr(str(name), "")
    assert read(file) == BY_BRANCH and not (tmp_path / "out").exists()


@pytest.mark.parametrize("built", ["static/js/2.105fbc19.chunk.js", "assets/index-Cq1_x-9z.js"])
def test_a_built_site_is_no_version_of_the_app(tmp_path, reader, built):
    write_files(tmp_path, {built: source("built"), "package.json": "{}"})
    assert reader.versions(*reader.collect(tmp_path).hand_ins).latest == []
