"""Finds the *players* in a file: the functions that choose a move."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from tictactoe_app.checker.sandbox.reply import Replies
from tictactoe_app.game import CLASSIC, EMPTY, Player, Position, Size, Square, other
from tictactoe_app.game.lines import winning_moves

from . import names
from .code import StudentCode
from .exam import SIDES, is_classic, late_positions
from .formats import IN_PLACE, MOVES, STANDARD, appears_in, likeliest_formats
from .signatures import TURN_ROLES, CallSignature
from .trial import TRIAL_SECONDS, Attempt, Task, best, trial
from .unusable import explain_unusable_player

GOOD_FIT = 3 / 4  # the share of right answers that shows a function to be called correctly

# The boards for a trial. They are nearly full, so a misread move is rarely legal. In the first
# twelve each side has one winning square, so the move shows which side was played. The rest need
# a block.
_PROBES = """
    -XO/-XX/-OO X--/OO-/XX- X-O/OX-/-XO X-O/---/XXO -OO/-XX/-XO O-O/X--/X-X
    OX-/XX-/OO- XOX/-OX/--- OOX/---/OXX -XX/-OO/--X OX-/-XO/O-X ---/-OX/XOX
    O-O/OXX/X-- OX-/--O/X-X O-X/XOO/X-- XX-/O--/XO-
