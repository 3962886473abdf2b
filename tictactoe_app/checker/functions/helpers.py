"""Finds the functions that a player is built on: the winner's, and minimax."""

import re
from collections.abc import Sequence
from functools import cache
from typing import get_args

from tictactoe_app.checker.running.reply import Replies
from tictactoe_app.game import CLASSIC, EMPTY, Position, Size

from . import names
from .code import StudentCode
from .exam import winner_positions
from .forms import FORMS, STANDARD, Form, Viewpoint, is_written, likeliest_forms
from .player import MOST, PROBES, FoundPlayer
from .signatures import DIMENSIONS, CallSignature
from .trial import Attempt, Task, best, trial

WIDE = Size(3, 6)


def find_winners(code: StudentCode, player: FoundPlayer | None, size: Size) -> list[CallSignature]:
    """The way to call each function that names the winner. `size` is the one to be checked."""
    found = []
    player = None if player and player.signature.is_adapter else player
    for name in names.named(code.functions, names.WINNERS):
        # One that takes a player says whether that one has won, so it gets the one who has moved.
        candidates = [
            candidate
            for candidate in code.signatures(name)
            if candidate.is_standard or not candidate.takes("mover")
        ]
        candidates = [
            candidate for candidate in candidates if not candidate.takes("x_moves", "o_moves")
        ]
        if candidates and (signature := _winner(code, candidates, player, size)):
            found.append(signature)
    return found


def _winner(
    code: StudentCode, candidates: Sequence[CallSignature], player: FoundPlayer | None, size: Size
) -> CallSignature | None:
    if candidates[0].is_standard and (
        player.signature.form == STANDARD if player else is_written(EMPTY, code.source)
    ):
        return candidates[0]
    groups = _forms(code, player and player.signature)
    # It may work on "-" alone, which the player never gives it.
    if player and not player.sees_wins and player.signature.form != STANDARD:
        groups = [[player.signature.form], *groups]
    made = trial(code, _winner_task(CLASSIC), candidates, groups)
    if not best(made).fit:
        return candidates[0] if candidates[0].is_standard else _never_wins(made)
    signature = best(made).signature
    # Rows can be told from columns only on a board that is not square.
    if signature.is_told(WIDE) or signature.is_told(size):
        other_size = WIDE if signature.is_told(WIDE) else size
        sized = [candidate for candidate in candidates if candidate.takes(*DIMENSIONS)]
        return best(
            trial(code, _winner_task(other_size), [signature, *sized], [[signature.form]])
        ).signature
    return signature


def _never_wins(made: Sequence[Attempt]) -> CallSignature | None:
    """Returns the course's winner function if it is wrong everywhere, but raises no error."""
    signature, replies, _ = made[0]
    is_calm = not any(reply.failure for reply in replies.values())
    return signature if is_calm and names.is_named(signature.name, names.COURSE_WINNERS) else None


def find_scorer(code: StudentCode, player: CallSignature | None) -> CallSignature | None:
    """The way to call a minimax that returns a score."""
    counts_down = re.search(r"(?i)(depth|level|ply|\bd) ?- ?1\b", code.source)
    task = Task([*_won(CLASSIC), *PROBES], _viewpoints, _scorer_fit)
    for name in names.named(code.functions, names.SCORERS):
        candidates = [
            candidate
            for candidate in code.signatures(name)
            if not candidate.takes("zero" if counts_down else "area")
        ]
        if candidates and not (player and name == player.name):
            attempt = best(trial(code, task, candidates, _forms(code, player)))
            if attempt.fit:
                return attempt.signature
    return None


def _forms(code: StudentCode, player: CallSignature | None) -> Sequence[Sequence[Form]]:
    """A helper gets the player's board, unless the file turns that into the course's."""
    if not player or player.is_adapter:
        return likeliest_forms(code.source)
    own = player.form
    empties = [own.empty, EMPTY] if is_written(EMPTY, code.source) else [own.empty]
    return [[own, *(form for form in FORMS if form.empty in empties and form.x == own.x)]]


@cache
def _won(size: Size) -> Sequence[Position]:
    won = [each for each in winner_positions(size) if each.winner]
    return won[:: len(won) // 23 + 1]


def _winner_task(size: Size) -> Task:
    still_open = PROBES if size == CLASSIC else []
    return Task([*_won(size), *still_open], lambda candidate: [candidate], _winner_fit)


def _winner_fit(signature: CallSignature, replies: Replies) -> float:
    right = [each for each, reply in replies.items() if signature.names_the_winner(each, reply)]
    # Under another name it may well mean something else, such as whether X has won.
    needed = 1 / 8 if names.is_named(signature.name, names.COURSE_WINNERS) else 0.6
    return len(right) / len(replies) if _share_of_won(right, replies) >= needed else 0


def _viewpoints(candidate: CallSignature) -> list[CallSignature]:
    return [candidate._replace(viewpoint=viewpoint) for viewpoint in get_args(Viewpoint)]


def _scorer_fit(signature: CallSignature, replies: Replies) -> float:
    right = [each for each, reply in replies.items() if signature.scores_right(each, reply)]
    return len(right) / len(replies) if _share_of_won(right, replies) >= MOST else 0


def _share_of_won(right: Sequence[Position], replies: Replies) -> float:
    return sum(each.is_over for each in right) / max(sum(each.is_over for each in replies), 1)
