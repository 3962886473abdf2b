"""Runs the tests' own samples without Pyodide and worker processes, which take seconds to start."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tictactoe_app.checker import player_file
from tictactoe_app.cli import class_grading, classes


@pytest.fixture(autouse=True)
def trust_python_samples(request, monkeypatch):
    """A test with the mark `sandboxed` gets what a user gets."""
    if not request.node.get_closest_marker("sandboxed"):
        host_for = player_file._host_for
        monkeypatch.setattr(player_file, "_host_for", lambda hand_in, _: host_for(hand_in, True))
        monkeypatch.setattr(classes, "worker_pool", lambda: ThreadPoolExecutor(1))
    monkeypatch.setattr(class_grading, "_hosts", hosts := {})
    yield
    for host in hosts.values():  # A worker's page would have ended with its process.
        host.close()
