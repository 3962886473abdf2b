"""Names what to mend in each of a file's functions. The report asks from the bottom up."""

from typing import NamedTuple

from tictactoe_app.checker.running.process import FileProcess
from tictactoe_app.checker.running.reply import Failure, Replies
from tictactoe_app.game import CLASSIC, Position

from .calling import Calling
from .exam import SIDES, Progress, all_positions, is_classic
from .tally import Example, Tally
from .verdicts import DEEDS

SIGNS = {1: "a score above 0", 0: "0", -1: "a score below 0"}
FIRST = "Mend that first."
ADVICE = {"timeout": "If it is only slow, --seconds gives it longer."}  # by kind of fault


class Cause(NamedTuple):
    brief: str  # for a table
    advice: str
    position: Position  # the simplest that shows it
    seen: tuple[str, ...]  # what the function did there, and what is right


def in_the_winner(file: FileProcess, tally: Tally) -> Cause:
    calling = tally.calling
    position, reply, _ = tally.simplest[tally.plainest_fault]
    right = f"Right: {position.winner or 'no winner'}"
    if reply.failure:
        return _failed(calling, reply.failure, position, f"It {reply.failure}", right)
    again = list(dict.fromkeys(each.shown for each in file.ask(calling, [position] * 3)))
    if len(again) > 1:
        brief = f"{calling.name} gives the same board two different answers"
        advice = "It remembers something between calls, as an expression with the g flag does."
        return Cause(brief, advice, position, (f"It returned {', then '.join(again)}", right))
    board = "" if is_classic(position.size) else f" on {position.size}"
    seen = (f"It returned {reply.shown}", right)
    return Cause(f"{calling.name} is wrong{board}", FIRST, position, seen)


def in_the_scorer(file: FileProcess, calling: Calling, progress: Progress) -> Cause | None:
    """The fullest boards come first, since every other score is built on theirs."""
    name, positions = calling.name, all_positions(CLASSIC)[::-1]
    replies = file.ask(calling, positions)
    for position, reply in zip(progress(positions, f"Checking {name}"), replies, strict=True):
        turn = "It" if position.is_over else f"With {position.to_move} to move it"
        if reply.failure:
            return _failed(calling, reply.failure, position, f"{turn} {reply.failure}")
        if calling.marks_left(position, reply):
            return _not_undone(calling, position, reply.board_after)
        if not calling.scores_right(position, reply):
            sign = calling.right_sign(position)
            seen = (f"{turn} returned {reply.shown}, where {SIGNS[sign]} is right",)
            if position.is_over and not sign:
                advice = "A full board with no winner must end the search."
                return Cause(f"{name} has no right case for a draw", advice, position, seen)
            advice = "It scores every fuller board right. Does it stop early, or mix up the sides?"
            return Cause(f"{name} gives a wrong score", advice, position, seen)
    return None


def in_the_player(tally: Tally, by_rules: Tally, replies: Replies, scorer: Calling | None) -> Cause:
    """`scorer` is the file's minimax, which is right. `by_rules` judges the same moves."""
    calling, kind = tally.calling, tally.plainest_fault
    # One mark may be the move itself.
    if untidy := [each for each, reply in replies.items() if calling.marks_left(each, reply) > 1]:
        position = min(untidy, key=lambda each: len(each.empty_squares))
        return _not_undone(calling, position, replies[position].board_after)
    for judged in (tally, by_rules):
        if judged.faults > 1 and judged.always_right == {0}:
            advice = "Every fault has square 0 as its right move. Is 0 taken for no move?"
            example = judged.simplest[judged.plainest_fault]
            return Cause(f"{calling.name} overlooks square 0", advice, *_shown(example))
    advice = f"{scorer.name} is right, so the fault is in {calling.name}." if scorer else ""
    sides = [side for side in SIDES if any(each.to_move == side for each in replies)]
    brief = f"{calling.name} {DEEDS[kind]}"
    if len(sides) > len(tally.faulty_sides) and tally.asked == tally.total:
        (wrong,) = tally.faulty_sides
        brief += f", only as {wrong}"
    return Cause(brief, ADVICE.get(kind, advice), *_shown(tally.simplest[kind]))


def _failed(calling: Calling, failure: Failure, position: Position, *seen: str) -> Cause:
    brief = f"{calling.name} {DEEDS[failure.kind]}"
    return Cause(brief, ADVICE.get(failure.kind, FIRST), position, seen)


def _not_undone(calling: Calling, position: Position, after: object) -> Cause:
    brief = f"{calling.name} leaves marks on the board that it was given"
    marks = len(calling.form.players_in(after))
    seen = f"With {position.to_move} to move, the board had {marks} marks when it returned"
    return Cause(brief, "Undo each move after trying it.", position, (seen,))


def _shown(example: Example) -> tuple[Position, tuple[str, ...]]:
    position, reply, right_moves = example
    did = reply.failure or f"played {reply.square} ({position.size.name_of(reply.square)})"
    right = ", ".join(map(str, right_moves or ())) or "no move is proven to be"
    return position, (f"As {position.to_move} it {did}", f"Right: {right}")
