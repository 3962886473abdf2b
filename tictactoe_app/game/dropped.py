"""Bring back: decides which game is kept when a press drops moves, and for how long."""

from .match import Match
from .timeline import History

ONE_TURN = 2  # steps: a move and its reply


def kept_after(before: Match, after: Match, kept: Match | None) -> Match | None:
    """Returns the game to keep for Bring back, once the user has changed `before` into `after`."""
    if after == brought_back(kept, before) and count_dropped(before, after) <= ONE_TURN:
        return None  # Bring back was pressed, and it has dropped nothing worth another offer.
    if _only_in(_lasting_steps(before), _lasting_steps(after)):
        return (before.pause() if before.self_play else before).jump_to(before.step_number)
    added = _only_in(_lasting_steps(after), _lasting_steps(before))
    return kept if all(step.by_computer for step in added) else None


def brought_back(kept: Match | None, now: Match) -> Match:
    """Returns the kept game against the present opponent, or `now` if no game is kept."""
    return kept._replace(opponent=now.opponent) if kept else now


def count_dropped(kept: Match | None, now: Match) -> int:
    """Returns how many moves of `kept` are not in `now`."""
    return len(_only_in(kept.history, now.history)) if kept else 0


def _lasting_steps(match: Match) -> History:
    """Returns the history without the steps that the computer's coming move will drop."""
    return match.history[: match.step_number + 1] if match.computer_to_move else match.history


def _only_in(history: History, other: History) -> History:
    """Returns the moves, and a start with marks, that `history` has and `other` does not."""
    pairs = enumerate(zip(history, other, strict=False))
    shared = next((number for number, (a, b) in pairs if a[:2] != b[:2]), len(other))
    is_set_up = shared == 0 and history[0].position.has_marks
    moves = tuple(step for step in history[shared:] if step.move is not None)
    return (history[0], *moves) if is_set_up else moves
