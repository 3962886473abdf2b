"""Finds the cause of a file's faults, and says what to fix.

The report tries the winner function first, then minimax, then the player, since each calls the
one before it.
"""

import re
from typing import NamedTuple

from tictactoe_app.checker.sandbox.reply import Failure, Replies, Reply
from tictactoe_app.game import CLASSIC, EMPTY, Position, Size

from .code import StudentCode
from .exam import SIDES, Progress, all_positions, is_classic
from .formats import NUMBERED, Cell, as_literal, cells_of
from .signatures import CallSignature
from .tally import Example, Tally
from .verdicts import FAULT_TEXT

SIGN_TEXT = {1: "a score above 0", 0: "0", -1: "a score below 0"}
FIX_FIRST = "Fix this first: the other faults may follow from it."
ADVICE = {"timeout": "If it is only slow, --seconds gives it longer."}  # by kind of fault
FLAG_ROLES = ("x_moves", "o_moves", "true")
JOIN = re.compile(r"""\.join\(\s*(["'`])\1\s*\)""")


class Score(NamedTuple):
    """What the student's minimax returned for one position."""

    position: Position
    shown: str  # what the student's minimax returned
    is_right: bool


class Cause(NamedTuple):
    """The likeliest reason for a file's faults, with an example."""

    summary: str  # short enough for a table
    advice: str
    position: Position  # the simplest one that shows the fault
    evidence: tuple[str, ...]  # what the function did there, and what is right
    failure: Failure | None = None
    scores: tuple[Score, ...] = ()  # a wrong minimax's scores: the position's, then each move's

    @property
    def text(self) -> str:
        return f"{self.summary}. {self.advice}".strip()


async def cause_in_winner(code: StudentCode, tally: Tally) -> Cause:
    """Returns what is wrong with a winner function that has faults."""
    signature = tally.signature
    position, reply, _ = tally.simplest[tally.most_basic_fault]
    right = f"Right: {position.winner or 'no winner'}"
    if reply.failure:
        return _failed(signature, reply.failure, position, f"It {reply.failure}", right)
    answers = list(dict.fromkeys(each.shown for each in await code.ask(signature, [position] * 3)))
    if len(answers) > 1:
        summary = f"{signature.name} gives the same board two different answers"
        advice = "It remembers something between calls, as an expression with the g flag does."
        return Cause(summary, advice, position, (f"It returned {', then '.join(answers)}", right))
    what, advice = await _kind_of_wrong_winner(code, tally, position.size)
    return Cause(
        f"{signature.name} {what}", advice, position, (f"It returned {reply.shown}", right)
    )


async def _kind_of_wrong_winner(code: StudentCode, tally: Tally, size: Size) -> tuple[str, str]:
    """Returns what the function does wrong, and advice. It knows the most common mistakes."""
    signature, faulty = tally.signature, list(tally.faulty)
    if not is_classic(size):
        return f"is wrong on {size}", FIX_FIRST
    if set(faulty) == {each for each in all_positions(size) if _is_won_outside_the_rows(each)}:
        advice = "In the assignment's expression each has a group of its own, after match[1]."
        return "finds rows, and misses columns and diagonals", advice
    if signature.board_format.empty in (None, "") and JOIN.search(code.source):
        dashed = signature._replace(board_format=signature.board_format._replace(empty=EMPTY))
        if all(map(dashed.names_the_winner, faulty, await code.ask(dashed, faulty))):
            advice = "join('') drops empty squares, and the expression needs nine characters."
            empty = _as_literal(signature.board_format.empty, code)
            return f'is wrong with {empty} and right with "-"', advice
    return "is wrong", FIX_FIRST


def _is_won_outside_the_rows(position: Position) -> bool:
    winner = position.winner
    return bool(winner) and not any(set(row) == {winner} for row in position.rows)


async def cause_in_minimax(
    code: StudentCode, signature: CallSignature, progress: Progress
) -> Cause | None:
    """Returns what is wrong with the student's minimax, or None if all its scores are right.

    The fullest boards are checked first, since every other score is built on theirs.
    """
    positions = all_positions(CLASSIC)[::-1]
    replies = code.stream(signature, positions)
    for position in progress(positions, f"Checking {signature.name}"):
        _, reply = await anext(replies)
        if reply.failure:
            evidence = f"{_subject(code, signature, position)} {reply.failure}"
            return _failed(signature, reply.failure, position, evidence)
        if signature.marks_left(position, reply):
            return _not_undone(signature, position, reply.board_after)
        if not signature.scores_right(position, reply):
            break
    else:
        return None
    return await _wrong_score(code, signature, position, reply)


