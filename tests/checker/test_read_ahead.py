"""Steps that are sent ahead save trips to the browser, and change no verdict."""

from unittest.mock import patch

import pytest

from support.apps import app_files, graded

pytestmark = pytest.mark.slow

STATUS = '<div className="status">{status}</div>'
MOVE = "    onPlay(i);"
THIRD_MOVE = "squares.filter(Boolean).length === 2 && i === 1"


def graded_and_trips(host, files, is_ahead=True):
    def send(request):
        trips.append(request)
        real_send(request if is_ahead else request | {"ahead": []})

    trips, real_send = [], host.send
    with patch.object(host, "send", send):
        return graded(host, files, 1, seconds=1).verdicts[1], len(trips)


@pytest.mark.parametrize("stage", [1, 3])
def test_it_saves_trips(host, stage):
    (verdict, trips), (plain, plain_trips) = (
        graded_and_trips(host, app_files(stage=stage), is_ahead) for is_ahead in (True, False)
    )
    assert verdict == plain and verdict.is_met and trips < 0.8 * plain_trips


@pytest.mark.parametrize(
    ("edits", "answer", "steps"),
    [
        ({STATUS: f"{STATUS}{{next === 'O' && <hr />}}"}, "met", 0),
        ({MOVE: f"{MOVE} if ({THIRD_MOVE}) location.reload();"}, "can't tell", 4),
        ({MOVE: f"{MOVE} if ({THIRD_MOVE}) /^(a+)+$/.test('a'.repeat(99) + '!');"}, "not met", 4),
    ],
    ids=["the squares shift", "a reload", "a stuck page"],
)
def test_a_wrong_guess_changes_no_verdict_and_no_step(host, edits, answer, steps):
    verdict, _ = graded_and_trips(host, app_files(stage=1, edits=edits))
    assert (verdict.answer, len(verdict.steps)) == (answer, steps)
