"""When the site is built again, and when a build is removed. tests/deploy makes real builds."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from support.servers import ROOT, copy_site, is_alive, wait_until
from tictactoe_app.hosting.server import site

pytestmark = pytest.mark.slow


class Project:
    """A copy of the site's files, whose builds are counted."""

    def __init__(self, folder):
        self.folder, self.builds = folder, []

    def site(self, purpose="serve", **settings):
        return site.built_site(
            purpose, {"PYTHONPATH": str(self.folder), **settings}, self.builds.append
        )

    def build(self, purpose="serve", **settings):
        with self.site(purpose, **settings) as folder:
            return folder

    def add(self, name, text):
        with (self.folder / name).open("a") as file:
            file.write(text)


@pytest.fixture
def project(monkeypatch, tmp_path):
    """Compiling and exporting do nothing here."""
    (tmp_path / "tictactoe_app").mkdir()
    (tmp_path / "step.py").touch()
    monkeypatch.setenv("REFLEX_DIR", str(tmp_path / "reflex-data"))
    monkeypatch.setattr(site, "user_cache_path", lambda name: tmp_path / "cache" / name)
    monkeypatch.setattr(site, "SITE_SOURCES", copy_site(tmp_path))
    monkeypatch.setattr(site, "PACKAGE", tmp_path / "tictactoe_app")
    monkeypatch.setattr(site, "COMPILE", ("step",))
    monkeypatch.setattr(site, "EXPORT", ("step",))
    return Project(tmp_path)


def test_python_asks_for_a_new_build_only_if_the_page_would_differ(project, monkeypatch):
    monkeypatch.setattr(site, "COMPILE", ("tictactoe_app.hosting.server.compile_only",))
    shutil.copytree(ROOT / "tictactoe_app", site.PACKAGE, dirs_exist_ok=True)
    first = project.build()
    for file in (*site.PACKAGE.glob("**/*.py"), project.folder / "rxconfig.py"):
        file.write_text(f"# A comment, which moves every line.\n{file.read_text()}")
    project.add("tictactoe_app/ai/minimax.py", "MY_OWN = 1\n")
    assert (project.build(), len(project.builds)) == (first, 1)

    project.add("tictactoe_app/pages/missing.py", "def missing_page():\n    return 'Gone'\n")
    assert (project.build() != first, len(project.builds)) == (True, 2)


@pytest.mark.parametrize("name", ["rxconfig.py", "reflex.lock/bun.lock", "assets/CNAME"])
def test_a_change_to_the_sites_other_files_asks_for_a_new_build(project, name):
    before = project.build()
    project.add(name, "more")
    assert project.build() != before


def test_only_the_settings_that_are_baked_in_ask_for_a_new_build(project, monkeypatch):
    before = project.build()
    project.add("step.py", "raise SystemExit('not even compiled again')")
    project.add("assets/.DS_Store", "a Mac was here")
    for name in ("PORT", "TICTACTOE_PLAYER", "REFLEX_DEPLOY_URL", "REFLEX_REDIS_URL"):
        monkeypatch.setenv(name, "changed")
    assert project.build() == before
    (project.folder / "step.py").write_text("")
    monkeypatch.setenv("REFLEX_FRONTEND_PATH", "/game")
    assert len({before, project.build(), project.build(TICTACTOE_GIVEN="1")}) == 3


def test_another_version_of_python_asks_for_a_new_build(project, monkeypatch):
    before = project.build()
    monkeypatch.setattr(site.sys, "version_info", (3, site.sys.version_info.minor + 1, 0))
    assert project.build() != before


def test_two_that_start_together_share_one_build(project):
    with ThreadPoolExecutor() as threads:
        folders = set(threads.map(project.build, ["serve"] * 2))
    assert (len(folders), len(project.builds)) == (1, 1)


def test_an_old_build_is_removed_once_nothing_uses_it(project):
    for_another_purpose = project.build("other")
    with project.site() as old:
        project.add("assets/CNAME", "more")
        new = project.build()
        assert (old / "rxconfig.py").exists()
    assert project.build() == new
    assert list(new.parent.iterdir()) == [new]
    assert for_another_purpose.exists()


NESTED = """
import subprocess, sys, time
depth = int(sys.argv[1]) if sys.argv[1:] else 0
subprocess.run([sys.executable, __file__, str(depth + 1)]) if depth < 2 else time.sleep(600)
"""


def test_an_interrupted_build_ends_with_all_that_it_started(project, monkeypatch):
    family = []

    def interrupt(process):
        monkeypatch.delattr(psutil.Popen, "wait")
        wait_until(lambda: len(process.children(recursive=True)) == 2, "all have started")
        family.extend([process, *process.children(recursive=True)])
        raise KeyboardInterrupt

    project.add("nested.py", NESTED)
    monkeypatch.setattr(site, "COMPILE", ("nested",))
    monkeypatch.setattr(psutil.Popen, "wait", interrupt)
    with pytest.raises(KeyboardInterrupt):
        project.build()
    wait_until(lambda: not any(map(is_alive, family)), "all have ended")


@pytest.mark.parametrize(("step", "says"), [("COMPILE", "an error"), ("EXPORT", "needs Node")])
def test_a_failure_names_its_log_loses_no_build_and_is_tried_again(
    project, monkeypatch, step, says
):
    good = project.build()
    project.add("assets/CNAME", "more")
    project.add("failing.py", "raise SystemExit('the cause')")
    monkeypatch.setattr(site, step, ("failing",))
    with pytest.raises(OSError, match=says) as failure:
        project.build()
    assert "the cause" in Path(str(failure.value).partition("log is ")[2]).read_text()
    assert good.exists()
    monkeypatch.setattr(site, step, ("step",))
    assert [project.build()] == list(good.parent.iterdir()) != [good]
