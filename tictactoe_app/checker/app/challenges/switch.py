"""Challenge 4: at Switch the computer moves for the side to move, and the user takes the other."""

from tictactoe_app.checker.app.controls import quoted
from tictactoe_app.checker.app.early_verdict import Fault, setup_steps
from tictactoe_app.checker.app.faults import reply_fault, switch_fault
from tictactoe_app.checker.app.game import Game, best_move
from tictactoe_app.checker.app.turn import SWITCH, Turn
from tictactoe_app.checker.app.verdict import Verdict

STOPS_ANSWERING = "After Switch, the computer no longer answers by itself."


async def grade(game: Game) -> Verdict:
    if not game.has("switch"):
        raise game.not_started("There is no Switch button.")
    # At the start, and then back in mid-game.
    await game.start()
    clicks = [await _switch_and_click(game), await _switch_and_click(game)]
    # In mid-game first, and then back.
    with setup_steps():
        await game.start()
        await _click(game)
    clicks += [await _switch_and_click(game), await _switch_and_click(game)]
    await _switch_to_the_end(game)
    is_silent = game.computer_replies and any(turn and turn.is_unanswered for turn in clicks)
    why = "Switch moves once and changes sides, for X and for O, and pressing only it is a draw."
    return Verdict(True, why, remarks=(STOPS_ANSWERING,) if is_silent else ())


async def _switch_and_click(game: Game) -> Turn | None:
    """Returns the turn of the click, unless the game ended before it."""
    if not game.position.is_over:
        await game.play(SWITCH, switch_fault)
    return None if game.position.is_over else await _click(game)


async def _click(game: Game) -> Turn:
    return await game.play(best_move(game.position), _wrong_reply)


def _wrong_reply(turn: Turn) -> Fault | None:
    return reply_fault(turn) if turn.replies and not turn.before_reply.is_over else None


def _false_winner(turn: Turn) -> Fault | None:
    if not turn.announcement or turn.after.winner:
        return None
    said = quoted(turn.announcement.line)
    return Fault(f"Pressing only Switch shows {said}, although nobody has 3 in a row.", "A draw.")


async def _switch_to_the_end(game: Game) -> None:
    await game.start()
    while not game.position.is_over:
        await game.play(SWITCH, switch_fault, _false_winner)
    if winner := game.position.winner:
        why = f"Pressing only Switch ends in a win for {winner}."
        raise game.verdict_on(Fault(why, "A draw.", doubt=game.doubt_about_any_control))
