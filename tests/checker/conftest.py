import pytest

from support.trusting import trust_python_samples  # noqa: F401
from tictactoe_app.checker.sandbox.browser_host import BrowserHost


@pytest.fixture(scope="module")
def host():
    with BrowserHost() as host:
        yield host
