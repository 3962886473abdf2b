"""An endless loop in an edited file is treated as an exception is, and slow code is left alone."""

import re
import sys
from pathlib import Path

import pytest

from tictactoe_app.advice.searches.hint import hint_for
from tictactoe_app.advice.states.hint import hint_view
from tictactoe_app.ai import minimax, rule_based
from tictactoe_app.engine.budget import Limit
from tictactoe_app.game import Position
from tictactoe_app.thinking import watchdog
from tictactoe_app.thinking.computer import choose

POSITION = Position.parse("XO-/---/---")
FIRST = "    # 1. The end cases.\n"
SOURCE = (Path(__file__).parents[1] / "data/frozen_minimax.py").read_text()
FIRST_LINE = SOURCE.partition(FIRST)[0].count("\n") + 1
LOOPS = {
    "empty": "    while True: pass\n",
    "with a condition": "    while depth:\n        if depth < 0:\n            break\n",
    "through a helper": "    while empty_squares(board):\n        calculate_winner(board, size)\n",
    "over a growing list": "    for each in (todo := [1]):\n        todo.append(each)\n",
    "that recurses": "    while depth == 1:\n        minimax(['X'] * 9, 2, True)\n",
}


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_rules_moves_and_the_notice_gives_a_line_of_the_loop(watched, edit, caplog, loop):
    edit({FIRST: loop})
    decision = choose(POSITION, "minimax")
    assert (decision.move, decision.is_fallback) == (4, True)
    said = decision.explanation
    line = re.search(r"seems never to end, and was stopped at line (\d+) of minimax\.py", said)[1]
    assert FIRST_LINE <= int(line) < FIRST_LINE + loop.count("\n")
    assert "EndlessLoopError" in caplog.text


def test_an_exception_gives_its_line_too(edit):
    edit({FIRST: "    1 / 0\n"})
    assert f"failed at line {FIRST_LINE} of minimax.py." in choose(POSITION, "minimax").explanation


@pytest.mark.parametrize(
    ("fault", "words"),
    [(LOOPS["empty"], "seems never to end, and was stopped"), ("    1 / 0\n", "failed")],
)
def test_a_hint_gives_the_line_too_and_is_still_right(watched, edit, fault, words):
    edit({FIRST: fault})
    text = hint_view(POSITION, hint_for(POSITION, Limit())).text
    assert text.endswith(
        "Proven: a win for X in 5 moves. "
        f"Minimax {words} at line {FIRST_LINE} of minimax.py. The log says why."
    )


def test_the_game_goes_on_when_the_loop_is_in_rules(watched, monkeypatch):
    edited = {"__name__": rule_based.__name__}
    exec("def move_order(size):\n    while True: pass", edited)
    monkeypatch.setattr(rule_based, "move_order", edited["move_order"])
    decision = choose(Position.parse("X--/---/---"), "rules")
    assert decision.move == 1
    said = decision.explanation
    assert said.startswith("Rules seems never to end, and was stopped at line 2 of rule_based.py")


def new_call(module, then):
    """Calls `then` from a function that seems to be in that module."""
    return eval("lambda: then()", {"__name__": module, "then": then})()


def seconds_until_stopped(inner_module, looks_per_call):
    """One long call of minimax.py makes inner calls, each of which lasts for that many looks."""
    dog, looks = watchdog.Watchdog(), []

    def inner():
        looks.extend([dog.check(sys._getframe(1)) for _ in range(looks_per_call)])

    new_call(minimax.__name__, lambda: [new_call(inner_module, inner) for _ in range(400)])
    stops = (number for number, error in enumerate(looks) if error)
    return next((round(number * watchdog.CHECK_SECONDS) for number in stops), None)


def test_a_slow_search_gets_far_longer_than_a_loop_and_the_engine_its_whole_budget():
    assert seconds_until_stopped(minimax.__name__, 1) == watchdog.STUCK_SECONDS
    assert seconds_until_stopped(minimax.__name__, 3) == watchdog.MAX_SECONDS
    assert seconds_until_stopped("tictactoe_app.engine.search", 1) is None


def test_many_quick_moves_never_add_up_to_a_loop():
    dog = watchdog.Watchdog()
    looks = [new_call(minimax.__name__, lambda: dog.check(sys._getframe())) for _ in range(400)]
    assert not any(looks)
