from pathlib import Path

import pytest

from support.servers import reflex_run, tictactoe_serve
from support.tree_page import settled

SETTINGS = {"TICTACTOE_NODES": "2000", "TICTACTOE_PACE": "0.1", "TICTACTOE_WORKERS": "2"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Gives all of these tests to one xdist worker, since each worker would build both servers."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.xdist_group("e2e"))


@pytest.fixture(scope="session")
def development(tmp_path_factory):
    with reflex_run(tmp_path_factory.mktemp("development"), env=SETTINGS) as server:
        yield server


@pytest.fixture(scope="session")
def production(tmp_path_factory):
    with tictactoe_serve(tmp_path_factory.mktemp("production"), env=SETTINGS) as server:
        yield server


@pytest.fixture(params=["development", "production"])
def served(request):
    """Each server in turn. tests/export runs the tests that use this on an export too."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def open_link(visit, production):
    return lambda link="", **options: visit(production.url + (link and f"#{link}"), **options)


@pytest.fixture
def open_tree(visit, production):
    def open_tree(link="", query="", **options):
        return settled(visit(f"{production.url}tree/{query}#{link}", is_game=False, **options))

    return open_tree


@pytest.fixture
def game(visit, development):
    return visit(development.url)


@pytest.fixture
def two_players(game):
    game.choose("Off")
    return game
