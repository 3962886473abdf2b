"""Challenge 3: O answers each move of X with a win, else a block, unless it plays perfectly."""

from contextlib import suppress

from tictactoe_app.checker.app.early_verdict import EarlyVerdict, Fault, setup_steps
from tictactoe_app.checker.app.exploring import explore
from tictactoe_app.checker.app.faults import certain_click_fault, erased_mark_fault, reply_fault
from tictactoe_app.checker.app.game import Game, raise_first_error
from tictactoe_app.checker.app.turn import SWITCH, Turn
from tictactoe_app.checker.app.verdict import Verdict
from tictactoe_app.game import EMPTY, Position, Square
from tictactoe_app.game.lines import winning_moves

from .minimax import weak_move

ACCEPTS_CLICKS = "A click is accepted while O is waiting to move, so a quick user can move twice."
_CENTRE_CORNERS_EDGES = ({4}, {0, 2, 6, 8}, {1, 3, 5, 7})


async def grade(game: Game) -> Verdict:
    if not game.computer_replies:
        with setup_steps():
            await game.start()
            await game.play(0)
        if game.tab.answer.get("error") or game.has("switch"):
            await game.replay((0,))
            why = "O does not move by itself after a move of X."
            raise game.verdict_on(Fault(why, "One new O.", doubt=game.doubt_about_controls))
        raise game.not_started("O does not move by itself: two people still take turns.")
    exploration = await explore(game)
    turns = [turn for turn in exploration.turns if SWITCH not in turn.path]
    raise_first_error(turn for turn in turns if not turn.before_reply.winner)
    await game.confirm(turns, erased_mark_fault)
    await game.confirm(turns, reply_fault)
    moves = [turn for turn in turns if turn.is_legal and turn.replies]
    weak_moves = [turn for turn in moves if weak_move(turn)]
    if weak_moves:
        doubt = game.doubt_about_any_control
        for suspects in (weak_moves, moves):
            await game.confirm(suspects, lambda turn: _broken_rule(turn, doubt))
    await _check_taken_square(game)
    with setup_steps():
        raise_first_error(turns)
        await game.confirm(turns, certain_click_fault)
        await game.start()
        await game.play(0)
    if not exploration.has_all_replies:
        raise exploration.too_slow()
    how = "takes every win and otherwise blocks" if weak_moves else "plays perfectly"
    why = f"O answers once in each of the {len(moves):,} positions that X can reach, and {how}."
    remarks = _remarks_on_order(moves) if weak_moves else ()
    return Verdict(True, why, remarks=remarks + await _remarks_on_quick_clicks(game))


async def _remarks_on_quick_clicks(game: Game) -> tuple[str, ...]:
    with suppress(EarlyVerdict):
        # The second click goes where the computer's own reply would not.
        square = 3 if 1 in (await game.replay((0,))).replies else 1
        await game.start()
        await game.tab.click(0, is_hurried=True)
        if "O" not in game.position.squares:
            await game.tab.click(square, is_hurried=True)
            if game.position.squares[square] != EMPTY:
                return (ACCEPTS_CLICKS,)
    return ()


def _broken_rule(turn: Turn, doubt: str) -> Fault | None:
    if not (turn.is_legal and turn.replies):
        return None
    position = turn.before_reply
    for rule, squares in _rules(position).items():
        if squares:
            if turn.replies[0] in squares:
                return None
            expected = f"O on {position.size.name_of(min(squares))}."
            return Fault(
                f"O does not {rule}.", expected, position.play(min(squares)), position, doubt
            )
    return None


def _rules(position: Position) -> dict[str, set[Square]]:
    return {
        "take a win": winning_moves(position, "O"),
        "block X's line": winning_moves(position, "X"),
    }


async def _check_taken_square(game: Game) -> None:
    before = (await game.replay((0,))).after
    await game.tab.click(0)
    if len(game.position.empty_squares) < len(before.empty_squares):
        why = "O moves again when X clicks a square that is taken."
        raise game.verdict_on(Fault(why, "No new mark.", before))


def _remarks_on_order(moves: list[Turn]) -> tuple[str, ...]:
    for turn in moves:
        empty = set(turn.before_reply.empty_squares)
        best = next(each for each in _CENTRE_CORNERS_EDGES if each & empty)
        if not any(_rules(turn.before_reply).values()) and turn.replies[0] not in best:
            return ("O does not keep to the suggested order: the centre, a corner, an edge.",)
    return ()
