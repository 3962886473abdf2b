"""Plays whole games on a board of any size, for challenge 6."""

from collections.abc import Callable, Iterator
from functools import partial

from tictactoe_app.engine import solve
from tictactoe_app.game import Position, Size, Square, other
from tictactoe_app.game.geometry import all_lines
from tictactoe_app.game.lines import winning_moves

from .early_verdict import Fault
from .faults import reply_fault, switch_fault, winner_fault
from .game import Game
from .turn import SWITCH, Turn

ENGINE_NODES = 2_000

Plan = Callable[[Position], Square]  # chooses the user's move


def plans(size: Size) -> Iterator[Plan]:
    """Yields ways for the user to play: to win, to lose, and then at one line after another."""
    yield lambda position: solve(position, nodes=ENGINE_NODES).move
    yield _losing_move
    # Diagonals are the lines that are most often missed, and wrapped rows most often mistaken.
    lines, length = all_lines(size), size.win_length
    rows = (range(start, start + length) for start in range(size.area - length + 1))
    diagonals = [line for line in lines if line.step not in (1, size.columns)]
    for run in dict.fromkeys([*diagonals, *rows, *lines]):
        yield partial(_move_for_run, run)


async def play_game(game: Game, plan: Plan, by_switch: bool) -> None:
    """Plays one game. With `by_switch`, it presses Switch when the computer does not reply."""
    checks = [winner_fault, _wrong_reply] if game.computer_replies else [winner_fault]
    while not game.position.is_over:
        turn = await game.play(plan(game.position), *checks)
        if not turn.is_legal:
            return
        if turn.is_unanswered and by_switch and game.has("switch"):
            await game.play(SWITCH, switch_fault, winner_fault)
    for square in game.position.empty_squares[:1]:
        await game.play(square, winner_fault)


def _wrong_reply(turn: Turn) -> Fault | None:
    fault = reply_fault(turn)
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