async def _wrong_score(
    code: StudentCode, signature: CallSignature, position: Position, reply: Reply
) -> Cause:
    name, sign = signature.name, signature.right_sign(position)
    subject = _subject(code, signature, position)
    evidence = (f"{subject} returned {reply.shown}, where {SIGN_TEXT[sign]} is right",)
    children = [] if position.is_over else list(map(position.play, position.empty_squares))
    replies = [reply, *await code.ask(signature, children)]
    scores = tuple(
        Score(each, given.shown, signature.scores_right(each, given))
        for each, given in zip([position, *children], replies, strict=True)
    )
    if position.is_over and not sign:
        summary = f"{name} has no right case for a draw"
        advice = "A full board with no winner must end the search."
    elif wrong := await _wrong_undo(code, signature, position, reply):
        summary = f"{name} turns empty squares into {_as_literal(wrong[0], code)}"
        empty = _as_literal(signature.board_format.empty, code)
        advice = f"Undo a move with {empty}, as the board has it."
    else:
        summary = f"{name} gives a wrong score"
        advice = "It scores every fuller board right. Does it stop early, or mix up the sides?"
    return Cause(summary, advice, position, evidence, scores=scores)


async def _wrong_undo(
    code: StudentCode, signature: CallSignature, position: Position, reply: Reply
) -> list[Cell]:
    """Returns the wrong values that minimax left in empty squares, if they change its scores."""
    board_format = signature.board_format
    known = cells_of(board_format.board(position))
    strange = [cell for cell in cells_of(reply.board_after) if cell not in known]
    if not strange or board_format.empty == NUMBERED or board_format.players_in(strange):
        return []
    # The function may treat that value as empty too. Boards with one empty square test just that.
    last = [each for each in all_positions(CLASSIC) if len(each.empty_squares) == 1]
    changed = signature._replace(board_format=board_format._replace(empty=strange[0]))
    is_harmless = all(map(changed.scores_right, last, await code.ask(changed, last)))
    return [] if is_harmless else strange


def _subject(code: StudentCode, signature: CallSignature, position: Position) -> str:
    """Returns the start of a sentence about what the function did in this position."""
    call = signature.call_as_text(position, code.is_javascript)
    return call if position.is_over else f"With {position.to_move} to move, {call}"


def _as_literal(cell: Cell, code: StudentCode) -> str:
    return as_literal(cell, code.is_javascript)


def cause_in_player(
    tally: Tally, by_rules: Tally, replies: Replies, minimax: CallSignature | None
) -> Cause:
    """Returns what is wrong with a player that has faults.

    `by_rules` has the same moves, judged by the rules of challenge 3. `minimax` is the file's own,
    if it has one that is known to be right.
    """
    signature, kind = tally.signature, tally.most_basic_fault
    # One extra mark is allowed, since it may be the move itself.
    not_undone = [each for each in replies if signature.marks_left(each, replies[each]) > 1]
    if not_undone:
        position = min(not_undone, key=lambda each: len(each.empty_squares))
        return _not_undone(signature, position, replies[position].board_after)
    for judged in (tally, by_rules):
        if judged.faults > 1 and judged.always_right == {0}:
            advice = "Every fault has square 0 as its right move. Is 0 taken for no move?"
            example = judged.simplest[judged.most_basic_fault]
            return Cause(
                f"{signature.name} overlooks square 0", advice, *_describe_example(example)
            )
    advice = _advice_for_the_caller(minimax, signature) if minimax else ""
    sides = [side for side in SIDES if any(each.to_move == side for each in replies)]
    summary = f"{signature.name} {FAULT_TEXT[kind]}"
    if len(sides) > len(tally.faulty_sides) and tally.asked == tally.total:
        (wrong,) = tally.faulty_sides
        summary += f", only as {wrong}"
    example = tally.simplest[kind]
    return Cause(
        summary, ADVICE.get(kind, advice), *_describe_example(example), example.reply.failure
    )


def _advice_for_the_caller(minimax: CallSignature, player: CallSignature) -> str:
    """Returns advice for a player that is wrong although its minimax is right."""
    advice = f"{minimax.name} is right, so the fault is in {player.name}."
    flags = [each.name for each, role in minimax.roles.items() if role in FLAG_ROLES]
    if flags:
        advice += (
            f" Does it pass {flags[0]} for the side that replies, and pick its own best score?"
        )
    return advice


def _failed(
    signature: CallSignature, failure: Failure, position: Position, *evidence: str
) -> Cause:
    summary = f"{signature.name} {FAULT_TEXT[failure.kind]}"
    return Cause(summary, ADVICE.get(failure.kind, FIX_FIRST), position, evidence, failure)


def _not_undone(signature: CallSignature, position: Position, after: object) -> Cause:
    summary = f"{signature.name} leaves marks on the board that it was given"
    marks = len(signature.board_format.players_in(after))
    evidence = f"With {position.to_move} to move, the board had {marks} marks when it returned"
    return Cause(summary, "Undo each move after trying it.", position, (evidence,))


def _describe_example(example: Example) -> tuple[Position, tuple[str, ...]]:
    """Returns the example's position, and lines that give the move made and the right ones."""
    position, reply, right_moves = example
    did = reply.failure or f"played {reply.square} ({position.size.name_of(reply.square)})"
    right = ", ".join(map(str, right_moves or ())) or "no move is proven right"
    return position, (f"As {position.to_move} it {did}", f"Right: {right}")
