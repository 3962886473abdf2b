"""What can be wrong with one turn. Each function returns the fault, or None."""

from tictactoe_app.game import CLASSIC, EMPTY, Position
from tictactoe_app.game.lines import can_make_line

from .controls import quoted
from .early_verdict import Fault
from .turn import SWITCH, Turn

# Reasons to say "can't tell" in place of "not met".
STYLE_CHANGED = "its style changed, and the grader reads only text and pictures"
MAY_BE_COVERED = "a style sheet that is not here may cover the board"
SHOWS_SOMETHING_ELSE = "it shows something new that the grader can't read"


def click_fault(turn: Turn) -> Fault | None:
    """Checks that a click on an empty square of an open game puts the right mark there."""
    if turn.move == SWITCH or turn.before.is_over:
        return None
    mover, shown = turn.before.to_move, turn.after.squares[turn.move]
    square = turn.before.size.name_of(turn.move)
    expected = (f"{mover} on {square}.", turn.before_reply)
    if _marks_were_lost(turn):
        doubt = "the app may start a new game by itself" if _is_nearly_empty(turn.after) else ""
        return Fault("Marks that were on the board changed or went away.", *expected, doubt=doubt)
    if shown == mover or (turn.says_draw and _is_certain_draw(turn.before)):
        return None
    if shown == EMPTY and (fault := erased_mark_fault(turn)):
        return fault
    if shown != EMPTY:
        doubt = "this game may let O begin" if len(turn.path) == 1 else ""
        why = f"A click put {shown} on the board when it was {mover}'s turn."
        return Fault(why, *expected, doubt=doubt)
    doubt = STYLE_CHANGED if turn.square_changed_style else ""
    return Fault(
        f"A click on the empty square at {square} put no mark there.", *expected, doubt=doubt
    )


def erased_mark_fault(turn: Turn) -> Fault | None:
    """Checks that the computer's reply leaves the user's marks alone, the new one too."""
    if turn.move == SWITCH or turn.error or turn.before_reply.is_over:
        return None
    user, computer = turn.before.to_move, turn.before_reply.to_move
    old, new = turn.before_reply.squares, turn.after.squares
    changes = dict(enumerate(zip(old, new, strict=True)))
    has_replied = any(now == computer != was for was, now in changes.values())
    if not has_replied or new.count(user) >= old.count(user):
        return None
    gone = next(square for square, (was, now) in changes.items() if was == user != now)
    place = turn.before.size.name_of(gone)
    why = f"{user}'s mark on {place} has vanished after {computer}'s reply."
    return Fault(why, f"{user} stays on {place}, and {computer} takes an empty square.")


def certain_click_fault(turn: Turn) -> Fault | None:
    """Checks a click of a game without Switch, and passes over a fault that is in doubt."""
    fault = None if SWITCH in turn.path else click_fault(turn)
    return fault if fault and not fault.doubt else None


def winner_fault(turn: Turn) -> Fault | None:
    """Checks that the page names a winner exactly when there is a line, and then stops."""
    if turn.before.is_over:
        if turn.move == SWITCH or not turn.new_squares or _marks_were_lost(turn):
            return None
        doubt = MAY_BE_COVERED if turn.may_be_covered else ""
        why = "The game goes on after a line has been made."
        return Fault(why, "No new mark.", turn.before, doubt=doubt)
    winners, said = list(turn.after.players_with_a_line), turn.announcement
    if len(winners) > 1 or _marks_were_lost(turn):  # the fault is in the moves
        return None
    length = turn.after.size.win_length
    truth = f"{winners[0]} has {length} in a row" if winners else f"nobody has {length} in a row"
    if turn.after.size != CLASSIC:
        truth += f" on {turn.after.size}"
    expected = f"{winners[0]} is named as the winner." if winners else "No winner is named."
    if said and [said.winner] != winners:
        doubt = "" if said.names_the_mark or not winners else "it names no mark"
        return Fault(f"The page says {quoted(said.line)} when {truth}.", expected, doubt=doubt)
    if winners and not said:
        doubt = SHOWS_SOMETHING_ELSE if turn.shows_something_else else ""
        return Fault(f"The page names no winner when {truth}.", expected, doubt=doubt)
    return None


def reply_fault(turn: Turn) -> Fault | None:
    """Checks that the computer answers a click once, with its own mark, if the game is open."""
    if turn.move == SWITCH or turn.before.is_over or click_fault(turn) or not turn.new_squares:
        return None
    computer = turn.before_reply.to_move
    marks = [turn.after.squares[square] for square in turn.replies]
    if turn.before_reply.is_over:
        why = f"The computer moves although {turn.before.to_move} has just won."
        return Fault(why, "No more marks.", turn.before_reply) if marks else None
    expected = f"One new {computer}."
    if not marks:
        why = f"{computer} does not answer the move."
        return None if turn.says_draw else Fault(why, expected, position=turn.before_reply)
    if marks != [computer]:
        return Fault(f"The computer answers one move with {' and '.join(marks)}.", expected)
    return None


def switch_fault(turn: Turn) -> Fault | None:
    """Checks that Switch makes one move, for the side whose turn it is."""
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
    if turn.before_reply.is_over and _is_nearly_empty(turn.after):
        return True
    pairs = zip(turn.before.squares, turn.after.squares, strict=True)
    return any(old not in (EMPTY, new) for old, new in pairs)


def _is_nearly_empty(position: Position) -> bool:
    return position.size.area - len(position.empty_squares) <= 1


def _is_certain_draw(position: Position) -> bool:
    return not can_make_line(position, "X") and not can_make_line(position, "O")
