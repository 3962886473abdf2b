"""Names what to fix in each of a file's functions. The report asks from the bottom up."""

import re
from contextlib import closing
from typing import NamedTuple

from tictactoe_app.checker.running.reply import Failure, Replies, Reply
from tictactoe_app.game import CLASSIC, EMPTY, Position, Size

from .code import StudentCode
from .exam import SIDES, Progress, all_positions, is_classic
from .forms import NUMBERED, Cell, as_written, cells_of
from .signatures import CallSignature
from .tally import Example, Tally
from .verdicts import FAULT_TEXT

SIGNS = {1: "a score above 0", 0: "0", -1: "a score below 0"}
FIX_FIRST = "Fix this first: the other faults may follow from it."
ADVICE = {"timeout": "If it is only slow, --seconds gives it longer."}  # by kind of fault
FLAGS = ("x_moves", "o_moves", "true")
JOIN = re.compile(r"""\.join\(\s*(["'`])\1\s*\)""")


class Score(NamedTuple):
    position: Position
    shown: str  # what the student's minimax returned
    is_right: bool


class Cause(NamedTuple):
    brief: str  # for a table
    advice: str
    position: Position  # the simplest that shows it
    seen: tuple[str, ...]  # what the function did there, and what is right
    failure: Failure | None = None
    scores: tuple[Score, ...] = ()  # if minimax is wrong: of the position, and after each move

    @property
    def text(self) -> str:
        return f"{self.brief}. {self.advice}".strip()


def in_the_winner(code: StudentCode, tally: Tally) -> Cause:
    signature = tally.signature
    position, reply, _ = tally.simplest[tally.plainest_fault]
    right = f"Right: {position.winner or 'no winner'}"
    if reply.failure:
        return _failed(signature, reply.failure, position, f"It {reply.failure}", right)
    again = list(dict.fromkeys(each.shown for each in code.ask(signature, [position] * 3)))
    if len(again) > 1:
        brief = f"{signature.name} gives the same board two different answers"
        advice = "It remembers something between calls, as an expression with the g flag does."
        return Cause(brief, advice, position, (f"It returned {', then '.join(again)}", right))
    what, advice = _kind_of_wrong_winner(code, tally, position.size)
    return Cause(
        f"{signature.name} {what}", advice, position, (f"It returned {reply.shown}", right)
    )


def _kind_of_wrong_winner(code: StudentCode, tally: Tally, size: Size) -> tuple[str, str]:
    signature, faulty = tally.signature, list(tally.faulty)
    if not is_classic(size):
        return f"is wrong on {size}", FIX_FIRST
    if set(faulty) == {each for each in all_positions(size) if _is_won_outside_the_rows(each)}:
        advice = "In the assignment's expression each has a group of its own, after match[1]."
        return "finds rows, and misses columns and diagonals", advice
    if signature.form.empty in (None, "") and JOIN.search(code.source):
        dashed = signature._replace(form=signature.form._replace(empty=EMPTY))
        if all(map(dashed.names_the_winner, faulty, list(code.ask(dashed, faulty)))):
            advice = "join('') drops empty squares, and the expression needs nine characters."
            return (
                f'is wrong with {_written(signature.form.empty, code)} and right with "-"',
                advice,
            )
    return "is wrong", FIX_FIRST


def _is_won_outside_the_rows(position: Position) -> bool:
    winner = position.winner
    return bool(winner) and not any(set(row) == {winner} for row in position.rows)


def in_the_scorer(code: StudentCode, signature: CallSignature, progress: Progress) -> Cause | None:
    """The fullest boards come first, since every other score is built on theirs."""
    positions = all_positions(CLASSIC)[::-1]
    shown = progress(positions, f"Checking {signature.name}")
    with closing(code.ask(signature, positions)) as replies:
        for position, reply in zip(shown, replies, strict=True):
            if reply.failure:
                seen = f"{_it(position)} {reply.failure}"
                return _failed(signature, reply.failure, position, seen)
            if signature.marks_left(position, reply):
                return _not_undone(signature, position, reply.board_after)
            if not signature.scores_right(position, reply):
                break
        else:
            return None
    return _wrong_score(code, signature, position, reply)


