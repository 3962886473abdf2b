"""Challenge 5: the computer throws away no win and no draw, by a recursive search."""

from tictactoe_app.checker.app.early_verdict import Fault, cant_tell, setup_steps
from tictactoe_app.checker.app.exploring import explore
from tictactoe_app.checker.app.faults import certain_click_fault, reply_fault, switch_fault
from tictactoe_app.checker.app.game import Game, raise_first_error
from tictactoe_app.checker.app.turn import SWITCH, Turn
from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.checker.functions.verdicts import exact_results
from tictactoe_app.engine.values import best_squares, thrown_away

# A search two moves deep has about 50 in its first reply. A recursive helper of a rule has none.
BRANCHES_OF_A_SEARCH = 20


async def grade(game: Game) -> Verdict:
    if not game.computer_replies and not game.has("switch"):
        with setup_steps():
            await game.start()
            await game.play(0)
        why = "The computer never moves."
        raise game.verdict_on(Fault(why)) if game.tab.answer.get("error") else game.not_started(why)
    exploration = await explore(game)
    doubt = game.doubt_about_any_control
    await game.confirm(exploration.moves, lambda turn: weak_move(turn, doubt))
    # If the computer fails to move, some positions are out of reach, and it may be wrong in those.
    with setup_steps():
        raise_first_error(exploration.turns)
        if game.computer_replies:
            await game.confirm(
                (t for t in exploration.turns if SWITCH not in t.path), _no_legal_reply
            )
        await game.confirm(exploration.turns, switch_fault)
        await game.confirm(exploration.turns, certain_click_fault)
        if not exploration.moves:
            await game.start()
            await game.play(0)
            await game.play(SWITCH, switch_fault)
            raise cant_tell("Switch makes no move on the empty board.")
    if not exploration.is_complete:
        raise exploration.too_slow()
    sides = " and ".join(sorted({turn.before_reply.to_move for turn in exploration.moves})[::-1])
    count = len({turn.before_reply for turn in exploration.moves})
    why = f"As {sides}, the computer throws away no win and no draw in {count:,} positions"
    if game.tab.most_branches >= BRANCHES_OF_A_SEARCH:
        return Verdict(True, f"{why}, and a recursive search runs.")
    if game.tab.recursive_calls:
        return Verdict(None, f"{why}, but what recursion there is seems too little for a search.")
    why = f"{why}, but no function calls itself, so there is no recursive minimax"
    return Verdict(None, f"{why}, and {doubt}.") if doubt else Verdict(False, f"{why}.")


def weak_move(turn: Turn, doubt: str = "") -> Fault | None:
    """Returns the fault if the computer's move gives up a win or a draw."""
    if not (turn.is_legal and turn.replies):
        return None
    position, values = turn.before_reply, exact_results(turn.before_reply)
    if not (lost := thrown_away(values, turn.replies[0])):
        return None
    mover, name_of, best = position.to_move, position.size.name_of, min(best_squares(values))
    why = f"The computer throws away a {lost} with {mover} on {name_of(turn.replies[0])}."
    expected = f"{mover} on {name_of(best)}, which keeps the {lost}."
    return Fault(why, expected, position.play(best), position, doubt)


def _no_legal_reply(turn: Turn) -> Fault | None:
    return None if turn.before_reply.is_over else reply_fault(turn)
