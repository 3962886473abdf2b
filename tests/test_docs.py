"""The manual against the product."""

import doctest
import importlib
import inspect
import re
import shlex
import subprocess

import pytest

from support.servers import ROOT, TICTACTOE
from tictactoe_app.ai.experiment import as_grid, published

README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def anchors(text):
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_what_it_names(page):
    links = re.findall(r"\[([^\]]*)\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
    assert links
    for label, path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            assert anchor in anchors(target.read_text()), (path, anchor)
        if target.suffix == ".py" and label.startswith("`"):
            name = label.strip("`")
            definition = rf"^ *((async )?def {name}\(|class {name}\b|{name}(:| =))"
            assert re.search(definition, target.read_text(), re.MULTILINE), (path, name)


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(DOCS / "python.md"), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


def test_every_module_that_the_manual_names_is_a_file():
    text = "".join(page.read_text() for page in PAGES)
    modules = set(re.findall(r"\btictactoe_app(?:\.(?!py\b)\w+)+", text))
    assert "tictactoe_app.ai.study" in modules
    assert all(inspect.getsource(importlib.import_module(name)) for name in modules)


@pytest.mark.slow
def test_the_commands_print_what_the_manual_shows():
    text = "".join((DOCS / name).read_text() for name in ("command.md", "grading.md"))
    sessions = re.findall(r"\$ tictactoe (.+)\n([^`]+)", text)
    assert sessions
    for arguments, shown in sessions:
        printed = subprocess.check_output([*TICTACTOE, *shlex.split(arguments)], text=True)
        assert printed.split() == shown.split()


def test_the_manual_shows_the_published_grid():
    text = (DOCS / "challenges.md").read_text()
    rows = re.findall(r"^\| \*\*\d+\*\* \|(.+)\|$", text, re.MULTILINE)
    signs = {"X": "X", "draw": "=", None: "?"}
    expected = [[signs[found["proven"]] for found in row] for row in as_grid(published())]
    assert [row.replace("|", "").split() for row in rows] == expected
