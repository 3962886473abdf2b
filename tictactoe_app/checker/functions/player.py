"""Finds the functions that choose a move."""

from collections.abc import Iterator
from typing import NamedTuple

from tictactoe_app.checker.running.reply import Replies
from tictactoe_app.game import CLASSIC, EMPTY, Player, Position, Size, Square, other
from tictactoe_app.game.lines import winning_moves

from . import names
from .code import StudentCode
from .exam import SIDES, is_classic, late_positions
from .forms import IN_PLACE, MOVES, STANDARD, is_written, likeliest_forms
from .signatures import TURN, CallSignature
from .trial import QUICK, Attempt, Task, best, trial
from .unusable import explain_unusable_player

MOST = 3 / 4

# Nearly full, so that a square which is misread is seldom empty. In the first twelve, each side
# has one winning square, so the move shows which side was played. The rest need a block.
_PROBES = """
    -XO/-XX/-OO X--/OO-/XX- X-O/OX-/-XO X-O/---/XXO -OO/-XX/-XO O-O/X--/X-X
    OX-/XX-/OO- XOX/-OX/--- OOX/---/OXX -XX/-OO/--X OX-/-XO/O-X ---/-OX/XOX
    O-O/OXX/X-- OX-/--O/X-X O-X/XOO/X-- XX-/O--/XO-
"""
PROBES = [Position.parse(board) for board in _PROBES.split()]


class FoundPlayer(NamedTuple):
    signature: CallSignature
    sides: tuple[Player, ...] = SIDES  # on which it is to be judged
    sees_wins: bool = False  # as it could not if the winner misread its board


def sides_played(signature: CallSignature, replies: Replies) -> tuple[Player, ...]:
    """Returns the sides that it plays. A player for O gives no move for X, or takes O's win."""
    moves = _legal_moves(signature, replies)
    races = [each for each in PROBES if each in moves and all(_wins(each).values())]

    def wins_for(side: Player, turn: Player) -> bool:
        asked = [each for each in races if each.to_move == turn]
        return sum(moves[each] in _wins(each)[side] for each in asked) > len(asked) / 2

    moving = tuple(side for side in SIDES if any(each.to_move == side for each in moves))
    favoured = tuple(side for side in SIDES if wins_for(side, "X") and wins_for(side, "O"))
    return favoured or moving


def find_player(code: StudentCode, size: Size = CLASSIC) -> FoundPlayer:
    """Returns the likeliest player, or raises UnusableFileError."""
    return next(find_players(code, size))


def find_players(code: StudentCode, size: Size) -> Iterator[FoundPlayer]:
    """Yields each function that plays, the likeliest first, or raises UnusableFileError."""
    made: list[Attempt] = []
    has_one = False
    for name in names.named(code.functions, names.PLAYERS + names.SCORERS):
        is_a_player = names.is_named(name, *names.PLAYERS)
        if has_one and not (is_a_player and names.is_named(name, *names.OTHER_PLAYERS)):
            continue
        if player := _as_player(code, name, size, made):
            has_one = True
            yield player
            if player.signature.is_adapter:  # The student has said which one is meant.
                return
    if not has_one:
        raise explain_unusable_player(code, made, size)


def _as_player(code: StudentCode, name: str, size: Size, made: list[Attempt]) -> FoundPlayer | None:
    """Tries the ways to call one function, and adds the attempts to `made`."""
    # A lone `player` is the one to move, or a function that mixes up the sides would pass.
    candidates = [
        each for each in code.signatures(name) if each.takes("mover") or not each.takes("opponent")
    ]
    standard = candidates[0] if candidates and candidates[0].is_standard else None
    if standard and _takes_the_standard_board(code, standard):
        return FoundPlayer(standard)
    forms = [[STANDARD]] if names.is_named(name, names.ADAPTER) else likeliest_forms(code.source)
    tried = trial(code, _task(CLASSIC), candidates, forms)
    classic = best(tried) if any(attempt.fit for attempt in tried) else None
    if not is_classic(size):  # where rows can be told from columns
        forms = [[classic.signature.form]] if classic else forms
        tried = trial(code, _task(size), candidates, forms)
    made += tried
    if tried and _is_convincing(best(tried), bool(classic), size, code.source):
        signature, _, fit = best(tried)
        sides = _sides_judged(classic.signature, classic.replies) if classic else SIDES
        return FoundPlayer(signature, sides, fit >= MOST)
    if standard:
        return FoundPlayer(classic.signature if classic else standard)
    return None


def _is_convincing(attempt: Attempt, is_known: bool, size: Size, source: str) -> bool:
    """Legal moves are enough, unless it may be blind to this size or to these marks.

    `is_known` says that it fits on 3×3.
    """
    signature = attempt.signature
    if attempt.fit >= MOST or not attempt.fit or signature.name == "find_best_move":
        return bool(attempt.fit)
    if not is_classic(size):
        return is_known and signature.is_told(size)
    has_marks = any(is_written(side, source.upper()) for side in SIDES)
    return has_marks or not names.is_named(signature.name, *names.SCORERS)


def _takes_the_standard_board(code: StudentCode, candidate: CallSignature) -> bool:
    """Spares most files of the manual's kind the trial, which takes time if they are slow."""
    if not is_written(EMPTY, code.source):
        return False
    for position, reply in zip(PROBES[:4], code.ask(candidate, PROBES[:4], QUICK), strict=True):
        if failure := candidate.as_move(position, reply).failure:
            return failure.ends_the_process
    return True


def _task(size: Size) -> Task:
    probes = PROBES if is_classic(size) else late_positions(size)
    return Task(probes, _readings, _fit)


def _readings(candidate: CallSignature) -> list[CallSignature]:
    """The manual's function has to return its move."""
    results = [result for result in MOVES if result != IN_PLACE or not candidate.is_standard]
    return [candidate._replace(result=result) for result in results]


def _fit(signature: CallSignature, replies: Replies) -> float:
    """Rates a signature from 0 to 1, in coarse steps so that luck does not decide between two.

    A taken square shows a misreading. No move at all may be only a bug, if there are moves too.
    """
    sides = _sides_judged(signature, replies)
    asked = {each: reply for each, reply in replies.items() if each.to_move in sides}
    legal = _legal_moves(signature, asked)
    read = [signature.as_move(each, reply).value for each, reply in asked.items()]
    squares = [value for value in read if type(value) is int and value > 0]
    if len(legal) < max(len(squares) * MOST, len(replies) / 4, 1):
        return 0
    if names.is_named(signature.name, *names.SCORERS) and len(set(legal.values())) <= 3:
        return 0  # those are scores
    urgent = {each: _wins(each)[each.to_move] or _wins(each)[other(each.to_move)] for each in legal}
    right = sum(move in urgent[each] or not urgent[each] for each, move in legal.items())
    grade = 1 if right == len(asked) else MOST if right >= len(asked) * MOST else 0
    return max(grade, len(legal) / len(asked) / 2)


def _sides_judged(signature: CallSignature, replies: Replies) -> tuple[Player, ...]:
    return (
        SIDES
        if signature.is_standard or signature.takes(*TURN)
        else sides_played(signature, replies)
    )


def _legal_moves(signature: CallSignature, replies: Replies) -> dict[Position, Square]:
    moves = {position: signature.as_move(position, reply) for position, reply in replies.items()}
    return {position: move.square for position, move in moves.items() if not move.failure}


def _wins(position: Position) -> dict[Player, set[Square]]:
    return {side: winning_moves(position, side) for side in SIDES}
