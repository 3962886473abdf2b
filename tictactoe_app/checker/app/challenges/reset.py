"""Challenge 2: a button empties the board, in mid-game, after a win and after time travel."""

from collections.abc import Awaitable, Callable

from tictactoe_app.checker.app.early_verdict import EarlyVerdict, Fault, setup_steps
from tictactoe_app.checker.app.game import Game, worst_move
from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.game import EMPTY, Position


async def grade(game: Game) -> Verdict:
    labels = dict.fromkeys(each.label for each in game.controls if each.role == "reset")
    if not labels:
        raise game.not_started("There is no Reset button.")
    moments = {"in mid-game": _begin, "after a game": _finish}
    if game.has("history"):
        moments["after time travel"] = _travel
    for moment, prepare in moments.items():
        await _try_buttons(game, moment, prepare, list(labels))
    *first, last = moments
    why = f"Reset empties the board {', '.join(first)} and {last}, and a new game can be played."
    return Verdict(True, why)


async def _try_buttons(
    game: Game, moment: str, prepare: Callable[[Game], Awaitable[None]], labels: list[str]
) -> None:
    """Any one of the buttons will do: a page may show "Restart" and, at the end, "Play again"."""
    failures = []
    for label in labels:
        with setup_steps():
            await game.start()
            await prepare(game)
        try:
            if await game.tab.press_if_shown(label):
                return await _check_new_game(game, moment)
        except EarlyVerdict as early:
            failures.append(early)
    if failures:
        raise max(failures, key=lambda early: early.verdict.is_met is None)
    raise game.verdict_on(
        Fault(f"There is no Reset button {moment}.", doubt=game.doubt_about_controls)
    )


async def _check_new_game(game: Game, moment: str) -> None:
    if not game.tab.view.board:
        await game.leave_menu()
    marks = game.position.squares.replace(EMPTY, "")
    computer_may_open = game.has("switch") or game.computer_replies
    if marks and not (marks == "X" and computer_may_open):
        why = f"Reset leaves marks on the board {moment}."
        raise game.verdict_on(Fault(why, "An empty board.", Position.empty()))
    for _ in range(2):
        square = game.position.empty_squares[-1]
        turn = await game.take(square)
        if turn.error:
            raise turn.error
        # Only the user's marks count, since two replies to one move are challenge 3's fault.
        mark = turn.after.squares[square]
        if mark != EMPTY and turn.after.squares.count(mark) > turn.before.squares.count(mark) + 1:
            raise game.verdict_on(Fault(f"The old marks come back after a Reset {moment}."))
        if turn.after.squares[square] == EMPTY:
            why = f"After a Reset {moment}, a click on an empty square puts no mark there."
            raise game.verdict_on(Fault(why, "A new game can be played."))


async def _begin(game: Game) -> None:
    while len(game.position.empty_squares) > 6:
        await game.play(game.position.empty_squares[0])


async def _finish(game: Game) -> None:
    while not game.position.is_over:
        await game.play(worst_move(game.position))


async def _travel(game: Game) -> None:
    await _begin(game)
    if entries := game.tab.view.with_role("history"):
        await game.tab.press(entries[len(entries) // 2])
