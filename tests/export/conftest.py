"""`make test-site` runs these, all on one export in a subfolder of a plain file server."""

import shutil

import pytest

from support.exports import BASE, export, file_server

SETTINGS = {"TICTACTOE_NODES": "2000", "TICTACTOE_PACE": "0.1"}


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    export(folder := tmp_path_factory.mktemp("export"), env=SETTINGS)
    return folder


@pytest.fixture
def site(root):
    with file_server(root) as server:
        yield server


@pytest.fixture
def tireless_site(root, tmp_path):
    """The same export, with a budget that no search comes to the end of."""
    page = shutil.copytree(root / BASE.strip("/"), tmp_path / BASE.strip("/")) / "index.html"
    nodes = "TICTACTOE_NODES&quot;: &quot;"
    before, after = page.read_text().split(nodes)
    page.write_text(f"{before}{nodes}99999{after}")
    with file_server(tmp_path) as server:
        yield server


@pytest.fixture
def game(visit, site):
    return visit(site.url)


@pytest.fixture
def served(site):
    """For the tests that tests/e2e runs under each server."""
    return site
