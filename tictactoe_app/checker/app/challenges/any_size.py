"""Challenge 6: rows and columns can be set, a line ends the game, and the computer plays them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tictactoe_app.checker.app.early_verdict import AppFroze, EarlyVerdict, Fault, setup_steps
from tictactoe_app.checker.app.faults import reply_fault, switch_fault, winner_fault
from tictactoe_app.checker.app.game import Game
from tictactoe_app.checker.app.sizing import allows, axes_of, change_size
from tictactoe_app.checker.app.turn import SWITCH, Turn
from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.engine import solve
from tictactoe_app.game import CLASSIC, Position, Size, Square, other
from tictactoe_app.game.geometry import all_lines
from tictactoe_app.game.lines import winning_moves

REQUIRED = (Size(4, 4), Size(3, 4), Size(4, 3))  # plain minimax freezes most surely on the first
LARGER = (Size(6, 3), Size(5, 5))
LARGER_SHARE = 0.2  # of the time limit, since a freeze there is only a remark
WORK_PER_SIZE = 10_000_000  # After so many loops and calls of the app, no new game is begun.
ENGINE_NODES = 2_000
DEPTH_LIMIT = "Plain minimax freezes on a board of this size. A depth limit is the usual fix."

Plan = Callable[[Position], Square]  # chooses the user's move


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
        froze_at_a_move = bool(game.path)
        return replace(froze.verdict, remarks=(DEPTH_LIMIT,) if froze_at_a_move else ())
    if not _has_computer(game):
        why = "The sizes work for two people, but no computer plays on them."
        raise game.not_started(why, has_a_part=True)
    sizes, remarks = list(REQUIRED), []
    for size in LARGER:
        if remark := await _try_larger(game, size):
            remarks.append(remark)
        else:
            sizes.append(size)
    names = ", ".join(map(str, sizes[:-1])) + f" and {sizes[-1]}"
    why = f"On {names}, games end at the right moment and the computer answers."
    return Verdict(True, why, remarks=tuple(remarks))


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


async def _check_size(game: Game, size: Size) -> None:
    """Plays games on this size, and raises the first fault."""
    last_work = game.tab.work + WORK_PER_SIZE
    for number, plan in enumerate(_plans(size)):
        if number >= 2 and game.tab.work > last_work:
            return
        await game.start()
        await change_size(game, CLASSIC, size)
        if game.position != Position.empty(size):
            raise game.verdict_on(
                Fault(f"The new {size} board has marks on it.", "An empty board.")
            )
        await _play_game(game, plan, by_switch=number < 2)


def _plans(size: Size) -> Iterator[Plan]:
    """Yields ways for the user to play: to win, to lose, and then at one line after another."""
    yield lambda position: solve(position, nodes=ENGINE_NODES).move
    yield _losing_move
    # Diagonals are the lines that are most often missed, and wrapped rows most often mistaken.
    lines, length = all_lines(size), size.win_length
    rows = (range(start, start + length) for start in range(size.area - length + 1))
    diagonals = [line for line in lines if line.step not in (1, size.columns)]
    for run in dict.fromkeys([*diagonals, *rows, *lines]):
        yield partial(_move_for_run, run)


async def _play_game(game: Game, plan: Plan, by_switch: bool) -> None:
    """Plays one game. With `by_switch`, it presses Switch when the computer does not reply."""
    checks = [winner_fault, _missing_reply] if game.computer_replies else [winner_fault]
    while not game.position.is_over:
        turn = await game.play(plan(game.position), *checks)
        if not turn.is_legal:
            return
        if turn.is_unanswered and by_switch and game.has("switch"):
            await game.play(SWITCH, switch_fault, winner_fault)
    for square in game.position.empty_squares[:1]:
        await game.play(square, winner_fault)


def _has_computer(game: Game) -> bool:
    return game.computer_replies or game.has("switch")


def _missing_reply(turn: Turn) -> Fault | None:
    fault = None if turn.before_reply.is_over else reply_fault(turn)
    return fault and fault._replace(why=f"{fault.why[:-1]} on {turn.before.size}.")


def _losing_move(position: Position) -> Square:
    """Returns a square that neither makes a line nor blocks one, if there is such a square."""
    mover = position.to_move
    useful = winning_moves(position, mover) | winning_moves(position, other(mover))
    return max(position.empty_squares, key=lambda square: (square not in useful, square))


def _move_for_run(run: range, position: Position) -> Square:
    """Returns the user's move. X fills the run and then plays to lose, and O stays out of it."""
    free = position.empty_squares
    if position.to_move == "X":
        wanted = [square for square in run if square in free]
    else:
        wanted = [each for each in free if each not in {*run, *winning_moves(position, "O")}]
    return wanted[0] if wanted else _losing_move(position)
