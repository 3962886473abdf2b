"""Decides which of the assignment's challenges a file meets. This adds no fault to the report."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tictactoe_app.ai.wording import counted
from tictactoe_app.game import Player, Position, Size

from .code import StudentCode
from .exam import SIDES, is_classic, no_progress
from .signatures import CallSignature
from .tally import Tally, tally_winners

TITLES = {1: "the winner", 3: "the rules", 4: "both sides", 5: "perfect play", 6: "other sizes"}
OTHER_SIZES = (Size(3, 6), Size(6, 3), Size(4, 4), Size(4, 5), Size(5, 4))
LINE_LENGTH = "where a line is as long as the shorter side"


class Grade(NamedTuple):
    """The result for one challenge."""

    is_met: bool | None  # None if the file has nothing to judge it by
    why: str
    only_as: Player | None = None


def short_answer(number: int, grade: Grade) -> str:
    """Returns the grade in a few words, such as "yes" or "yes, as O only".

    Challenge 4 also asks for a Switch button, so right functions alone are not a yes.
    """
    met = "functions right" if number == 4 else "yes"
    answer = {True: met, False: "no", None: "not shown"}[grade.is_met]
    return f"{answer}, as {grade.only_as} only" if grade.only_as else answer


def best_of(grades: dict[str, dict[int, Grade]]) -> dict[int, Grade]:
    """Returns the best grade for each challenge. `grades` has those of each player, by its name."""
    best: dict[int, Grade] = {}
    for name, own in grades.items():
        for number, grade in own.items():
            if number not in best or _grade_rank(grade) > _grade_rank(best[number]):
                why = f"{name}: {grade.why}" if len(grades) > 1 else grade.why
                best[number] = grade._replace(why=why)
    return best


def _grade_rank(grade: Grade) -> tuple[bool, bool]:
    return bool(grade.is_met), bool(grade.is_met and not grade.only_as)


def grade_winner(tally: Tally | None) -> Grade:
    """Grades challenge 1."""
    if not tally:
        return Grade(None, "no function names the winner")
    if tally.faults:
        return Grade(False, f"wrong on {counted(tally.faults, 'board')}")
    return Grade(True, f"right on all {tally.total:,} boards, with or without an expression")


def wins_and_blocks(by_rules: Tally, side: Player) -> bool:
    """Returns whether the player takes every win and makes every block as `side`."""
    kinds = {kind for position, kind in by_rules.faulty.items() if position.to_move == side}
    return by_rules.asked == by_rules.total and kinds <= {"wrong_order"}


def grade_rules(by_rules: Tally, perfect: Tally, sides: tuple[Player, ...]) -> Grade:
    """Grades challenge 3. The course asks for the rules only as O, so that side is enough."""
    ways_to_meet_it: dict[str, Callable[[Player], bool]] = {
        "it follows them exactly": by_rules.is_clean,
        "it plays perfectly, which replaces them": perfect.is_clean,
        "it wins and blocks, but has its own move order": partial(wins_and_blocks, by_rules),
    }
    for why, is_right_as in ways_to_meet_it.items():
        right = tuple(filter(is_right_as, sides))
        if right == sides or "O" in right:
            return Grade(True, why, _only_side(right))
    missed = sum(kind != "wrong_order" for kind in by_rules.faulty.values())
    return Grade(False, f"it fails to win, block or move in {counted(missed, 'position')}")


def grade_both_sides(tally: Tally, asked: tuple[Player, ...], played: tuple[Player, ...]) -> Grade:
    """Grades challenge 4. The player was checked on the `asked` sides, and moved on `played`."""
    if side := _only_side(played):
        return Grade(False, f"it plays only {side}")
    if side := _only_side(asked):
        return Grade(None, f"it was checked only as {side}")
    position = Position.empty()
    while position in tally.moves:
        position = position.play(tally.moves[position])
    if not position.is_over:
        return Grade(False, "it does not finish a game with itself")
    if position.winner:
        return Grade(False, f"{position.winner} wins when it plays itself")
    return Grade(True, "it draws with itself; no Switch button was looked for")


def grade_perfect_play(tally: Tally, sides: tuple[Player, ...]) -> Grade:
    """Grades challenge 5."""
    if tally.faults:
        side = _only_side(tuple(tally.faulty_sides)) if sides == SIDES else None
        wrong = f"it plays a wrong move in {counted(tally.faults, 'position')}"
        return Grade(False, f"{wrong}, all as {side}" if side else wrong)
    return Grade(True, "it throws away no win and no draw", _only_side(sides))


def grade_other_sizes(tallies: dict[Size, Tally]) -> Grade:
    """Grades challenge 6."""
    if not tallies:
        return Grade(None, "no function for the winner takes a size")
    if wrong := [size for size, tally in tallies.items() if tally.faults]:
        return Grade(False, f"wrong on {', '.join(map(str, wrong))}, {LINE_LENGTH}")
    sizes = ", ".join(map(str, tallies))
    if all(size.rows == size.columns for size in tallies):
        return Grade(
            False, f"right on {sizes}, but it has no parameters for a wide or a tall board"
        )
    return Grade(True, f"right on {sizes}")


def winner_for(size: Size, winners: list[CallSignature]) -> CallSignature | None:
    """Returns the first of the winner functions that can be called on this size."""
    return next((each for each in winners if is_classic(size) or each.can_describe(size)), None)


async def tally_other_sizes(code: StudentCode, winners: list[CallSignature]) -> dict[Size, Tally]:
    """Checks the winner on each other size, until it times out or crashes."""
    tallies, earlier_failures = {}, code.fatal_failures
    for size in OTHER_SIZES:
        if (signature := winner_for(size, winners)) and code.fatal_failures == earlier_failures:
            tallies[size] = await tally_winners(code, signature, size, no_progress)
    return tallies


def _only_side(sides: tuple[Player, ...]) -> Player | None:
    """Returns the side if there is exactly one, and otherwise None."""
    return sides[0] if len(sides) == 1 else None
