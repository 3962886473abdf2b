"""Which of the assignment's challenges a file meets. Nothing here counts as a fault."""

from typing import NamedTuple

from tictactoe_app.ai.wording import counted
from tictactoe_app.checker.running.process import FileProcess
from tictactoe_app.game import Player, Position, Size

from .calling import Calling
from .exam import SIDES, is_classic, quietly
from .tally import Tally, tally_winners

TITLES = {1: "the winner", 3: "the rules", 4: "both sides", 5: "perfect play", 6: "other sizes"}
OTHER_SIZES = (Size(3, 6), Size(6, 3), Size(4, 4), Size(4, 5), Size(5, 4))


class Grade(NamedTuple):
    is_met: bool | None  # None if the file cannot show it
    why: str
    only_as: Player | None = None

    @property
    def in_brief(self) -> str:
        answer = {True: "yes", False: "no", None: "not shown"}[self.is_met]
        return f"{answer}, as {self.only_as} only" if self.only_as else answer


def for_the_winner(tally: Tally | None) -> Grade:
    if not tally:
        return Grade(None, "no function names the winner")
    wrong = f"wrong on {counted(tally.faults, 'board')}"
    return Grade(
        not tally.faults, wrong if tally.faults else f"right on all {tally.total:,} boards"
    )


def for_the_rules(tally: Tally, sides: tuple[Player, ...], perfect: Grade) -> Grade:
    """The course asks for the rules as O, so that side is enough."""
    clean = tuple(side for side in sides if tally.is_clean(side))
    if clean == sides or "O" in clean:
        return Grade(True, "it follows them exactly", _only(clean))
    if perfect.is_met:
        return Grade(False, "it plays perfectly instead")
    return Grade(False, f"it leaves them in {counted(tally.faults, 'position')}")


def for_both_sides(tally: Tally, asked: tuple[Player, ...], played: tuple[Player, ...]) -> Grade:
    if side := _only(played):
        return Grade(False, f"it plays only {side}")
    if side := _only(asked):
        return Grade(None, f"it was checked only as {side}")
    position = Position.empty()
    while position in tally.moves:
        position = position.play(tally.moves[position])
    if not position.is_over:
        return Grade(False, "it does not finish a game with itself")
    if position.winner:
        return Grade(False, f"{position.winner} wins when it plays itself")
    return Grade(True, "it draws with itself")


def for_perfect_play(tally: Tally, sides: tuple[Player, ...]) -> Grade:
    if tally.faults:
        side = _only(tuple(tally.faulty_sides)) if sides == SIDES else None
        errs = f"it errs in {counted(tally.faults, 'position')}"
        return Grade(False, f"{errs}, all as {side}" if side else errs)
    return Grade(True, "it throws away no win and no draw", _only(sides))


def for_other_sizes(tallies: dict[Size, Tally]) -> Grade:
    if not tallies:
        return Grade(None, "no function for the winner takes a size")
    if wrong := [size for size, tally in tallies.items() if tally.faults]:
        return Grade(False, f"wrong on {', '.join(map(str, wrong))}")
    sizes = ", ".join(map(str, tallies))
    if all(size.rows == size.columns for size in tallies):
        return Grade(False, f"right on {sizes}, but it cannot be told of a wide or a tall board")
    return Grade(True, f"right on {sizes}")


def winner_for(size: Size, winners: list[Calling]) -> Calling | None:
    return next((each for each in winners if is_classic(size) or each.is_told(size)), None)


def on_other_sizes(file: FileProcess, winners: list[Calling]) -> dict[Size, Tally]:
    tallies, breakdowns = {}, file.breakdowns
    for size in OTHER_SIZES:
        if (calling := winner_for(size, winners)) and file.breakdowns == breakdowns:
            tallies[size] = tally_winners(file, calling, size, quietly)
            # One that is not told the length of a line may have kept to three.
            if tallies[size].faults and size.win_length > 3 and not calling.takes("win_length"):
                three = tally_winners(file, calling, size.with_win_length(3), quietly)
                tallies[size] = min(tallies[size], three, key=lambda tally: tally.faults)
    return tallies


def _only(sides: tuple[Player, ...]) -> Player | None:
    return sides[0] if 0 < len(sides) < len(SIDES) else None
