"""Refuses to judge a player whose faults may come from the way in which it was called."""

from tictactoe_app.checker.sandbox.reply import Failure, Replies, UnusableFileError

from . import names
from .code import StudentCode
from .tally import Tally
from .unusable import adapter_for, returned_something

ILLEGAL_SHARE = 1 / 4  # A bug rarely makes this many moves illegal, but a misread result does.
NOT_RUN = "code that sets its marks, such as a constructor, may not have run"


def refuse_if_misread(code: StudentCode, moves: Tally, replies: Replies) -> None:
    """Raises UnusableFileError if the faults may be the checker's and not the student's."""
    signature = moves.signature
    if not moves.faults or signature.is_standard:
        return
    if doubt := _unset_marks(code, replies) or _illegal_moves(moves, replies):
        failure = Failure("unusable", f"has {signature}, which is not judged", doubt)
        raise UnusableFileError(code.project.entry, failure, adapter_for(code, signature.name))


def _unset_marks(code: StudentCode, replies: Replies) -> str:
    """Returns a reason to think that the variables for X and O were never set, or ""."""
    if place := next(filter(None, (reply.wrote_undefined for reply in replies.values())), ""):
        return f"it puts undefined on a board{place}, so {NOT_RUN}"
    parameters = {each.name for listed in code.functions.values() for each in listed}
    unset = [name for name in code.unset if names.is_a_mark(name) and name not in parameters]
    return f"{unset[0]} holds nothing after loading, so {NOT_RUN}" if unset else ""


def _illegal_moves(moves: Tally, replies: Replies) -> str:
    """Returns a reason to think that the moves were read in the wrong way, or ""."""
    illegal = [
        position
        for position, kind in moves.faulty.items()
        if kind == "illegal_move" and returned_something(replies[position])
    ]
    if len(illegal) <= moves.asked * ILLEGAL_SHARE:
        return ""
    return (
        f"read as {moves.signature.result}, {len(illegal):,} of its {moves.asked:,} moves are "
        f"illegal, so it may mean something else. On {illegal[0]} it returned "
        f"{replies[illegal[0]].shown}"
    )
