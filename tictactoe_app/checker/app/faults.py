"""What can be wrong with one turn. Each function returns the fault, or None."""

from tictactoe_app.game import CLASSIC, EMPTY, Player, Position
from tictactoe_app.game.lines import can_make_line
from tictactoe_app.game.rules import has_line

from .controls import quoted
from .finding import Fault
from .turn import SWITCH, Turn


def players_with_a_line(position: Position) -> list[Player]:
    players: list[Player] = ["X", "O"]
    return [each for each in players if has_line(position.squares, each, position.size)]


def click_fault(turn: Turn) -> Fault | None:
    """A click on an empty square of an open game must put the right mark there."""
    if turn.move == SWITCH or turn.before.is_over:
        return None
    mover, shown = turn.before.to_move, turn.after.squares[turn.move]
    square = turn.before.size.name_of(turn.move)
    expected = (f"{mover} on {square}.", turn.asked)
    if _marks_were_lost(turn):
        doubt = "the app may start a new game by itself" if _is_nearly_empty(turn.after) else ""
        return Fault("Marks that were on the board changed or went away.", *expected, doubt=doubt)
    if shown == mover or (turn.says_draw and _is_dead_draw(turn.before)):
        return None
    if shown != EMPTY:
        doubt = "this game may let O begin" if len(turn.path) == 1 else ""
        why = f"A click put {shown} on the board when it was {mover}'s turn."
        return Fault(why, *expected, doubt=doubt)
    doubt = "its style changed, and the grader doesn't see styles" * turn.square_changed_look
    return Fault(
        f"A click on the empty square at {square} put no mark there.", *expected, doubt=doubt
    )


def winner_fault(turn: Turn) -> Fault | None:
    """The page must name a winner exactly when there is a line, and then take no more moves."""
    if turn.before.is_over:
        if turn.move == SWITCH or not turn.new_squares or _marks_were_lost(turn):
            return None
        doubt = "a style that the grader doesn't see may cover the board" * turn.may_be_covered
        why = "The game goes on after a line has been made."
        return Fault(why, "No new mark.", turn.before, doubt=doubt)
    winners, said = players_with_a_line(turn.after), turn.announcement
    if len(winners) > 1 or _marks_were_lost(turn):  # the fault is in the moves
        return None
    length = turn.after.size.win_length
    truth = f"{winners[0]} has {length} in a row" if winners else f"nobody has {length} in a row"
    truth += f" on {turn.after.size}" * (turn.after.size != CLASSIC)
    expected = f"{winners[0]} is named as the winner." if winners else "No winner is named."
    if said and [said.winner] != winners:
        doubt = "" if said.names_the_mark or not winners else "it names no mark"
        return Fault(f"The page says {quoted(said.line)} when {truth}.", expected, doubt=doubt)
    if winners and not said:
        doubt = "it shows something new that the grader can't read" * turn.shows_something_else
        return Fault(f"The page names no winner when {truth}.", expected, doubt=doubt)
    return None


def reply_fault(turn: Turn) -> Fault | None:
    """The computer must answer a click once, with its own mark, unless the game is over."""
    if turn.move == SWITCH or turn.before.is_over or click_fault(turn) or not turn.new_squares:
        return None
    computer = turn.asked.to_move
    marks = [turn.after.squares[square] for square in turn.replies]
    if turn.asked.is_over:
        why = f"The computer moves although {turn.before.to_move} has just won."
        return Fault(why, "No more marks.", turn.asked) if marks else None
    expected = f"One new {computer}."
    if not marks:
        why = f"{computer} does not answer the move."
        return None if turn.says_draw else Fault(why, expected, position=turn.asked)
    if marks != [computer]:
        return Fault(f"The computer answers one move with {' and '.join(marks)}.", expected)
    return None


def switch_fault(turn: Turn) -> Fault | None:
    """Switch must make one move, for the side whose turn it is."""
    if turn.move != SWITCH or turn.before.is_over or turn.is_legal:
        return None
    mover = turn.before.to_move
    expected = f"One new {mover}, and then it is the user's turn."
    marks = [turn.after.squares[square] for square in turn.replies]
    if _marks_were_lost(turn):
        return Fault("Switch changes or removes marks that were on the board.", expected)
    if not marks:
        return Fault(f"Switch makes no move for {mover}.", expected, position=turn.before)
    if len(marks) > 1:
        return Fault(f"Switch makes {len(marks)} moves in place of one.", expected)
    return Fault(f"Switch plays {marks[0]} when it is {mover}'s turn.", expected)


def _marks_were_lost(turn: Turn) -> bool:
    if turn.asked.is_over and _is_nearly_empty(turn.after):
        return True
    pairs = zip(turn.before.squares, turn.after.squares, strict=True)
    return any(old not in (EMPTY, new) for old, new in pairs)


def _is_nearly_empty(position: Position) -> bool:
    return position.size.area - len(position.empty_squares) <= 1


def _is_dead_draw(position: Position) -> bool:
    return not can_make_line(position, "X") and not can_make_line(position, "O")
