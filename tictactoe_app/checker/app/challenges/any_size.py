"""Challenge 6: rows and columns can be set, a line ends the game, and the computer plays them."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tictactoe_app.checker.app.early_verdict import (
    AppFroze,
    EarlyVerdict,
    Fault,
    as_clause,
    setup_steps,
)
from tictactoe_app.checker.app.faults import winner_fault
from tictactoe_app.checker.app.game import Game, best_move
from tictactoe_app.checker.app.sized_games import Plan, plans, play_game
from tictactoe_app.checker.app.sizing import allows, ask_for_size, axes_of, change_size
from tictactoe_app.checker.app.turn import SWITCH
from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.game import CLASSIC, Position, Size

REQUIRED = (Size(4, 4), Size(3, 4), Size(4, 3))  # plain minimax freezes most surely on the first
LARGER = (Size(6, 3), Size(5, 5))
LARGER_SHARE = 0.2  # of the time limit, since a freeze there is only a remark
WORK_PER_SIZE = 10_000_000  # After so many loops and calls of the app, no new game is begun.
MAIN_PLANS = 2  # to win and to lose
QUICK_SQUARES = 8  # Plain minimax is quick with so many empty squares.
DEPTH_LIMIT = "Plain minimax freezes on a board of this size. A depth limit is the usual fix."


async def grade(game: Game) -> Verdict:
    axes = axes_of(game)
    if not axes:
        raise game.not_started("There are no inputs for rows and columns.")
    if len(axes) == 1:
        why = "There is one input for the size, and not one for each side."
        raise game.not_started(why, has_a_part=True)
    with setup_steps():
        await game.start()
        await game.play(0)
    try:
        for size in REQUIRED:
            await _check_size(game, size)
    except AppFroze as froze:
        return await _look_past(froze.verdict, game) if game.path else froze.verdict
    await _check_second_change(game)
    was_reset = await _check_reset(game, REQUIRED[0])
    if not (game.computer_replies or game.has("switch")):
        why = "The sizes work for two people, but no computer plays on them."
        raise game.not_started(why, has_a_part=True)
    sizes, remarks = list(REQUIRED), []
    for size in LARGER:
        if remark := await _try_larger(game, size):
            remarks.append(remark)
        else:
            sizes.append(size)
    names = ", ".join(map(str, sizes[:-1])) + f" and {sizes[-1]}"
    how = "answers" if game.computer_replies else "moves at Switch"
    why = f"On {names}, games end at the right moment and the computer {how}"
    why += ", also after a Reset." if was_reset else "."
    return Verdict(True, why, remarks=tuple(remarks))


async def _check_size(game: Game, size: Size, may_switch: bool = True) -> None:
    """Plays games on this size, and raises the first fault."""
    last_work = game.tab.work + WORK_PER_SIZE
    for number, plan in enumerate(plans(size)):
        if number >= MAIN_PLANS and game.tab.work > last_work:
            return
        await game.start()
        await change_size(game, CLASSIC, size)
        if game.position != Position.empty(size):
            why = f"The new {size} board has marks on it."
            raise game.verdict_on(Fault(why, "An empty board."))
        await play_game(game, plan, by_switch=may_switch and number < MAIN_PLANS)


async def _look_past(freeze: Verdict, game: Game) -> Verdict:
    """Returns a fault that can be seen without the slow answer, with the freeze as a remark."""
    is_by_switch, frozen_area = game.path[-1] == SWITCH, len("".join(freeze.steps[-2].board))
    for size in REQUIRED:
        try:
            if size.area >= frozen_area and not is_by_switch:
                for plan in plans(size):
                    await _play_on_a_grown_board(game, size, plan)
            else:
                await _check_size(game, size, may_switch=False)
        except AppFroze:
            if size.area >= frozen_area:
                break
            frozen_area = size.area
        except EarlyVerdict as early:
            if early.verdict.is_met is False:
                also = f"Besides that, {as_clause(freeze.why)}. {DEPTH_LIMIT}"
                return replace(early.verdict, remarks=(also,))
    return replace(freeze, remarks=(DEPTH_LIMIT,))


async def _play_on_a_grown_board(game: Game, size: Size, plan: Plan) -> None:
    """Fills much of 3×3 first, so that the computer has little left to search on the new size."""
    with setup_steps():
        await game.start()
        marks = size.area - QUICK_SQUARES
        while len(game.position.empty_squares) > CLASSIC.area - marks and not game.position.is_over:
            await game.play(best_move(game.position))
        await change_size(game, CLASSIC, size)
    while not game.position.is_over and len(game.position.empty_squares) <= QUICK_SQUARES:
        turn = await game.take(plan(game.position))
        if isinstance(turn.error, AppFroze):
            raise turn.error
        if not turn.is_legal:  # That is challenge 7's matter.
            return
        if fault := winner_fault(turn):
            raise game.verdict_on(fault)


async def _check_second_change(game: Game) -> None:
    """Sets the rows after the columns, which must stay as they are."""
    wide, square = Size(3, 4), Size(4, 4)
    with suppress(AppFroze):
        await game.start()
        await change_size(game, CLASSIC, wide)
        # A form that clears itself no longer asks for those columns.
        shown = {each.axis: each.element.value for each in game.tab.view.controls}
        if "rows" in shown and shown.get("columns") == str(wide.columns):
            await ask_for_size(game, wide, square)
            if (board := game.tab.view.board) and board.size.columns != square.columns:
                why = f"Setting the rows of {wide} to {square.rows} gives {board.size}."
                raise game.verdict_on(Fault(why, f"{square}.", doubt=game.doubt_about_any_control))


async def _check_reset(game: Game, size: Size) -> bool:
    """Plays the games that follow a Reset on this size. Returns whether there were any."""
    if not await _reset_works_on_classic(game):  # That is challenge 2's fault.
        return False
    for number in range(MAIN_PLANS):
        await game.start()
        await change_size(game, CLASSIC, size)
        await game.play(0)
        try:
            await _reset(game)
            if not game.tab.view.board:
                raise game.verdict_on(Fault(game.tab.view.why_no_board, "A whole, empty board."))
            # Reset may keep the size, or go back to 3×3.
            plan = next(islice(plans(game.position.size), number, None))
            await game.play(game.position.empty_squares[-1])
            await play_game(game, plan, by_switch=True)
        except EarlyVerdict as early:
            why = f"After a Reset on {size}, {as_clause(early.verdict.why)}."
            raise EarlyVerdict(replace(early.verdict, why=why)) from None
    return True


async def _reset_works_on_classic(game: Game) -> bool:
    with suppress(EarlyVerdict):
        await game.start()
        await game.play(0)
        if game.tab.view.with_role("reset"):
            await _reset(game)
            return not game.position.has_marks and (await game.play(0)).is_legal
    return False


async def _reset(game: Game) -> None:
    for button in game.tab.view.with_role("reset")[:1]:
        await game.tab.press(button)
    if not game.tab.view.board:
        await game.leave_menu()
    game.path = ()


async def _try_larger(game: Game, size: Size) -> str:
    """Returns a remark if the size could not be played."""
    tab, limit = game.tab, game.tab.seconds
    await game.start()
    if not allows(game, size):
        return f"{size} was not tried: it is past the limits of the inputs."
    try:
        tab.seconds *= LARGER_SHARE
        await _check_size(game, size)
    except AppFroze:
        return f"On {size}, the app took more than {tab.seconds:g} s for one step."
    except EarlyVerdict as early:
        if early.verdict.is_met is False and game.path:
            raise
        return f"{size} could not be tried. {early.verdict.why}"
    finally:
        tab.seconds = limit
    return ""
