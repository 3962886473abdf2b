"""Show code against Python's own frames, in a run that the tree's recorder has no part in."""

import inspect
import sys
from urllib.parse import parse_qsl

import pytest

from support.trees import view_of
from tictactoe_app.ai import minimax
from tictactoe_app.game import calculate_winner
from tictactoe_app.tree.views.examples import EXAMPLES, address_of

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
CENTRE_FIRST = [4, 0, 2, 6, 8, 1, 3, 5, 7]
NAMES = {"alpha": "α", "beta": "β"}
# In the last, the guesses on the page were first reached by another line of play.
MORE_CHOICES = ["", "&alpha_beta=on", "&order=centre", "&limit=2", "&limit=3&line=8-1"]


def written(frame):
    """Returns the frame's line, and its values as the page should write them."""
    watched = ("depth", "is_maximizing", "best_score", "alpha", "beta")
    values = [(name, frame.f_locals[name]) for name in watched if name in frame.f_locals]
    texts = [f"{NAMES.get(name, name)} = {value}" for name, value in values]
    return frame.f_lineno, [text.replace(" inf", " +∞").replace("inf", "∞") for text in texts]


def real_steps(position, choices):
    """Runs minimax.py with no cache. Returns what each start and return of a call should show."""
    source, module = inspect.getsource(minimax), dict(vars(minimax))
    exec(source, module)
    name = "alpha_beta" if "alpha_beta" in choices else "minimax"
    search, text = inspect.unwrap(module[name]), source.split("\n")
    limit, steps = int(choices.get("limit", 9)), []

    def trace(frame, _event, _argument):
        if frame.f_code is not search.__code__:
            return None
        start, lines = len(steps) - 1, {}

        def on_line(frame, event, _argument):
            line = text[frame.f_lineno - 1].strip()
            lines[line] = written(frame)
            if f"{name}(" in line:
                steps[start] = steps[start] or lines[line]
            if event == "return":
                steps.append(lines.get("break", lines[line]))
            return on_line

        return on_line

    def call(board, depth, *rest):
        steps.append(None)
        if depth < limit or calculate_winner(board) or "-" not in board:
            return search(board, depth, *rest)
        steps.append(written(sys._getframe(1)))
        marks = [{board[square] for square in line} for line in LINES]
        return sum(("O" not in line) - ("X" not in line) for line in marks)

    module[name] = call
    if "order" in choices:
        module["empty_squares"] = lambda board: [n for n in CENTRE_FIRST if board[n] == "-"]
    earlier_trace = sys.gettrace()
    sys.settrace(trace)
    try:
        call(list(position.squares), 0, True)
    finally:
        sys.settrace(earlier_trace)
    return steps


@pytest.mark.parametrize("more", MORE_CHOICES)
@pytest.mark.parametrize("name", EXAMPLES)
def test_every_step_of_every_example_shows_a_real_frame(name, more):
    query, link = address_of(name).removeprefix("?").split("#")
    choices = dict(parse_qsl(query + more))
    real, steps = real_steps(EXAMPLES[name].position, choices), view_of(link, query + more).steps
    assert steps[-1].number == len(real)
    for step in steps:
        assert (step.code_line, step.variables) == real[step.number - 1], step.sentence
