"""Challenge 7: the size can change during play, and the marks are carried over."""

from dataclasses import replace

from tictactoe_app.checker.app.early_verdict import (
    AppFroze,
    EarlyVerdict,
    Fault,
    as_clause,
    cant_tell,
    setup_steps,
)
from tictactoe_app.checker.app.game import Game, best_move
from tictactoe_app.checker.app.sizing import ask_for_size, axes_of, change_size
from tictactoe_app.checker.app.turn import SWITCH
from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.game import CLASSIC, EMPTY, Player, Position, Size, Square
from tictactoe_app.game.geometry import all_lines

# Added columns are what makes marks slide, so they come first.
ONE_SIDE_LARGER = (Size(3, 4), Size(4, 3))
BOTH_SIDES_LARGER = (Size(4, 4),)
BOTTOM_LEFT, BOTTOM_RIGHT = 6, 8
NEEDS_SWITCH = "After shrinking, a click does nothing until Switch has made the computer move."


class _TooSlow(Exception):
    """The computer froze early in a game on a larger board, which is challenge 6's fault."""


async def grade(game: Game) -> Verdict:
    axes = axes_of(game)
    if not axes:
        raise game.not_started("The board's size cannot be changed.")
    if axes in ({"rows"}, {"columns"}):
        raise game.not_started("Only one side of the board can be changed.", has_a_part=True)
    sizes = BOTH_SIDES_LARGER if axes == {"size"} else ONE_SIDE_LARGER
    plays_on: dict[str, bool] = {}  # by change, whether a move was made after it
    try:
        for size in dict.fromkeys([*sizes, *BOTH_SIDES_LARGER]):
            await _grow(game, size)
            if await _shrink(game, size):
                plays_on["shrinking"] = True
        for size in sizes:
            await _grow(game, size, BOTTOM_LEFT)
            if await _play_on(game, "growing"):
                plays_on["growing"] = True
            await _travel(game)
        cut = await _cut_off_each_mark(game, sizes[0])
    except AppFroze as froze:
        why = f"A freeze hides the answer: {as_clause(froze.verdict.why)}."
        raise EarlyVerdict(replace(froze.verdict, is_met=None, why=why)) from None
    if "growing" not in plays_on:
        raise cant_tell("Growing keeps the marks, but no game was still open after it.")
    why = "Growing keeps the marks, and play goes on after growing"
    if cut:
        why += f" and after shrinking, also when that cuts off {' or '.join(cut)}"
    elif "shrinking" in plays_on:
        why += " and after shrinking"
    remarks = () if cut or "shrinking" in plays_on else ("The board does not shrink during play.",)
    return Verdict(True, f"{why}.", remarks=remarks)


async def _grow(game: Game, size: Size, second: Square = BOTTOM_RIGHT) -> None:
    with setup_steps():
        await game.start()
        await game.play(0)
        # A mark in another row shows whether the marks slide, or are copied round the edge.
        empty = game.position.empty_squares
        await game.play(second if second in empty else empty[-1])
        while len(game.position.empty_squares) > 5:
            await game.play(best_move(game.position))
    before = game.position
    await change_size(game, CLASSIC, size)
    if not _keeps_arrangement(before, game.position):
        is_cleared = game.position.squares.count(EMPTY) >= size.area - 1
        what = "clears the board" if is_cleared else "does not keep the marks in their arrangement"
        expected = "The same marks in the same arrangement, anywhere on the board."
        raise game.verdict_on(Fault(f"Growing to {size} {what}.", expected, before.with_size(size)))
    if len(_marks_of(game.position)) > len(_marks_of(before)):
        why, expected = f"Growing to {size} adds marks that were not there.", "The same marks."
        raise game.verdict_on(Fault(why, expected, before.with_size(size)))


async def _shrink(game: Game, size: Size) -> bool:
    """Returns whether the board shrank, and a move was made on it."""
    # An app may refuse to cut marks off, so the size that results is not judged.
    await ask_for_size(game, size, CLASSIC)
    has_shrunk = game.position.size != size
    has_moved = await _play_on(game, "shrinking")
    await _travel(game)
    return has_shrunk and has_moved


async def _cut_off_each_mark(game: Game, size: Size) -> list[str]:
    """Returns the marks, such as "an X", that were cut off with play going on."""
    marks: tuple[Player, ...] = ("X", "O")
    cut = []
    try:
        for mark in marks:
            if await _cut_off(game, size, mark):
                cut.append(f"an {mark}")
    except _TooSlow:
        game.tab.remarks.add(f"Not every way to shrink was tried: the computer froze on {size}.")
    return cut


async def _cut_off(game: Game, size: Size, mark: Player) -> bool:
    """Shrinks a game in which only `mark` is outside 3×3. Returns whether play went on.

    That changes the count of the marks, by which many apps know whose turn it is.
    """
    outside = {each for each in range(size.area) if max(size.place_of(each)) > CLASSIC.rows}
    for line in (line for line in all_lines(size) if len(outside.intersection(line)) == 1):
        (end,) = outside.intersection(line)
        # To get an O there, the user threatens this line, and the computer blocks it.
        wanted = [end] if mark == "X" else [each for each in line if each != end]
        if await _reaches(game, size, wanted, end, outside, mark):
            return await _shrink(game, size)
    return False


async def _reaches(
    game: Game, size: Size, wanted: list[Square], end: Square, outside: set[Square], mark: Player
) -> bool:
    """Plays X on the `wanted` squares. Returns whether that leaves one `mark` alone outside."""
    with setup_steps():
        await game.start()
        await change_size(game, CLASSIC, size)
    while not (position := game.position).is_over:
        if found := [position.squares[each] for each in outside if position.squares[each] != EMPTY]:
            return found == [mark]
        moves = wanted if position.to_move == "X" else [end]
        free = [each for each in moves if each in position.empty_squares]
        if not free:
            break
        turn = await game.take(free[0])
        if isinstance(turn.error, AppFroze):
            raise _TooSlow
        if not turn.is_legal:  # That is another challenge's fault.
            break
    return False


async def _play_on(game: Game, change: str) -> bool:
    """Returns whether a move was made. A game that has ended may stay so."""
    before = game.position
    if before.is_over:
        return False
    square = before.empty_squares[-1]
    await game.tab.click(square)
    after = game.position
    if after.size != before.size or after.squares[square] == EMPTY:
        why = f"After {change}, a click on an empty square puts no mark there."
        stuck = game.verdict_on(Fault(why, f"A mark on {before.size.name_of(square)}."))
        may_be_the_computers_turn = change == "shrinking" and game.has("switch")
        if not (may_be_the_computers_turn and (await game.take(SWITCH)).new_squares):
            raise stuck
        game.tab.remarks.add(NEEDS_SWITCH)
    elif not _keeps_arrangement(before, after):
        why = f"After {change}, the next move displaces the marks that were on the board."
        raise game.verdict_on(Fault(why, "The other marks stay where they are."))
    return True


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
