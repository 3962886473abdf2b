"""The steps of a report give the same boards in a real browser."""

import pytest

from support.apps import MISTAKES, app_files, graded
from support.real_app import build_app, follow

pytestmark = [pytest.mark.slow, pytest.mark.thorough]


@pytest.mark.parametrize(
    ("style", "stage", "edits", "challenge"),
    [
        ("tutorial", 1, MISTAKES["empty is truthy"], 1),
        ("tutorial", 2, MISTAKES["reset keeps the move"], 2),
        ("tutorial", 3, MISTAKES["moves after a win"], 3),
        ("tutorial", 4, MISTAKES["switch is a click"], 4),
        ("tutorial", 6, MISTAKES["misses a diagonal on 6×3"], 6),
        ("tutorial", 7, MISTAKES["pads the flat array"], 7),
        ("vite", 4, {}, 5),
        ("vite", 6, {}, 7),
        ("classes", 4, {}, 5),
        ("classes", 6, {}, 7),
    ],
)
def test_the_steps_can_be_repeated(host, browser, tmp_path, style, stage, edits, challenge):
    files = app_files(style, stage, edits)
    verdict = graded(host, files, challenge).verdicts[challenge]
    assert verdict.is_met is False and len(verdict.steps) > 1
    address = build_app(tmp_path, files)
    with browser.new_page() as page:
        seen = [follow(page, address, step.text) for step in verdict.steps]
    assert seen == [step.board for step in verdict.steps]
