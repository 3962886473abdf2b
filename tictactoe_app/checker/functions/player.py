"""Finds the function that chooses a move, and asks it for one."""

from pathlib import Path
from typing import NamedTuple

from tictactoe_app.checker.running.process import SECONDS, FileProcess
from tictactoe_app.checker.running.reply import Failure, Replies, Reply, UnusableFileError
from tictactoe_app.game import CLASSIC, EMPTY, Player, Position, Size, Square, other
from tictactoe_app.game.lines import winning_moves

from . import names
from .calling import TURN, Calling
from .exam import SIDES, is_classic, late_positions
from .forms import IN_PLACE, MOVES, STANDARD, is_written, likeliest_forms
from .misfit import misfit_of
from .trial import QUICK, Attempt, Task, best, trial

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
    calling: Calling
    sides: tuple[Player, ...] = SIDES  # on which it is to be judged
    sees_wins: bool = False  # as it could not if the winner misread its board


def sides_played(calling: Calling, replies: Replies) -> tuple[Player, ...]:
    """One that plays only O refuses to move for X, or takes O's win when it is X's turn."""
    moves = _legal_moves(calling, replies)
    races = [each for each in PROBES if each in moves and all(_wins(each).values())]

    def wins_for(side: Player, turn: Player) -> bool:
        asked = [each for each in races if each.to_move == turn]
        return sum(moves[each] in _wins(each)[side] for each in asked) > len(asked) / 2

    moving = tuple(side for side in SIDES if any(each.to_move == side for each in moves))
    favoured = tuple(side for side in SIDES if wins_for(side, "X") and wins_for(side, "O"))
    return favoured or moving


def find_player(file: FileProcess, size: Size = CLASSIC) -> FoundPlayer:
    """Raises UnusableFileError, with what was tried."""
    made: list[Attempt] = []
    groups = likeliest_forms(file.source)
    for name in names.named(file.functions, names.PLAYERS + names.SCORERS):
        # A lone `player` is the one to move, or a function that mixes up the sides would pass.
        ways = [way for way in file.ways(name) if way.takes("mover") or not way.takes("opponent")]
        if ways and ways[0].is_standard and _takes_the_standard_board(file, ways[0]):
            return FoundPlayer(ways[0])
        forms = [[STANDARD]] if names.is_named(name, names.ADAPTER) else groups
        tried = trial(file, _task(CLASSIC), ways, forms)
        classic = best(tried) if any(attempt.fit for attempt in tried) else None
        if not is_classic(size):  # where rows can be told from columns
            tried = trial(file, _task(size), ways, [[classic.calling.form]] if classic else forms)
        made += tried
        if tried and _is_convincing(best(tried), bool(classic), size, file.source):
            calling, _, fit = best(tried)
            sides = _sides_judged(classic.calling, classic.replies) if classic else SIDES
            return FoundPlayer(calling, sides, fit >= MOST)
        if ways and ways[0].is_standard:
            return FoundPlayer(classic.calling if classic else ways[0])
    raise misfit_of(file, made, size)


def _is_convincing(attempt: Attempt, is_known: bool, size: Size, source: str) -> bool:
    """Legal moves are enough, unless it may be blind to this size or to these marks.

    `is_known` says that it fits on 3×3.
    """
    calling = attempt.calling
    if attempt.fit >= MOST or not attempt.fit or calling.name == "find_best_move":
        return bool(attempt.fit)
    if not is_classic(size):
        return is_known and calling.is_told(size)
    has_marks = any(is_written(side, source.upper()) for side in SIDES)
    return has_marks or not names.is_named(calling.name, *names.SCORERS)


def _takes_the_standard_board(file: FileProcess, way: Calling) -> bool:
    """Spares most files of the manual's kind the trial, which takes time if they are slow."""
    if not is_written(EMPTY, file.source):
        return False
    for position, reply in zip(PROBES[:4], file.ask(way, PROBES[:4], QUICK), strict=True):
        if failure := way.as_move(position, reply).failure:
            return failure.ends_the_process
    return True


def _task(size: Size) -> Task:
    probes = PROBES if is_classic(size) else late_positions(size)
    return Task(probes, _readings, _fit)


def _readings(way: Calling) -> list[Calling]:
    """The manual's function has to return its move."""
    results = [result for result in MOVES if result != IN_PLACE or not way.is_standard]
    return [way._replace(result=result) for result in results]


def _fit(calling: Calling, replies: Replies) -> float:
    """Coarse, so that a way which comes earlier does not lose to another by luck.

    A taken square shows a misreading. No move at all may be only a bug, if there are moves too.
    """
    sides = _sides_judged(calling, replies)
    asked = {each: reply for each, reply in replies.items() if each.to_move in sides}
    legal = _legal_moves(calling, asked)
    read = [calling.as_move(each, reply).value for each, reply in asked.items()]
    squares = [value for value in read if type(value) is int and value > 0]
    if len(legal) < max(len(squares) * MOST, len(replies) / 4, 1):
        return 0
    if names.is_named(calling.name, *names.SCORERS) and len(set(legal.values())) <= 3:
        return 0  # those are scores
    urgent = {each: _wins(each)[each.to_move] or _wins(each)[other(each.to_move)] for each in legal}
    right = sum(move in urgent[each] or not urgent[each] for each, move in legal.items())
    grade = 1 if right == len(asked) else MOST if right >= len(asked) * MOST else 0
    return max(grade, len(legal) / len(asked) / 2)


def _sides_judged(calling: Calling, replies: Replies) -> tuple[Player, ...]:
    return SIDES if calling.is_standard or calling.takes(*TURN) else sides_played(calling, replies)


def _legal_moves(calling: Calling, replies: Replies) -> dict[Position, Square]:
    moves = {position: calling.as_move(position, reply) for position, reply in replies.items()}
    return {position: move.square for position, move in moves.items() if not move.failure}


def _wins(position: Position) -> dict[Player, set[Square]]:
    return {side: winning_moves(position, side) for side in SIDES}


class PlayerFile(FileProcess):
    """A file that takes part in games."""

    def __init__(self, path: Path, seconds: float = SECONDS, seed: int | None = None) -> None:
        super().__init__(path, seconds, seed)
        self._players: dict[Size, FoundPlayer | Failure] = {}

    def forget(self) -> None:
        """The next move reads the file anew."""
        self._players = {}

    def player(self, size: Size = CLASSIC) -> FoundPlayer:
        """Raises UnusableFileError."""
        if not self._players:
            self.load()
        if size not in self._players:
            try:
                self._players[size] = find_player(self, size)
            except UnusableFileError as error:
                self._players[size] = error.failure
            self.start_afresh()
        if isinstance(found := self._players[size], Failure):
            raise UnusableFileError(self.path, found)
        return found

    def move(self, position: Position) -> Reply:
        """Its value is an empty square of the position, unless it has a failure."""
        try:
            calling = self.player(position.size).calling
        except UnusableFileError as error:
            return Reply(failure=error.failure)
        (reply,) = self.ask(calling, [position])
        return calling.as_move(position, reply)
