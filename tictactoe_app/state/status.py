"""What the page says of a match: who moves, how it ended, and the computer's comment."""

import logging
from dataclasses import dataclass
from typing import Literal

from tictactoe_app.ai import wording
from tictactoe_app.game import Player, Position, calculate_winner
from tictactoe_app.game.lines import can_make_line, winning_moves
from tictactoe_app.game.match import Match
from tictactoe_app.game.timeline import FULL, Step

from .session.state import LastPlayed

Finisher = Player | Literal["self-play"] | None


@dataclass(frozen=True)
class StatusView:
    winner: str  # "" for none
    is_over: bool
    detail: str  # beside the headline, such as "your turn"
    thinking: bool
    sides: str  # such as "You are X · 3 in a row wins"
    note: str  # about the position, such as that nobody can win
    explanation: str  # the computer's, of its move
    is_fallback: bool
    announcement: str


def status_view(match: Match, last_played: LastPlayed | None) -> StatusView:
    position, finisher = match.position, _finisher(match, last_played)
    rule = f"{position.size.win_length} in a row wins"
    return StatusView(
        winner=position.winner or "",
        is_over=position.is_over,
        detail=_detail(match, finisher),
        thinking=match.computer_to_move is not None,
        sides=f"{sides} · {rule}" if (sides := _sides(match, finisher)) else rule,
        note=_note(match),
        explanation=_explanation(match, finisher),
        is_fallback=match.history[match.step_number].is_fallback,
        announcement=_announcement(match),
    )


def _finisher(match: Match, last_played: LastPlayed | None) -> Finisher:
    """Returns who is known to have played the game to its end: the user's side, or self-play."""
    if match.is_open or last_played is None:
        return None
    shown, length = match.history[: match.step_number + 1], len(last_played.history)
    if shown[:length] != last_played.history:
        return None
    later_moves = sum(step.move is not None for step in shown[length:])
    if last_played.by == "self-play":
        return None if later_moves else "self-play"
    # One later move is the reply. More were handed to the computer, by Switch or Step.
    return shown[length - 2].position.to_move if later_moves <= 1 else None


def _detail(match: Match, finisher: Finisher) -> str:
    if match.computer_to_move:
        return "thinking…"
    if match.is_looking_back:
        return "looking back"
    if match.position.is_over:
        winner = match.position.winner
        if len(match.position.players_with_a_line) == 2:
            return "both players have a line"
        if finisher not in ("X", "O"):
            return ""
        return {finisher: "You won!", None: "You tied the computer"}.get(winner, "You lost")
    if not match.is_open:
        return "history full"
    return "" if match.opponent == "off" else "your turn"


def _sides(match: Match, finisher: Finisher) -> str:
    if match.is_self_playing:
        return "You are watching"
    if match.is_looking_back and match.is_open and not match.computer_to_move:
        return f"A move here plays {match.position.to_move}"
    if finisher:
        return "Self-play" if finisher == "self-play" else f"You are {finisher}"
    if match.opponent == "off":
        return "Two players"
    return f"You are {match.user_side}" if match.is_open else ""


def _explanation(match: Match, finisher: Finisher) -> str:
    """Returns what the computer says of its move. Its opponent learns only what the board shows."""
    position, _, decision = match.history[match.step_number]
    if decision is None:
        return ""
    is_watching = match.is_self_playing or finisher == "self-play"
    is_against_user = not (match.opponent == "off" or is_watching)
    if position.winner or not (decision.is_spoiler and is_against_user):
        return decision.explanation
    before = match.history[match.step_number - 1].position
    if decision.move in winning_moves(before, position.to_move):
        return wording.blocked("The computer", position.to_move)
    return wording.no_reason(position, decision.move)


def _note(match: Match) -> str:
    position = match.position
    if position.is_over:
        return _check_calculate_winner(position)
    if not match.is_open:
        return FULL
    if can_make_line(position, "X") or can_make_line(position, "O"):
        return ""
    return "Neither side can still make a line."


def _check_calculate_winner(position: Position) -> str:
    """Challenge 1: returns "" if `calculate_winner` names the true winner, and else says so."""
    try:
        answer = calculate_winner(position)
    except Exception:
        logging.getLogger(__name__).exception("calculate_winner failed on %s.", position)
        return "calculate_winner failed on this board. The log says why."
    if answer == position.winner:
        return ""
    return f"calculate_winner returned {answer!r} for this board, but {position.winner!r} is right."


def _announcement(match: Match) -> str:
    """Describes the last move for screen readers, or the last two if they came together."""
    steps = match.history[max(0, match.step_number - 1) : match.step_number + 1]
    is_answer = steps[-1].by_computer and steps[0].move is not None and not steps[0].by_computer
    return " ".join(map(_spoken, steps if is_answer else steps[-1:]))


def _spoken(step: Step) -> str:
    position, move, _ = step
    if move is None:
        return f"The board is {position.size.rows} by {position.size.columns}."
    return f"{position.squares[move]} played {position.size.name_of(move)}."