"""
PROBES = [Position.parse(board) for board in _PROBES.split()]


class FoundPlayer(NamedTuple):
    """A function that plays, and how to call it."""

    signature: CallSignature
    sides: tuple[Player, ...] = SIDES  # the sides that it is judged on
    sees_wins: bool = False  # If it does, its winner function can read its board.


def sides_played(signature: CallSignature, replies: Replies) -> tuple[Player, ...]:
    """Returns the sides that a function plays, judging by its replies to the probes.

    A function that plays only O gives no move for X, or takes O's win even when X is to move.
    """
    moves = _legal_moves(signature, replies)
    wins_for_both = [each for each in PROBES if each in moves and all(_wins(each).values())]

    def wins_for(side: Player, turn: Player) -> bool:
        asked = [each for each in wins_for_both if each.to_move == turn]
        return sum(moves[each] in _wins(each)[side] for each in asked) > len(asked) / 2

    moving = tuple(side for side in SIDES if any(each.to_move == side for each in moves))
    favoured = tuple(side for side in SIDES if wins_for(side, "X") and wins_for(side, "O"))
    return favoured or moving


async def find_player(code: StudentCode, size: Size = CLASSIC) -> FoundPlayer:
    """Returns the likeliest player, or raises UnusableFileError."""
    return await anext(find_players(code, size))


async def find_players(code: StudentCode, size: Size) -> AsyncIterator[FoundPlayer]:
    """Yields each function that plays, the likeliest first, or raises UnusableFileError."""
    attempts: list[Attempt] = []
    has_one = False
    for name in names.named(code.functions, names.PLAYERS + names.MINIMAX):
        is_a_player = names.is_named(name, *names.PLAYERS)
        if has_one and not (is_a_player and names.is_named(name, *names.OTHER_PLAYERS)):
            continue
        if player := await _as_player(code, name, size, attempts):
            has_one = True
            yield player
            if player.signature.is_adapter:  # The student has said which one is meant.
                return
    if not has_one:
        raise explain_unusable_player(code, attempts, size)


async def _as_player(
    code: StudentCode, name: str, size: Size, attempts: list[Attempt]
) -> FoundPlayer | None:
    """Tries the ways to call one function. What was tried is added to `attempts`."""
    # A single side parameter must mean the side to move, or mixing up the sides would pass.
    candidates = [
        each for each in code.signatures(name) if each.takes("mover") or not each.takes("opponent")
    ]
    standard = candidates[0] if candidates and candidates[0].is_standard else None
    if standard and await _takes_the_standard_board(code, standard):
        return FoundPlayer(standard)
    formats = (
        [[STANDARD]] if names.is_named(name, names.ADAPTER) else likeliest_formats(code.source)
    )
    tried = await trial(code, _task(CLASSIC), candidates, formats)
    classic = best(tried) if any(attempt.fit for attempt in tried) else None
    if not is_classic(size):  # Only there can rows be told from columns.
        formats = [[classic.signature.board_format]] if classic else formats
        tried = await trial(code, _task(size), candidates, formats)
    attempts += tried
    if tried and _is_convincing(best(tried), bool(classic), size, code.source):
        signature, _, fit = best(tried)
        sides = _sides_judged(classic.signature, classic.replies) if classic else SIDES
        return FoundPlayer(signature, sides, fit >= GOOD_FIT)
    if standard:
        return FoundPlayer(classic.signature if classic else standard)
    return None


def _is_convincing(attempt: Attempt, fits_classic: bool, size: Size, source: str) -> bool:
    """Returns whether the attempt shows that the function is a player.

    Legal moves are enough, unless the function may not understand this size or these marks.
    """
    signature = attempt.signature
    if attempt.fit >= GOOD_FIT or not attempt.fit or signature.name == "find_best_move":
        return bool(attempt.fit)
    if not is_classic(size):
        return fits_classic and signature.can_describe(size)
    has_marks = any(appears_in(side, source.upper()) for side in SIDES)
    return has_marks or not names.is_named(signature.name, *names.MINIMAX)


async def _takes_the_standard_board(code: StudentCode, candidate: CallSignature) -> bool:
    """Returns whether a few calls with the standard board work.

    Such a file needs no trial, which would take long if its minimax is slow.
    """
    if not appears_in(EMPTY, code.source):
        return False
    async for position, reply in code.stream(candidate, PROBES[:4], TRIAL_SECONDS):
        if failure := candidate.as_move(position, reply).failure:
            return failure.ends_the_process
    return True


def _task(size: Size) -> Task:
    probes = PROBES if is_classic(size) else late_positions(size)
    return Task(probes, _interpretations, _fit)


def _interpretations(candidate: CallSignature) -> list[CallSignature]:
    """Returns each way to read the result as a move. A standard player must return its move."""
    results = [result for result in MOVES if result != IN_PLACE or not candidate.is_standard]
    return [candidate._replace(result=result) for result in results]


def _fit(signature: CallSignature, replies: Replies) -> float:
    """Rates a signature from 0 to 1, in coarse steps so that luck does not decide between two.

    Moves on taken squares show that the result is misread. Some missing moves may be only a bug.
    """
    sides = _sides_judged(signature, replies)
    asked = {each: reply for each, reply in replies.items() if each.to_move in sides}
    legal = _legal_moves(signature, asked)
    read = [signature.as_move(each, reply).value for each, reply in asked.items()]
    squares = [value for value in read if type(value) is int and value > 0]
    if len(legal) < max(len(squares) * GOOD_FIT, len(replies) / 4, 1):
        return 0
    if names.is_named(signature.name, *names.MINIMAX) and len(set(legal.values())) <= 3:
        return 0  # So few different results are scores, not moves.
    urgent = {each: _wins(each)[each.to_move] or _wins(each)[other(each.to_move)] for each in legal}
    right = sum(move in urgent[each] or not urgent[each] for each, move in legal.items())
    grade = 1 if right == len(asked) else GOOD_FIT if right >= len(asked) * GOOD_FIT else 0
    return max(grade, len(legal) / len(asked) / 2)


def _sides_judged(signature: CallSignature, replies: Replies) -> tuple[Player, ...]:
    """Returns the sides to judge. A function that is told whose turn it is must play both."""
    if signature.is_standard or signature.takes(*TURN_ROLES):
        return SIDES
    return sides_played(signature, replies)


def _legal_moves(signature: CallSignature, replies: Replies) -> dict[Position, Square]:
    moves = {position: signature.as_move(position, reply) for position, reply in replies.items()}
    return {position: move.square for position, move in moves.items() if not move.failure}


def _wins(position: Position) -> dict[Player, set[Square]]:
    return {side: winning_moves(position, side) for side in SIDES}
