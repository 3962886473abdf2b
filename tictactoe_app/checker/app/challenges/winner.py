"""Challenge 1: games end exactly when there is a line, which a regular expression finds."""

from collections import Counter

from tictactoe_app.checker.app.early_verdict import Fault, cant_tell, setup_steps
from tictactoe_app.checker.app.exploring import explore
from tictactoe_app.checker.app.faults import click_fault, winner_fault
from tictactoe_app.checker.app.game import Game, raise_first_error
from tictactoe_app.checker.app.sizing import axes_of
from tictactoe_app.checker.app.turn import SWITCH, Path, Turn
from tictactoe_app.checker.app.two_players import two_player_games
from tictactoe_app.checker.app.verdict import Verdict

_NO_MARK = " -_.,|/0nul"  # what an empty square or the end of a row may become in a text


async def grade(game: Game) -> Verdict:
    turns = (await explore(game)).turns if game.computer_replies else await _two_player_turns(game)
    await game.confirm(turns, _fault_in)
    # With a computer, an error in the middle of a game is likely to be the computer's.
    raise_first_error(turn for turn in turns if not game.computer_replies or _is_last_click(turn))
    wins = [turn for turn in turns if turn.announcement and not turn.before.is_over]
    if not wins:
        with setup_steps():
            raise_first_error(turns)
        raise cant_tell("No game could be played to a win.")
    remarks: tuple[str, ...] = ()
    draws = [turn for turn in turns if turn.after.is_over and not turn.after.winner]
    if draws and not any(turn.says_draw for turn in draws):
        remarks = ("The page never says that a game is a draw.",)
    right = "The page names the right winner"
    if await _runs_a_regex(game, min(wins, key=lambda turn: len(turn.path)).path):
        return Verdict(True, f"{right}, and a regular expression finds the line.", remarks=remarks)
    why = f"{right}, but no regular expression finds the line"
    if axes_of(game):
        return Verdict(None, f"{why}, which challenge 6 allows.", remarks=remarks)
    return Verdict(False, f"{why}.", remarks=remarks, is_started=False)


def _fault_in(turn: Turn) -> Fault | None:
    # What a click does after Switch is challenge 4's matter.
    return (None if SWITCH in turn.path else click_fault(turn)) or winner_fault(turn)


def _is_last_click(turn: Turn) -> bool:
    return SWITCH not in turn.path and turn.before_reply.winner is not None


async def _two_player_turns(game: Game) -> list[Turn]:
    turns = []
    for moves in two_player_games():
        await game.start()
        actions = game.actions()
        game.tab.read_ahead.guesses = [actions[move] for move in moves[1:]]
        for move in moves:
            turns.append(turn := await game.take(move))
            if not turn.is_legal or turn.replies:
                break
        else:
            turns += [await game.take(square) for square in turn.after.empty_squares[:1]]
        if turns[-1].error:
            break
    return turns


async def _runs_a_regex(game: Game, won_game: Path) -> bool:
    """Returns whether some regular expression fails during the game, and matches at the win."""
    await game.replay(won_game, watch_regexes=True)
    return any(
        regex["misses"] and regex["hits"] and all(map(_has_three_alike, regex["hits"]))
        for regex in game.tab.answer["regexes"]
    )


def _has_three_alike(text: str) -> bool:
    return any(count >= 3 and sign not in _NO_MARK for sign, count in Counter(text).items())
