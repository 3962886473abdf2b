"""Tree addresses are kept on slides, so each must go on opening as it did."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from support.trees import boards, plain, view_of

# What released versions showed. Add to the file, and never change what is there.
SAVED = json.loads((Path(__file__).parents[1] / "data/tree-addresses.json").read_bytes())


@pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["address"])
def test_a_saved_address_opens_as_it_did(saved):
    address = urlsplit(saved["address"])
    view = view_of(address.fragment, address.query)
    shown = boards(view)
    assert saved == {
        "address": saved["address"],
        "boards": len(shown),
        "chosen": [line for line, board in shown.items() if board.is_chosen][-1],
        "pruned": sum(board.is_pruned for board in shown.values()),
        "scores": [plain(board.score) for row in view.rows[:2] for board in row.boards],
        "visited": view.counts and [view.counts.plain, view.counts.pruned],
    }
