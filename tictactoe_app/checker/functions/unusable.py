"""What to tell a student whose player cannot be called: what was tried, and an adapter."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tictactoe_app.checker.running.reply import Failure, Reply, UnusableFileError
from tictactoe_app.game import Size

from . import names
from .code import StudentCode, needs
from .exam import is_classic
from .forms import Form, is_written, likeliest_forms
from .trial import Attempt

USE_GRADE = "`tictactoe grade` plays a React app as it is"
FORM_ERRORS = ("TypeError", "IndexError", "KeyError", "AttributeError", "ValueError")
UNKNOWN_NAME_ERRORS = ("NameError", "ReferenceError")


class Language(NamedTuple):
    player: str
    adapter: str
    own_board: str  # what lets the adapter set a board that is not a parameter


PYTHON = Language(
    "find_best_move(squares)",
    """\
def move_for_check(squares{player}):  # a flat list of "X", "O" and "-"{side}
{declaration}    {board} = ___  # squares, as your code keeps a board
    move = {call}
    return ___  # move, as an index into squares, from 0""",
    "    global {board}\n",
)
JAVASCRIPT = Language(
    "findBestMove(squares)",
    """\
function moveForCheck(squares{player}) {{ // a flat array of "X", "O" and "-"{side}
  {declaration}{board} = ___; // squares, as your code keeps a board
  const move = {call};
  return ___; // move, as an index into squares, from 0
}}""",
    "",
)


def explain_unusable_player(
    code: StudentCode, made: Sequence[Attempt], size: Size
) -> UnusableFileError:
    defined = [*code.functions, *names.defined_in(code.source), *code.unavailable]
    name = next(iter(names.named(defined, names.PLAYERS + names.SCORERS)), "")
    # Not those of a minimax beside it, which is tried only in case it returns the move.
    attempts = [attempt for attempt in made if attempt.signature.name == name]
    failure, can_adapt = (
        _what_was_tried(code, attempts, size) if attempts else _not_tried(code, name)
    )
    adapter = adapter_for(code, name) if can_adapt else ""
    return UnusableFileError(code.project.entry, failure._replace(kind="unusable"), adapter)


def _not_tried(code: StudentCode, name: str) -> tuple[Failure, bool]:
    """Returns why there was no way to call the function, and whether an adapter can help."""
    use_grade = USE_GRADE if code.is_javascript and code.project.is_react else ""
    if missing := code.unavailable.get(name):
        return Failure("unusable", f"cannot reach {name}", needs(missing), missing=missing), False
    if code.functions.get(name) == []:
        return Failure("unusable", f"has {name}(), which takes no board", use_grade), True
    if name in code.functions:
        listed = ", ".join(each.name for each in code.functions[name])
        known = "a board, and the side, a flag, a depth or a size under a usual name"
        return Failure(
            "unusable", f"has {name}({listed})", f"only these can be given: {known}"
        ), True
    if name:
        is_a_method = not use_grade and bool(re.search(r"\bclass \w", code.source))
        advice = use_grade or ("" if is_a_method else "move it there")
        return Failure("unusable", f"has {name}, but not at the top level", advice), is_a_method
    usual = (JAVASCRIPT if code.is_javascript else PYTHON).player
    return Failure(
        "unusable", f"has no function {usual}, by any usual name", use_grade
    ), not use_grade


def _what_was_tried(code: StudentCode, made: Sequence[Attempt], size: Size) -> tuple[Failure, bool]:
    """Returns what went wrong on the likeliest form, and whether an adapter can help."""
    nearest = max(made, key=partial(_nearness, code, likeliest_forms(code.source)[0]))
    signature = nearest.signature
    failures = [signature.as_move(*each).failure for each in nearest.replies.items()]
    # An error says more than the illegal moves beside it.
    failure = min(filter(None, failures), key=lambda f: f.kind == "illegal_move", default=None)
    given = signature.form.describe(code.is_javascript)
    board = "" if is_classic(size) else f" on {size}"
    count = len({attempt.signature.form for attempt in made})
    fits_none = f"fits no form of board{board} ({count} tried)"
    if failure and failure.kind != "illegal_move":
        where = f"That was in {signature}, given {given}. It {fits_none}"
        detail = ". ".join(filter(None, [failure.detail.removesuffix("."), where]))
        return failure._replace(detail=detail), _may_be_the_board(failure, code.source)
    failure = failure or Failure("unusable", "did not see the wins")
    what = f"has {signature}, which {fits_none}. Given {given}, it {failure.what}"
    return failure._replace(what=what), True


def _nearness(code: StudentCode, filled: Sequence[Form], attempt: Attempt) -> tuple[int, ...]:
    """Returns the signs that this form of board is the function's own, the surest first."""
    signature, replies, _ = attempt
    form = signature.form
    return (
        sum(not signature.as_move(*each).failure for each in replies.items()),
        any(map(returned_something, replies.values())),
        form in filled,
        is_written(form.empty, code.source),
        ("][" in code.source) == (form.layout == "a list of rows"),
        # On a board where it sees no empty square, a function gives up before its error.
        any(reply.failure for reply in replies.values()),
    )


def returned_something(reply: Reply) -> bool:
    """Whether it is more than a function's way to say that it found no move."""
    return not reply.failure and reply.value not in (None, -1, [-1, -1], [None, None])


def _may_be_the_board(failure: Failure, source: str) -> bool:
    error = failure.what.rpartition(" ")[2]
    if error in UNKNOWN_NAME_ERRORS:  # An adapter can set a variable that the game would have set.
        unknown = re.search(r"(\w+)'? is not defined", failure.detail)
        return bool(unknown and re.search(rf"\b{unknown[1]} *=(?!=)", source))
    return error in FORM_ERRORS


def adapter_for(code: StudentCode, name: str) -> str:
    """Returns a function for the student to complete, which calls the one of this name."""
    language = JAVASCRIPT if code.is_javascript else PYTHON
    if names.is_named(name, names.ADAPTER):
        return ""
    parameters = [each for each in code.functions.get(name, []) if each.default is None]
    board = names.board_among(parameters)
    is_global = name in code.functions and not (board and not names.roles_of(board))
    arguments = [
        "board" if each == board and not is_global else "___" for each in parameters
    ]  # fmt: skip
    kept = names.named(
        re.findall(r"(?m)^(?:let |var |const )?(\w+) *=", code.source), [names.BOARD]
    )
    own = kept[0] if is_global and kept else "board"
    is_told = any({"mover", "x_moves"} & {*names.roles_of(each)} for each in parameters)
    local = "const " if language is JAVASCRIPT else ""
    return language.adapter.format(
        player=", player" * is_told,
        side=', and "X" or "O" to move' * is_told,
        board=own,
        declaration=language.own_board.format(board=own) if is_global else local,
        call=f"{name}({', '.join(arguments)})" if name in code.functions else "___",
    )
