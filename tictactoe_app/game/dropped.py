"""Bring back: which game is kept when a press drops moves, and for how long."""

from .marks import EMPTY
from .match import Match
from .timeline import History

ONE_TURN = 2  # steps: a move and its reply


def kept_after(before: Match, after: Match, kept: Match | None) -> Match | None:
    """The game to keep once the user has changed `before` into `after`."""
    if _only_in(_lasting(before), _lasting(after)):
        return (before.pause() if before.self_play else before).jump_to(before.step_number)
    added = _only_in(_lasting(after), _lasting(before))
    return kept if all(step.by_computer for step in added) else None


def brought_back(kept: Match, now: Match) -> tuple[Match, Match | None]:
    """The kept game against today's opponent, and `now` to keep if it is more than the slip."""
    match = kept._replace(opponent=now.opponent)
    return match, kept_after(now, match, None) if count_dropped(now, match) > ONE_TURN else None


def count_dropped(kept: Match, now: Match) -> int:
    return len(_only_in(kept.history, now.history))


def _lasting(match: Match) -> History:
    """Returns the history without the steps that the computer's coming move will drop."""
    return match.history[: match.step_number + 1] if match.computer_to_move else match.history


def _only_in(history: History, other: History) -> History:
    """Returns the moves, and a start with marks, that `history` has and `other` does not."""
    pairs = enumerate(zip(history, other, strict=False))
    shared = next((number for number, (a, b) in pairs if a[:2] != b[:2]), len(other))
    is_set_up = shared == 0 and bool(history[0].position.squares.strip(EMPTY))
    return history[:is_set_up] + tuple(step for step in history[shared:] if step.move is not None)
