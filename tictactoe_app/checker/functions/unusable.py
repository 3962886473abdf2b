"""Explains why a student's player cannot be called, and offers an adapter.

An *adapter* is a small function that the student completes. It takes the standard board, and calls
their player in whatever way that needs.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tictactoe_app.checker.sandbox.reply import Failure, Reply, UnusableFileError
from tictactoe_app.game import Size

from . import names
from .code import StudentCode, describe_missing
from .exam import is_classic
from .formats import BoardFormat, appears_in, likeliest_formats
from .trial import Attempt

USE_GRADE = "`tictactoe grade` plays a React app as it is"
FORMAT_ERRORS = ("TypeError", "IndexError", "KeyError", "AttributeError", "ValueError")


class Language(NamedTuple):
    player: str
    adapter: str
    global_declaration: str  # the declaration that lets the adapter set a global board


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
    code: StudentCode, tried: Sequence[Attempt], size: Size
) -> UnusableFileError:
    """Returns the error for a file in which no player was found."""
    defined = [*code.functions, *names.defined_in(code.source), *code.unavailable]
    name = next(iter(names.named(defined, names.PLAYERS + names.MINIMAX)), "")
    # Leave out the attempts on a minimax beside it, which was only tried in case it returns a move.
    attempts = [attempt for attempt in tried if attempt.signature.name == name]
    failure, can_adapt = (
        _what_was_tried(code, attempts, size) if attempts else _not_tried(code, name)
    )
    adapter = adapter_for(code, name) if can_adapt else ""
    return UnusableFileError(code.project.entry, failure._replace(kind="unusable"), adapter)


def _not_tried(code: StudentCode, name: str) -> tuple[Failure, bool]:
    """Returns why there was no way to call the function, and whether an adapter can help."""
    use_grade = USE_GRADE if code.is_javascript and code.project.is_react else ""
    if missing := code.unavailable.get(name):
        detail = describe_missing(missing)
        return Failure("unusable", f"cannot reach {name}", detail, missing=missing), False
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


def _what_was_tried(
    code: StudentCode, tried: Sequence[Attempt], size: Size
) -> tuple[Failure, bool]:
    """Returns what went wrong with the likeliest format, and whether an adapter can help."""
    closest = max(tried, key=partial(_closeness, code, likeliest_formats(code.source)[0]))
    signature = closest.signature
    failures = [signature.as_move(*each).failure for each in closest.replies.items()]
    # An error tells the student more than an illegal move does.
    failure = min(filter(None, failures), key=lambda f: f.kind == "illegal_move", default=None)
    if failure and failure.kind != "illegal_move":
        return failure, _may_be_the_board(failure, code.source)
    given = signature.board_format.describe(code.is_javascript)
    board = "" if is_classic(size) else f" on {size}"
    count = len({attempt.signature.board_format for attempt in tried})
    fits_none = f"fits no board format{board} ({count} tried)"
    failure = failure or Failure("unusable", "did not see the wins")
    what = f"has {signature}, which {fits_none}. Given {given}, it {failure.what}"
    return failure._replace(what=what), True


def _closeness(
    code: StudentCode, filled: Sequence[BoardFormat], attempt: Attempt
) -> tuple[int, ...]:
    """Returns a sort key: the evidence that this format is the right one, the strongest first."""
    signature, replies, _ = attempt
    board_format = signature.board_format
    return (
        sum(not signature.as_move(*each).failure for each in replies.items()),
        any(map(returned_something, replies.values())),
        board_format in filled,
        appears_in(board_format.empty, code.source),
        ("][" in code.source) == (board_format.layout == "a list of rows"),
        # On a board where it sees no empty square, a function gives up before its error.
        any(reply.failure for reply in replies.values()),
    )


def returned_something(reply: Reply) -> bool:
    """Returns whether the reply is more than a way to say "no move", such as None or -1."""
    return not reply.failure and reply.value not in (None, -1, [-1, -1], [None, None])


def _may_be_the_board(failure: Failure, source: str) -> bool:
    """Returns whether a board in the wrong format could have caused this error."""
    if failure.unknown_name:  # An adapter can set a variable that the game would have set.
        return bool(re.search(rf"\b{re.escape(failure.unknown_name)} *=(?!=)", source))
    return failure.error in FORMAT_ERRORS


def adapter_for(code: StudentCode, name: str) -> str:
    """Returns an adapter for the student to complete, which calls the function `name`."""
    language = JAVASCRIPT if code.is_javascript else PYTHON
    if names.is_named(name, names.ADAPTER):
        return ""
    parameters = [each for each in code.functions.get(name, []) if each.default is None]
    board = names.board_among(parameters)
    is_global = name in code.functions and not (board and not names.roles_of(board))
    arguments = [
        "board" if each == board and not is_global else "___" for each in parameters
    ]  # fmt: skip
    global_boards = names.named(
        re.findall(r"(?m)^(?:let |var |const )?(\w+) *=", code.source), [names.BOARD]
    )
    board_name = global_boards[0] if is_global and global_boards else "board"
    takes_side = any({"mover", "x_moves"} & {*names.roles_of(each)} for each in parameters)
    local = "const " if language is JAVASCRIPT else ""
    return language.adapter.format(
        player=", player" if takes_side else "",
        side=', and "X" or "O" to move' if takes_side else "",
        board=board_name,
        declaration=language.global_declaration.format(board=board_name) if is_global else local,
        call=f"{name}({', '.join(arguments)})" if name in code.functions else "___",
    )