def _wrong_score(
    code: StudentCode, signature: CallSignature, position: Position, reply: Reply
) -> Cause:
    name, sign = signature.name, signature.right_sign(position)
    seen = (f"{_it(position)} returned {reply.shown}, where {SIGNS[sign]} is right",)
    children = [] if position.is_over else list(map(position.play, position.empty_squares))
    replies = [reply, *code.ask(signature, children)]
    scores = tuple(
        Score(each, given.shown, signature.scores_right(each, given))
        for each, given in zip([position, *children], replies, strict=True)
    )
    if position.is_over and not sign:
        brief = f"{name} has no right case for a draw"
        advice = "A full board with no winner must end the search."
    elif wrong := _wrong_undo(code, signature, position, reply):
        brief = f"{name} turns empty squares into {_written(wrong[0], code)}"
        advice = f"Undo a move with {_written(signature.form.empty, code)}, as the board has it."
    else:
        brief = f"{name} gives a wrong score"
        advice = "It scores every fuller board right. Does it stop early, or mix up the sides?"
    return Cause(brief, advice, position, seen, scores=scores)


def _wrong_undo(
    code: StudentCode, signature: CallSignature, position: Position, reply: Reply
) -> list[Cell]:
    """Returns what it left in empty squares, unless it takes that for empty too."""
    form = signature.form
    known = cells_of(form.board(position))
    strange = [cell for cell in cells_of(reply.board_after) if cell not in known]
    if not strange or form.empty == NUMBERED or form.players_in(strange):
        return []
    # One move from the end no undo has happened yet, so only the meaning of the value shows.
    last = [each for each in all_positions(CLASSIC) if len(each.empty_squares) == 1]
    changed = signature._replace(form=form._replace(empty=strange[0]))
    is_harmless = all(map(changed.scores_right, last, list(code.ask(changed, last))))
    return [] if is_harmless else strange


def _it(position: Position) -> str:
    return "It" if position.is_over else f"With {position.to_move} to move it"


def _written(cell: Cell, code: StudentCode) -> str:
    return as_written(cell, code.is_javascript)


def in_the_player(
    tally: Tally, by_rules: Tally, replies: Replies, scorer: CallSignature | None
) -> Cause:
    """`scorer` is the file's minimax, which is right. `by_rules` judges the same moves."""
    signature, kind = tally.signature, tally.plainest_fault
    # One mark may be the move itself.
    if untidy := [each for each, reply in replies.items() if signature.marks_left(each, reply) > 1]:
        position = min(untidy, key=lambda each: len(each.empty_squares))
        return _not_undone(signature, position, replies[position].board_after)
    for judged in (tally, by_rules):
        if judged.faults > 1 and judged.always_right == {0}:
            advice = "Every fault has square 0 as its right move. Is 0 taken for no move?"
            example = judged.simplest[judged.plainest_fault]
            return Cause(f"{signature.name} overlooks square 0", advice, *_shown(example))
    advice = _advice_for_the_caller(scorer, signature) if scorer else ""
    sides = [side for side in SIDES if any(each.to_move == side for each in replies)]
    brief = f"{signature.name} {FAULT_TEXT[kind]}"
    if len(sides) > len(tally.faulty_sides) and tally.asked == tally.total:
        (wrong,) = tally.faulty_sides
        brief += f", only as {wrong}"
    example = tally.simplest[kind]
    return Cause(brief, ADVICE.get(kind, advice), *_shown(example), example.reply.failure)


def _advice_for_the_caller(scorer: CallSignature, player: CallSignature) -> str:
    advice = f"{scorer.name} is right, so the fault is in {player.name}."
    flags = [each.name for each, role in scorer.roles.items() if role in FLAGS]
    if flags:
        advice += (
            f" Does it pass {flags[0]} for the side that replies, and pick its own best score?"
        )
    return advice


def _failed(signature: CallSignature, failure: Failure, position: Position, *seen: str) -> Cause:
    brief = f"{signature.name} {FAULT_TEXT[failure.kind]}"
    return Cause(brief, ADVICE.get(failure.kind, FIX_FIRST), position, seen, failure)


def _not_undone(signature: CallSignature, position: Position, after: object) -> Cause:
    brief = f"{signature.name} leaves marks on the board that it was given"
    marks = len(signature.form.players_in(after))
    seen = f"With {position.to_move} to move, the board had {marks} marks when it returned"
    return Cause(brief, "Undo each move after trying it.", position, (seen,))


def _shown(example: Example) -> tuple[Position, tuple[str, ...]]:
    position, reply, right_moves = example
    did = reply.failure or f"played {reply.square} ({position.size.name_of(reply.square)})"
    right = ", ".join(map(str, right_moves or ())) or "no move is proven to be"
    return position, (f"As {position.to_move} it {did}", f"Right: {right}")
