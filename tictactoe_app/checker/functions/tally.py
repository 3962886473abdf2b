"""Calls a student's function on many positions, and counts what it gets wrong."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from tictactoe_app.checker.sandbox.reply import Replies, Reply
from tictactoe_app.game import Player, Position, Size, Square

from .code import MAX_FATAL_FAILURES, StudentCode
from .exam import Progress, Questions, winner_positions
from .formats import IN_PLACE
from .signatures import CallSignature
from .verdicts import FAULT_TEXT, Fault, Kind, right_moves

FAULTS = get_args(Fault)


class Example(NamedTuple):
    """A position that shows a fault or a remark, with the function's reply."""

    position: Position
    reply: Reply
    right_moves: list[Square] | None = None  # None if the question was not which move to make


@dataclass
class Tally:
    """What the check of one function found."""

    signature: CallSignature
    total: int  # positions
    asked: int  # less than the total if the file timed out or crashed too often
    unproven: int = 0  # legal moves that are proven neither right nor wrong
    counts: Counter[Kind] = field(default_factory=Counter)
    faulty: dict[Position, Kind] = field(default_factory=dict)  # the positions with a fault
    always_right: set[Square] | None = None  # the squares that were right in every fault
    simplest: dict[Kind, Example] = field(default_factory=dict)  # those with the fewest marks
    moves: dict[Position, Square] = field(default_factory=dict)  # its legal moves

    @property
    def faults(self) -> int:
        return sum(self.counts[kind] for kind in FAULTS)

    @property
    def faulty_sides(self) -> set[Player]:
        return {position.to_move for position in self.faulty}

    @property
    def most_basic_fault(self) -> Kind:
        """The kind of fault to fix first, by the order of FAULT_TEXT."""
        return next(kind for kind in FAULT_TEXT if self.counts[kind])

    def is_clean(self, side: Player) -> bool:
        """Returns whether every position was checked, with no fault as `side`."""
        return self.asked == self.total and side not in self.faulty_sides

    def record(self, kind: Kind, example: Example) -> None:
        """Counts a fault or a remark, and keeps the simplest example of its kind."""
        self.counts[kind] += 1
        if kind in FAULTS:
            self.faulty[example.position] = kind
            right = set(example.right_moves or ())
            self.always_right = right if self.always_right is None else right & self.always_right
        known = self.simplest.setdefault(kind, example)
        if len(example.position.empty_squares) > len(known.position.empty_squares):
            self.simplest[kind] = example


async def replies_to(
    code: StudentCode, signature: CallSignature, positions: Sequence[Position], progress: Progress
) -> Replies:
    """Returns the function's reply to each position. It stops after a few timeouts or crashes."""
    replies, failure_limit = {}, code.fatal_failures + MAX_FATAL_FAILURES
    coming = code.stream(signature, positions)
    for position in progress(positions, f"Checking {signature.name}"):
        if code.fatal_failures < failure_limit:
            _, replies[position] = await anext(coming)
    return replies


def tally_moves(signature: CallSignature, questions: Questions, replies: Replies) -> Tally:
    tally = Tally(signature, len(questions), len(replies))
    for position, returned in replies.items():
        reply, verdicts = signature.as_move(position, returned), questions[position]
        kinds = _problems(
            reply._replace(board_after=None) if signature.result == IN_PLACE else reply
        )
        if not reply.failure:
            tally.moves[position] = reply.square
            verdict = verdicts[reply.square]
            if verdict == "unproven":
                tally.unproven += 1
            elif verdict != "right":
                kinds.append(verdict)
        for kind in kinds:
            tally.record(kind, Example(position, reply, right_moves(verdicts, kind)))
    return tally


async def tally_winners(
    code: StudentCode, signature: CallSignature, size: Size, progress: Progress
) -> Tally:
    positions = winner_positions(size)
    replies = await replies_to(code, signature, positions, progress)
    tally = Tally(signature, len(positions), len(replies))
    for position, reply in replies.items():
        kinds = _problems(reply)
        if not (reply.failure or signature.names_the_winner(position, reply)):
            kinds.append("wrong_winner")
        for kind in kinds:
            tally.record(kind, Example(position, reply))
    return tally


def _problems(reply: Reply) -> list[Kind]:
    """Returns the function's side effects and its failure, if it has any."""
    effects: dict[Kind, object] = {
        "changed_squares": reply.board_after is not None,
        "printed": reply.printed,
    }
    failed: list[Kind] = [reply.failure.kind] if reply.failure else []
    return [kind for kind in effects if effects[kind]] + failed


class Beatability(NamedTuple):
    """Whether any opponent can beat the player on one side, and how."""

    can_be_beaten: bool | None  # None if no loss was found, but in some game it gave no move
    shortest_loss: list[Square] | None = None


def beatability(moves: dict[Position, Square], side: Player, size: Size) -> Beatability:
    """Looks for the player's shortest loss, by a breadth-first search through its `moves`."""
    games: deque[tuple[Position, list[Square]]] = deque([(Position.empty(size), [])])
    has_gaps = False
    while games:
        position, played = games.popleft()
        if position.is_over:
            if position.winner not in (side, None):
                return Beatability(True, played)
        elif position.to_move != side:
            games += [(position.play(move), [*played, move]) for move in position.empty_squares]
        elif position in moves:
            games.append((position.play(moves[position]), [*played, moves[position]]))
        else:
            has_gaps = True
    return Beatability(None if has_gaps else False)
