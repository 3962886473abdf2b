"""Show code: the function beside the tree, and the line that each step stands for."""

import asyncio

import pytest

from support.states import think_here
from support.trees import SIXTEEN, view_of
from tictactoe_app.tree.shared_views import SharedViews
from tictactoe_app.tree.views.code import OUT_OF_DATE

RECURSION = "score = minimax(board, depth + 1, not is_maximizing, size)"


def highlighted(query):
    """Returns each step's board, its line of code and its variables."""
    view = view_of(SIXTEEN, query)
    text = {line.number: line.text for line in view.code.lines}
    return [(step.line, text[step.code_line], ", ".join(step.variables)) for step in view.steps]


@pytest.mark.parametrize(("query", "name"), [("", "minimax"), ("alpha_beta=on", "alpha_beta")])
def test_every_step_of_the_real_file_is_a_call_a_return_or_a_break(query, name):
    assert view_of(SIXTEEN, query).code.lines[0].text.startswith(f"def {name}(board")
    for _, text, variables in highlighted(query):
        assert f"{name}(" in text or text.startswith(("return", "break"))
        assert variables.startswith("depth = ")


def test_a_call_shows_its_own_line_and_variables(edit):
    edit({})
    steps = highlighted("")
    assert steps[0] == ("", RECURSION, "depth = 0, is_maximizing = True, best_score = -∞")
    assert steps[3] == ("4-5-8", "return 0", "depth = 3, is_maximizing = False")
    assert steps[6] == ("4-8-5", "return WIN - depth", "depth = 3, is_maximizing = False")
    assert steps[-1][1:] == (
        "return best_score",
        "depth = 0, is_maximizing = True, best_score = 997",
    )


def test_a_cut_is_at_the_break(edit):
    edit({})
    values = "depth = 1, is_maximizing = False, best_score = 997, α = 997, β = 997"
    assert highlighted("alpha_beta=on")[-2] == ("8", "break", values)


def test_a_guess_is_at_the_call_that_the_limit_answers(edit):
    edit({})
    values = "depth = 0, is_maximizing = True, best_score = -∞"
    assert highlighted("limit=1")[1] == ("4", RECURSION, values)


def test_the_code_follows_an_edit_that_moves_and_renames(edit):
    edit({"WIN = 1000": "WIN = 1000" + "\n" * 9, "best_score": "value", "break": "return value"})
    assert highlighted("alpha_beta=on")[-2] == (
        "8",
        "return value",
        "depth = 1, is_maximizing = False, value = 997, α = 997, β = 997",
    )


def test_each_line_has_its_number_in_the_file(edit):
    file = edit({"# 1. The end cases.": "# Är spelet slut? <b>"}).read_text("utf-8").splitlines()
    lines = view_of(SIXTEEN).code.lines
    assert "# Är spelet slut? <b>" in [line.text for line in lines]
    assert all(file[line.number - 1] == " " * line.indent + line.text for line in lines)


def test_a_file_that_has_changed_since_the_start_is_not_shown_as_what_ran(edit):
    file = edit({})
    file.write_text(file.read_text().replace("return 0", "return 1"))
    view = view_of(SIXTEEN)
    assert (view.code.lines, view.code.error, view.counts.plain) == ([], OUT_OF_DATE, "16")


@pytest.mark.parametrize("change", [("return 0", "return 1"), ("WIN = 1000", "WIN = 10")])
def test_an_edit_under_a_running_server_is_noticed_until_it_is_undone(edit, monkeypatch, change):
    file = edit({})
    think_here(monkeypatch)
    views, original = SharedViews(), file.read_text()

    def codes():
        return [asyncio.run(views.get(SIXTEEN, query)).code for query in queries]

    queries = [""]
    before = codes()
    file.write_text(original.replace(*change))
    queries.append("limit=2")
    assert [(code.lines, code.error) for code in codes()] == [([], OUT_OF_DATE)] * 2
    file.write_text(original)
    assert codes() == before * 2
