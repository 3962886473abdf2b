"""Runs the tests' own Python samples without Pyodide, which takes seconds to start."""

import pytest

from tictactoe_app.checker import player_file


@pytest.fixture(autouse=True)
def trust_python_samples(request, monkeypatch):
    """A test with the mark `sandboxed` gets what a user gets."""
    if not request.node.get_closest_marker("sandboxed"):
        host_for = player_file._host_for
        monkeypatch.setattr(player_file, "_host_for", lambda hand_in, _: host_for(hand_in, True))
