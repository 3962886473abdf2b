"""What the page shows of a match, as short strings. The history itself stays on the server."""

from collections.abc import Callable
from typing import TypedDict

from tictactoe_app.ai.values import Values, best_squares, in_brief, in_words, thrown_away
from tictactoe_app.game import Position, Size
from tictactoe_app.game.lines import can_make_line, finished_lines
from tictactoe_app.game.match import Match
from tictactoe_app.game.timeline import FULL, History, Step

WORDS_FIT_UP_TO = 5  # squares a side; beyond that, a value is shown as a letter


class BoardView(TypedDict):
    rows: list[str]
    last_move: int
    is_reply: bool
    lit: list[int]
    strike: str  # an SVG path, in units of one square
    playable: bool


class StatusView(TypedDict):
    mark: str
    headline: str
    detail: str
    thinking: bool
    sides: str
    note: str
    explanation: str
    announcement: str


# What a square's value looks like: CSS classes, visible text, and the end of the square's name.
Hint = tuple[str, str, str]
# A step's number, the mark it added, what happened, and what it threw away.
StepView = tuple[int, str, str, str]


def board_view(match: Match) -> BoardView:
    position, move, explanation = match.history[match.step_number]
    lines = finished_lines(position)
    return BoardView(
        rows=position.rows,
        last_move=-1 if move is None else move,
        is_reply=bool(explanation),
        lit=sorted({square for line in lines for square in line}),
        strike="".join(_stroke(position.size, line) for line in lines),
        playable=match.is_open and not match.owed_by,
    )


def status_view(match: Match) -> StatusView:
    position = match.position
    mark = position.winner or "" if position.is_over else position.to_move
    headline = "Winner: " if position.is_over else "Next player: "
    return StatusView(
        mark=mark,
        headline=headline + mark if mark else "Draw",
        detail=_detail(match),
        thinking=match.owed_by is not None,
        sides=f"{_sides(match)} · {position.size.win_length} in a row wins",
        note=_note(match),
        explanation=match.history[match.step_number].explanation,
        announcement=_announcement(match),
    )


def hints(position: Position, values: Values) -> dict[int, Hint]:
    best = best_squares(values)
    has_room = position.size.longer_side <= WORDS_FIT_UP_TO
    found = {}
    for square, result in values.items():
        words = in_words(result)
        text = " ".join(words.capitalize().split()[:3]) if has_room else in_brief(result)
        classes = f"value {result.value or 'unknown'}"
        if square in best:
            classes, words = f"{classes} best", f"{words}, best"
        found[square] = (classes, text, f", {words}")
    return found


def step_views(history: History, values_of: Callable[[Position], Values]) -> list[StepView]:
    views = [(0, "", _board_name(history[0].position.size), "")]
    for number, (position, move, _) in enumerate(history[1:], start=1):
        before = history[number - 1].position
        if move is None:
            views.append((number, "", f"resized to {_board_name(position.size)}", ""))
        else:
            lost = thrown_away(values, move) if (values := values_of(before)) else None
            mistake = f"threw away a {lost}" if lost else ""
            views.append((number, before.to_move, position.size.name_of(move), mistake))
    return views


def _stroke(size: Size, line: range) -> str:
    """From centre to centre, and a little beyond both."""
    (top, left), (bottom, right) = size.place_of(line[0]), size.place_of(line[-1])
    down, across = (0.36 * (top < bottom), 0.36 * ((left < right) - (left > right)))
    if len(line) == 1:
        across = 0.36
    start = f"{left - 0.5 - across:.2f} {top - 0.5 - down:.2f}"
    return f"M{start}L{right - 0.5 + across:.2f} {bottom - 0.5 + down:.2f}"


def _board_name(size: Size) -> str:
    return f"{size}, {size.win_length} in a row" if size.in_a_row else str(size)


def _detail(match: Match) -> str:
    if match.position.is_over:
        both_have_lines = not match.position.winner and finished_lines(match.position)
        return "both players have a line" if both_have_lines else ""
    if match.owed_by:
        return "thinking…"
    if not match.is_open:
        return "history full"
    return "" if match.opponent == "off" else "your turn"


def _sides(match: Match) -> str:
    if match.self_play:
        return "You are watching"
    if match.opponent == "off":
        return "Two players"
    return f"You are {match.user_side}"


def _note(match: Match) -> str:
    position = match.position
    if position.is_over:
        return ""
    if not match.is_open:
        return FULL
    if can_make_line(position, "X") or can_make_line(position, "O"):
        return ""
    return "Neither side can still make a line."


def _announcement(match: Match) -> str:
    """For screen readers. A reply can come in the same instant as the move that it answers."""
    number = match.step_number
    steps = match.history[max(0, number - 1) : number + 1]
    is_answer = steps[-1].explanation and steps[0].move is not None and not steps[0].explanation
    return " ".join(map(_spoken, steps if is_answer else steps[-1:]))


def _spoken(step: Step) -> str:
    position, move, _ = step
    if move is None:
        return f"The board is {position.size.rows} by {position.size.columns}."
    return f"{position.squares[move]} played {position.size.name_of(move)}."
