"""What the page shows of a match. The history itself stays on the server."""

from dataclasses import dataclass
from itertools import pairwise

from tictactoe_app.game import Position, Size, other
from tictactoe_app.game.dropped import count_dropped
from tictactoe_app.game.lines import finished_lines
from tictactoe_app.game.match import Match
from tictactoe_app.game.timeline import History
from tictactoe_app.thinking.computer import OPPONENT_NAMES

SMALL_SIDE = 5  # a larger board gets row and column numbers, and letters in place of words


@dataclass(frozen=True)
class BoardView:
    rows: list[str]
    is_large: bool
    last_move: int  # -1 for none
    is_reply: bool
    lit: list[int]
    strike: str  # an SVG path, in units of one square
    next_marks: str  # what the user's next clicks will play, so that the page need not wait


@dataclass(frozen=True)
class ControlsView:
    is_open: bool
    is_finished: bool  # at its last step, whichever is shown
    is_self_playing: bool
    side_after_switch: str
    can_undo: bool
    can_redo: bool
    can_bring_back: bool
    opponents: dict[str, str]
    in_a_row: str  # "" for auto
    win_length: int
    longer_side: int
    cap: str  # says so, if In a row is more than fits


@dataclass(frozen=True)
class StepView:
    number: int
    mark: str
    detail: str
    is_fallback: bool = False


@dataclass(frozen=True)
class Label:
    """What an empty square shows."""

    classes: str = ""
    text: str = ""
    spoken: str = ""  # the end of the square's name


NO_BOARD = BoardView([], False, -1, False, [], "", "")


def board_view(match: Match) -> BoardView:
    step = match.history[match.step_number]
    size, mover = step.position.size, step.position.to_move
    lines = finished_lines(step.position)
    next_marks = (mover + other(mover)) * 4 if match.opponent == "off" else mover
    return BoardView(
        rows=step.position.rows,
        is_large=size.longer_side > SMALL_SIDE,
        last_move=-1 if step.move is None else step.move,
        is_reply=step.by_computer,
        lit=sorted({square for line in lines for square in line}),
        strike="".join(_stroke(size, line) for line in lines),
        next_marks=next_marks if match.is_open and not match.computer_to_move else "",
    )


def controls_view(match: Match, dropped: Match | None) -> ControlsView:
    size = match.position.size
    cap = f"In a row is {size.in_a_row}, capped at {size.win_length} on this board."
    return ControlsView(
        is_open=match.is_open,
        is_finished=match.history[-1].position.is_over,
        is_self_playing=match.is_self_playing,
        side_after_switch=match.side_after_switch,
        can_undo=match.step_number > 0,
        can_redo=match.is_looking_back,
        can_bring_back=count_dropped(dropped, match) > 0,
        opponents=OPPONENT_NAMES,
        in_a_row=str(size.win_length) if size.in_a_row else "",
        win_length=size.win_length,
        longer_side=size.longer_side,
        cap="" if size.in_a_row in (None, size.win_length) else cap,
    )


def step_views(history: History) -> list[StepView]:
    start = history[0].position
    is_set_up = start != Position.empty(start.size)
    views = [StepView(0, "", board_name(start.size) + (", set up" if is_set_up else ""))]
    for number, (before, step) in enumerate(pairwise(history), start=1):
        if step.move is None:
            views.append(StepView(number, "", _resize(before.position, step.position)))
        else:
            mark, place = before.position.to_move, step.position.size.name_of(step.move)
            views.append(StepView(number, mark, place, step.is_fallback))
    return views


def board_name(size: Size) -> str:
    return f"{size}, {size.win_length} in a row" if size.in_a_row else str(size)


def _resize(before: Position, after: Position) -> str:
    effect = ""
    if before.is_over != after.is_over:
        effect = f", which {'ended' if after.is_over else 'reopened'} the game"
    elif before.winner != after.winner:
        effect = ", which changed the result"
    return f"resized to {board_name(after.size)}{effect}"


def _stroke(size: Size, line: range) -> str:
    """Returns the path of a stroke through a line, a little beyond its first and last centres."""
    (top, left), (bottom, right) = size.place_of(line[0]), size.place_of(line[-1])
    down, across = (0.36 * (top < bottom), 0.36 * ((left < right) - (left > right)))
    if len(line) == 1:
        across = 0.36
    start = f"{left - 0.5 - across:.2f} {top - 0.5 - down:.2f}"
    return f"M{start}L{right - 0.5 + across:.2f} {bottom - 0.5 + down:.2f}"
