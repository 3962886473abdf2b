import pytest

from support.servers import reflex_run

SETTINGS = {"TICTACTOE_NODES": "2000", "TICTACTOE_PACE": "0.1", "TICTACTOE_WORKERS": "2"}


@pytest.fixture(scope="session")
def development(tmp_path_factory):
    with reflex_run(tmp_path_factory.mktemp("development"), env=SETTINGS) as server:
        yield server


@pytest.fixture
def game(visit, development):
    return visit(development.url)


@pytest.fixture
def two_players(game):
    game.choose("Off")
    return game
