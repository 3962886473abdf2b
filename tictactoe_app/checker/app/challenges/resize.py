"""Challenge 7: the size can change during play, and the marks are carried over."""

from dataclasses import replace

from tictactoe_app.checker.app.early_verdict import (
    AppFroze,
    EarlyVerdict,
    Fault,
    as_clause,
    setup_steps,
)
from tictactoe_app.checker.app.game import Game, best_move
from tictactoe_app.checker.app.sizing import ask_for_size, axes_of, change_size
from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.game import CLASSIC, EMPTY, Position, Size

# Added columns are what makes marks slide, so they come first.
ONE_SIDE_LARGER = (Size(3, 4), Size(4, 3))
BOTH_SIDES_LARGER = (Size(4, 4),)


async def grade(game: Game) -> Verdict:
    axes = axes_of(game)
    if not axes:
        raise game.not_started("The board's size cannot be changed.")
    if axes in ({"rows"}, {"columns"}):
        why = "Only one side of the board can be changed."
        raise game.not_started(why, has_a_part=True)
    sizes = BOTH_SIDES_LARGER if axes == {"size"} else ONE_SIDE_LARGER
    try:
        for size in dict.fromkeys([*sizes, *BOTH_SIDES_LARGER]):
            await _grow(game, size)
            await _shrink(game, size)
        for size in sizes:
            await _grow(game, size)
            await _play_on(game, "growing")
            await _shrink(game, size)
            await _grow(game, size)
            await _play_on(game, "growing")
            await _travel(game)
    except AppFroze as froze:
        why = f"A freeze hides the answer: {as_clause(froze.verdict.why)}."
        raise EarlyVerdict(replace(froze.verdict, is_met=None, why=why)) from None
    return Verdict(True, "Growing keeps the marks, and play goes on after growing and shrinking.")


async def _grow(game: Game, size: Size) -> None:
    with setup_steps():
        await game.start()
        await game.play(0)
        # A mark in another row shows whether the marks slide.
        await game.play(game.position.empty_squares[-1])
        while len(game.position.empty_squares) > 5:
            await game.play(best_move(game.position))
    before = game.position
    await change_size(game, CLASSIC, size)
    if not _keeps_arrangement(before, game.position):
        is_cleared = game.position.squares.count(EMPTY) >= size.area - 1
        what = "clears the board" if is_cleared else "does not keep the marks in their arrangement"
        expected = "The same marks in the same arrangement, anywhere on the board."
        raise game.verdict_on(Fault(f"Growing to {size} {what}.", expected, before.with_size(size)))


async def _shrink(game: Game, size: Size) -> None:
    before = game.position
    # An app may refuse to cut marks off, so the size that results is not judged.
    await ask_for_size(game, size, CLASSIC)
    if not before.is_over:  # a game that has ended may stay so
        has_lost_marks = len(_marks_of(game.position)) < len(_marks_of(before))
        may_need_switch = has_lost_marks and game.has("switch")
        doubt = "it may be the computer's turn, at Switch" if may_need_switch else ""
        await _play_on(game, "shrinking", doubt)
    await _travel(game)


async def _play_on(game: Game, change: str, doubt: str = "") -> None:
    before = game.position
    if before.is_over:
        return
    square = before.empty_squares[-1]
    await game.tab.click(square)
    after = game.position
    if after.size != before.size or after.squares[square] == EMPTY:
        why = f"After {change}, a click on an empty square puts no mark there."
        raise game.verdict_on(Fault(why, f"A mark on {before.size.name_of(square)}.", doubt=doubt))
    if not _keeps_arrangement(before, after):
        why = f"After {change}, the next move displaces the marks that were on the board."
        raise game.verdict_on(Fault(why, "The other marks stay where they are."))


async def _travel(game: Game) -> None:
    """Visits each entry of the history, from the last. A crash raises an EarlyVerdict."""
    for label in [entry.label for entry in reversed(game.tab.view.with_role("history"))]:
        await game.tab.press_if_shown(label)


def _keeps_arrangement(old: Position, new: Position) -> bool:
    """Whether one shift takes every old mark to the same mark on the new board."""
    old_marks, new_marks = _marks_of(old), _marks_of(new)
    return any(
        {(row + down, column + right, mark) for row, column, mark in old_marks} <= new_marks
        for down in range(-old.size.rows, new.size.rows)
        for right in range(-old.size.columns, new.size.columns)
    )


def _marks_of(position: Position) -> set[tuple[int, int, str]]:
    marks = enumerate(position.squares)
    return {(*position.size.place_of(square), mark) for square, mark in marks if mark != EMPTY}
