import signal

import pytest


@pytest.fixture(scope="session", autouse=True)
def hang_ups_reach_the_servers():
    """Under `nohup` the servers would ignore SIGHUP too. A handler is not passed on."""
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)
