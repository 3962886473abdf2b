"""Finds the functions that a player is built on: the winner function and minimax."""

import re
from collections.abc import Sequence
from functools import cache
from typing import get_args

from tictactoe_app.checker.sandbox.reply import Replies
from tictactoe_app.game import CLASSIC, EMPTY, Position, Size

from . import names
from .code import StudentCode
from .exam import winner_positions
from .formats import FORMATS, STANDARD, BoardFormat, Viewpoint, appears_in, likeliest_formats
from .player import GOOD_FIT, PROBES, FoundPlayer
from .signatures import SIZE_ROLES, CallSignature
from .trial import Attempt, Task, best, trial

WIDE = Size(3, 6)


async def find_winners(
    code: StudentCode, player: FoundPlayer | None, size: Size
) -> list[CallSignature]:
    """Returns how to call each winner function. `size` is the one that will be checked."""
    found = []
    player = None if player and player.signature.is_adapter else player
    for name in names.named(code.functions, names.WINNERS):
        # A function such as hasWon(board, player) must get the player who has just moved.
        candidates = [
            candidate
            for candidate in code.signatures(name)
            if candidate.is_standard or not candidate.takes("mover")
        ]
        candidates = [
            candidate for candidate in candidates if not candidate.takes("x_moves", "o_moves")
        ]
        if candidates and (signature := await _winner(code, candidates, player, size)):
            found.append(signature)
    return found


async def _winner(
    code: StudentCode, candidates: Sequence[CallSignature], player: FoundPlayer | None, size: Size
) -> CallSignature | None:
    """Returns the candidate that names the winner best, or None if none does."""
    if candidates[0].is_standard and (
        player.signature.board_format == STANDARD if player else appears_in(EMPTY, code.source)
    ):
        return candidates[0]
    groups = _formats(code, player and player.signature)
    # A player that misses wins may give it a format that it cannot read, so try that one first.
    if player and not player.sees_wins and player.signature.board_format != STANDARD:
        groups = [[player.signature.board_format], *groups]
    attempts = await trial(code, _winner_task(CLASSIC), candidates, groups)
    if not best(attempts).fit:
        return candidates[0] if candidates[0].is_standard else _never_wins(attempts)
    signature = best(attempts).signature
    # Rows can be told from columns only on a board that is not square.
    if signature.can_describe(WIDE) or signature.can_describe(size):
        other_size = WIDE if signature.can_describe(WIDE) else size
        sized = [candidate for candidate in candidates if candidate.takes(*SIZE_ROLES)]
        return best(
            await trial(
                code, _winner_task(other_size), [signature, *sized], [[signature.board_format]]
            )
        ).signature
    return signature


def _never_wins(attempts: Sequence[Attempt]) -> CallSignature | None:
    """Accepts a function named calculateWinner that finds no winner, unless it raises errors."""
    signature, replies, _ = attempts[0]
    has_no_errors = not any(reply.failure for reply in replies.values())
    has_course_name = names.is_named(signature.name, names.COURSE_WINNERS)
    return signature if has_no_errors and has_course_name else None


async def find_minimax(code: StudentCode, player: CallSignature | None) -> CallSignature | None:
    """Returns how to call the file's minimax, or None if it has none that returns a score."""
    counts_down = re.search(r"(?i)(depth|level|ply|\bd) ?- ?1\b", code.source)
    task = Task([*_won_positions(CLASSIC), *PROBES], _viewpoints, _minimax_fit)
    for name in names.named(code.functions, names.MINIMAX):
        candidates = [
            candidate
            for candidate in code.signatures(name)
            if not candidate.takes("zero" if counts_down else "area")
        ]
        if candidates and not (player and name == player.name):
            attempt = best(await trial(code, task, candidates, _formats(code, player)))
            if attempt.fit:
                return attempt.signature
    return None


def _formats(code: StudentCode, player: CallSignature | None) -> Sequence[Sequence[BoardFormat]]:
    """Returns the formats to try on a helper: the player's own, and "-" if the file uses that."""
    if not player or player.is_adapter:
        return likeliest_formats(code.source)
    own = player.board_format
    empties = [own.empty, EMPTY] if appears_in(EMPTY, code.source) else [own.empty]
    similar = [each for each in FORMATS if each.empty in empties and each.x == own.x]
    return [[own, *similar]]


@cache
def _won_positions(size: Size) -> Sequence[Position]:
    """Returns about two dozen positions that have a winner."""
    won = [each for each in winner_positions(size) if each.winner]
    return won[:: len(won) // 23 + 1]


def _winner_task(size: Size) -> Task:
    still_open = PROBES if size == CLASSIC else []
    return Task([*_won_positions(size), *still_open], lambda candidate: [candidate], _winner_fit)


def _winner_fit(signature: CallSignature, replies: Replies) -> float:
    """Rates a signature from 0 to 1, by the share of its winners that are right."""
    right = [each for each, reply in replies.items() if signature.names_the_winner(each, reply)]
    # With another name it may mean something else, such as whether X has won, so ask for more.
    needed = 1 / 8 if names.is_named(signature.name, names.COURSE_WINNERS) else 0.6
    return len(right) / len(replies) if _share_of_won(right, replies) >= needed else 0


def _viewpoints(candidate: CallSignature) -> list[CallSignature]:
    return [candidate._replace(viewpoint=viewpoint) for viewpoint in get_args(Viewpoint)]


def _minimax_fit(signature: CallSignature, replies: Replies) -> float:
    """Rates a signature from 0 to 1, by the share of its scores that are right."""
    right = [each for each, reply in replies.items() if signature.scores_right(each, reply)]
    fit = len(right) / len(replies) if _share_of_won(right, replies) >= GOOD_FIT else 0
    # A wrong minimax may look better with its flag turned round, but the student never calls it so.
    return fit if fit == 1 or signature.has_usual_flag else fit / 2


def _share_of_won(right: Sequence[Position], replies: Replies) -> float:
    """Returns the share of the finished games that are among the `right` positions."""
    return sum(each.is_over for each in right) / max(sum(each.is_over for each in replies), 1)
