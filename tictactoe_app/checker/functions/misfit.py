"""What to tell a student whose player cannot be called: what was tried, and an adapter."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tictactoe_app.checker.running.process import FileProcess
from tictactoe_app.checker.running.reply import Failure, UnusableFileError
from tictactoe_app.game import Size

from . import names
from .exam import is_classic
from .forms import is_written
from .trial import Attempt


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


def misfit_of(file: FileProcess, made: Sequence[Attempt], size: Size) -> UnusableFileError:
    language = JAVASCRIPT if names.is_javascript(file.path) else PYTHON
    defined = [*file.functions, *names.defined_in(file.source)]
    name = next(iter(names.named(defined, names.PLAYERS + names.SCORERS)), "")
    # Not those of a minimax beside it, which is tried only in case it returns the move.
    if attempts := [attempt for attempt in made if attempt.calling.name == name]:
        failure = _what_was_tried(file, attempts, size)
    elif file.functions.get(name) == []:
        failure = Failure("unusable", f"has {name}(), which takes no board")
    elif name in file.functions:
        listed = ", ".join(each.name for each in file.functions[name])
        known = "a board, and the side, a flag, a depth or a size under a usual name"
        failure = Failure("unusable", f"has {name}({listed})", f"only these can be given: {known}")
    elif name:
        failure = Failure("unusable", f"has {name}, but not at the top level")
    else:
        failure = Failure("unusable", f"has no function {language.player}, by any usual name")
    return UnusableFileError(file.path, failure, _adapter(file, language, name))


def _what_was_tried(file: FileProcess, made: Sequence[Attempt], size: Size) -> Failure:
    """With what went wrong on the form of board that came nearest."""

    def nearness(attempt: Attempt) -> tuple[int, bool, bool]:
        moves = [attempt.calling.as_move(*each) for each in attempt.replies.items()]
        is_likely = is_written(attempt.calling.form.empty, file.source)
        has_returned = not all(reply.failure for reply in attempt.replies.values())
        return sum(not move.failure for move in moves), has_returned, is_likely

    calling, replies, _ = max(made, key=nearness)
    failure = next(filter(None, (calling.as_move(*each).failure for each in replies.items())), None)
    forms = len({attempt.calling.form for attempt in made})
    board = "" if is_classic(size) else f" on {size}"
    tried = f"has {calling}, which fits no form of board{board} ({forms} tried). Given "
    tried += calling.form.describe(names.is_javascript(file.path))
    failure = failure or Failure("unusable", "did not see the wins")
    return failure._replace(kind="unusable", what=f"{tried}, it {failure.what}")


def _adapter(file: FileProcess, language: Language, name: str) -> str:
    if names.is_named(name, names.ADAPTER):
        return ""
    parameters = [each for each in file.functions.get(name, []) if each.default is None]
    board = names.board_among(parameters)
    is_global = name in file.functions and not (board and not names.roles_of(board))
    arguments = [
        "board" if each == board and not is_global else "___" for each in parameters
    ]  # fmt: skip
    kept = names.named(
        re.findall(r"(?m)^(?:let |var |const )?(\w+) *=", file.source), [names.BOARD]
    )
    own = kept[0] if is_global and kept else "board"
    is_told = any({"mover", "x_moves"} & {*names.roles_of(each)} for each in parameters)
    local = "const " if language is JAVASCRIPT else ""
    return language.adapter.format(
        player=", player" * is_told,
        side=', and "X" or "O" to move' * is_told,
        board=own,
        declaration=language.own_board.format(board=own) if is_global else local,
        call=f"{name}({', '.join(arguments)})" if name in file.functions else "___",
    )
