import pytest

from tictactoe_app.checker.sandbox.javascript import javascript_host


@pytest.fixture(scope="module")
def host():
    with javascript_host() as host:
        yield host
